package org.fingerpost.core.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.fingerpost.core.base.Refusal;

/** Where a server is, and which certificate proves it. */
public final class Endpoint {
  /** Scheme, host, port and any path prefix, without a final slash. */
  public final String address;
  /** SHA-256 of the certificate, or null to rely on the phone's certificate authorities. */
  public final String pin;

  public Endpoint(String address, String pin) {
    this.address = address;
    this.pin = pin;
  }

  /** An address as people type it. Only a spelled-out http:// is unencrypted. */
  public static Endpoint parse(String typed) throws Refusal {
    String text = typed.trim();
    Refusal unusable = new Refusal(
        "That is not a server address. Type it as \"fingerpost pair\" prints it, "
            + "such as https://192.168.1.20:8000.");
    URI uri;
    try {
      uri = new URI(text.contains("://") ? text : "https://" + text);
    } catch (URISyntaxException malformed) {
      throw unusable;
    }
    String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.US);
    // A user name, as in https://trusted@other, or look-alike letters would mislead the reader.
    boolean extras =
        uri.getUserInfo() != null || uri.getQuery() != null || !text.matches("[!-~]+");
    if (!scheme.matches("https?") || uri.getHost() == null || uri.getPort() > 65535 || extras) {
      throw unusable;
    }
    String host = uri.getHost().toLowerCase(Locale.US);
    String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
    String prefix = uri.getRawPath().replaceAll("/+$", "");
    return new Endpoint(scheme + "://" + host + port + prefix, null);
  }

  /**
   * The server's identity. With a pin it outlasts a change of address, and differs for another
   * building's server that happens to have the same private address.
   */
  public String server() {
    return pin == null ? address : pin;
  }

  public boolean cleartext() {
    return address.startsWith("http://");
  }

  /** The pin in groups of four, as the server prints it. */
  public String fingerprint() {
    return pin.replaceAll("(.{4})", "$1 ").trim();
  }
}
