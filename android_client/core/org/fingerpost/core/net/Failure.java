package org.fingerpost.core.net;

import java.io.IOException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** A request that did not succeed, with its cause in words that a user can act on. */
public final class Failure extends Exception {
  private static final long serialVersionUID = 1L;

  /** Each cause, with its headline. */
  public enum Kind {
    NO_NETWORK("No network"),
    UNREACHABLE("No answer from the server"),
    WRONG_ADDRESS("Wrong address"),
    CERTIFICATE("Certificate not trusted"),
    REFUSED_CODE("Code refused"),
    REFUSED_KEY("Key refused"),
    REFUSED_NAME("This phone's name was refused"),
    TOO_LARGE("Request too large"),
    INVALID("Request not accepted"),
    BUSY("Server busy"),
    SERVER_ERROR("Server error"),
    STORAGE("Cannot write to storage");

    public final String title;

    Kind(String title) {
      this.title = title;
    }
  }

  public final Kind kind;
  /** The part of the request that the server objected to, or an empty string. */
  public final String field;
  public final long retryAfterMs;

  public Failure(Kind kind, String advice) {
    this(kind, advice, "", 0);
  }

  private Failure(Kind kind, String advice, String field, long retryAfterMs) {
    super(advice);
    this.kind = kind;
    this.field = field;
    this.retryAfterMs = retryAfterMs;
  }

  /** Puts the blame on the phone when it has no network at all. */
  public Failure given(boolean online) {
    return online || kind != Kind.UNREACHABLE
        ? this
        : new Failure(Kind.NO_NETWORK, "This phone is on neither Wi-Fi nor mobile data.");
  }

  static Failure notFingerpost(Endpoint endpoint) {
    return new Failure(Kind.WRONG_ADDRESS,
        "Something answers at " + endpoint.address + ", but not as Fingerpost does. Check the "
            + "address and port, and whether this Wi-Fi wants you to sign in first.");
  }

  static Failure of(IOException error, Endpoint endpoint) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException || cause instanceof SSLPeerUnverifiedException) {
        return new Failure(Kind.CERTIFICATE, endpoint.pin == null
            ? "This phone does not trust the certificate of " + endpoint.address + ". Check the "
                + "phone's date, or pair by typing the address and compare the fingerprint."
            : "The server at " + endpoint.address + " is not the one whose certificate was "
                + "pinned. If its certificate was replaced on purpose, pair again.");
      }
    }
    if (error instanceof UnknownHostException) {
      return new Failure(Kind.UNREACHABLE,
          "The name in " + endpoint.address + " is not known on this network. Check its spelling.");
    }
    if (error instanceof SSLException) {
      return new Failure(Kind.UNREACHABLE,
          "The secure connection to " + endpoint.address + " failed. If that server uses plain "
              + "HTTP, its address starts with http://. (" + error.getMessage() + ")");
    }
    return new Failure(Kind.UNREACHABLE,
        "Nothing answers at " + endpoint.address + ". Check the address and port, that the server "
            + "runs, that its firewall lets the port through, and that the phone is on its "
            + "network. On Wi-Fi without internet, switch mobile data off."
            + (endpoint.cleartext() ? " If the server uses HTTPS, leave out http://." : ""));
  }

  static Failure of(int status, String body, long retryAfterMs, Endpoint endpoint) {
    JSONObject error;
    try {
      error = new JSONObject(body).getJSONObject("error");
    } catch (JSONException fromProxy) {
      if (status != 413 && status != 429 && status < 500) {
        return notFingerpost(endpoint);
      }
      error = Json.of("message", "The server answered with status " + status + ".");
    }
    String field = error.isNull("field") ? "" : error.optString("field");
    String code = error.optString("code");
    Kind kind = field.equals("device") ? Kind.REFUSED_NAME : kindOf(status, code);
    String advice = error.optString("message");
    if (kind == Kind.REFUSED_KEY) {
      advice = "Pair again with a new code; waiting scans are kept. The server said: " + advice;
    } else if (kind == Kind.REFUSED_CODE) {
      advice = "A code works once, for 10 minutes. Check it, or run \"fingerpost pair\" again.";
    }
    return new Failure(kind, advice, field, retryAfterMs);
  }

  private static Kind kindOf(int status, String code) {
    switch (status) {
      case 401:
      case 403:
        return code.equals("invalid_code") ? Kind.REFUSED_CODE : Kind.REFUSED_KEY;
      case 413:
        return Kind.TOO_LARGE;
      case 429:
      case 502:
      case 503:
      case 504:
        return Kind.BUSY;
      default:
        return status >= 500 ? Kind.SERVER_ERROR : Kind.INVALID;
    }
  }
}
