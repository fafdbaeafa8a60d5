package org.fingerpost.core.net;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.HttpsURLConnection;
import org.json.JSONException;
import org.json.JSONObject;

/** Requests to one server. Every method blocks. */
final class Http {
  private static final int CONNECT_TIMEOUT_MS = 8_000;
  private static final int READ_TIMEOUT_MS = 30_000;
  private static final long MAX_JSON_BYTES = 8L << 20;
  private static final long MAX_DOWNLOAD_BYTES = 128L << 20;

  private final Endpoint endpoint;
  private final String key;
  private final PinnedTrust trust;
  // Connections are only reused under the same factory.
  private final ModernTls tls;

  Http(Endpoint endpoint, String key) {
    this.endpoint = endpoint;
    this.key = key;
    this.trust = endpoint.pin == null ? null : new PinnedTrust(endpoint.pin);
    this.tls = new ModernTls(trust);
  }

  String presentedFingerprint() {
    return trust.presented();
  }

  /** A POST of {@code body}, or a GET when that is null. */
  JSONObject json(String path, JSONObject body) throws Failure, JSONException {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    exchange(path, body, answer, MAX_JSON_BYTES);
    return new JSONObject(text(answer));
  }

  void download(String path, OutputStream sink) throws Failure {
    exchange(path, null, sink, MAX_DOWNLOAD_BYTES);
  }

  private void exchange(String path, JSONObject body, OutputStream sink, long maxBytes)
      throws Failure {
    HttpURLConnection connection = null;
    try {
      connection = open(path);
      if (body != null) {
        send(connection, body);
      }
      int status = statusOf(connection);
      if (status / 100 != 2) {
        throw refusal(connection, status);
      }
      long received = copy(connection.getInputStream(), sink, maxBytes);
      if (received < connection.getContentLength()) {
        throw new EOFException("The answer was cut short");
      }
    } catch (IOException error) {
      if (connection != null) {
        connection.disconnect();
      }
      throw Failure.of(error, endpoint);
    }
  }

  private HttpURLConnection open(String path) throws IOException {
    URL url = new URL(endpoint.address + path);
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    if (connection instanceof HttpsURLConnection) {
      ((HttpsURLConnection) connection).setSSLSocketFactory(tls);
      if (trust != null) {
        ((HttpsURLConnection) connection).setHostnameVerifier(trust);
      }
    }
    // A redirect would carry the key to an address that the user never approved.
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(CONNECT_TIMEOUT_MS);
    connection.setReadTimeout(READ_TIMEOUT_MS);
    if (key != null) {
      connection.setRequestProperty("Authorization", "Bearer " + key);
    }
    return connection;
  }

  private static void send(HttpURLConnection connection, JSONObject body) throws IOException {
    connection.setDoOutput(true);
    connection.setRequestProperty("Content-Type", "application/json");
    connection.setRequestProperty("Content-Encoding", "gzip");
    OutputStream zipped = new GZIPOutputStream(connection.getOutputStream());
    try {
      zipped.write(body.toString().getBytes("UTF-8"));
    } finally {
      zipped.close();
    }
  }

  private static int statusOf(HttpURLConnection connection) throws IOException {
    try {
      return connection.getResponseCode();
    } catch (IOException error) {
      // Up to Android 4.3, a 401 whose challenge names no realm is thrown instead of returned.
      if (String.valueOf(error.getMessage()).contains("authentication challenge")) {
        return HttpURLConnection.HTTP_UNAUTHORIZED;
      }
      throw error;
    }
  }

  private Failure refusal(HttpURLConnection connection, int status) throws IOException, Failure {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    InputStream stream = connection.getErrorStream();
    if (stream != null) {
      copy(stream, body, MAX_JSON_BYTES);
    }
    long retryAfterMs = 1000L * connection.getHeaderFieldInt("Retry-After", 0);
    return Failure.of(status, text(body), retryAfterMs, endpoint);
  }

  private long copy(InputStream source, OutputStream sink, long maxBytes)
      throws IOException, Failure {
    try {
      byte[] buffer = new byte[16_384];
      long total = 0;
      for (int length; (length = source.read(buffer)) >= 0; ) {
        total += length;
        if (total > maxBytes) {
          throw new Failure(Failure.Kind.TOO_LARGE,
              "The server's answer is over the app's limit of " + (maxBytes >> 20) + " MB.");
        }
        sink.write(buffer, 0, length);
      }
      return total;
    } finally {
      source.close();
    }
  }

  private static String text(ByteArrayOutputStream bytes) {
    return new String(bytes.toByteArray(), Charset.forName("UTF-8"));
  }
}
