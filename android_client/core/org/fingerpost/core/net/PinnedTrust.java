package org.fingerpost.core.net;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.X509TrustManager;
import org.fingerpost.core.base.Sha256;

/** Trusts one certificate, whatever its names, dates and issuer. */
final class PinnedTrust implements X509TrustManager, HostnameVerifier {
  private final String pin;
  private volatile String presented;

  PinnedTrust(String pin) {
    this.pin = pin;
  }

  /** The fingerprint that the server last showed, trusted or not; null before any handshake. */
  String presented() {
    return presented;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    // Only the first certificate counts: the server has proved that it holds no other's key.
    String fingerprint = Sha256.hex(chain[0].getEncoded());
    presented = fingerprint;
    if (!fingerprint.equals(pin)) {
      throw new CertificateException("Not the pinned certificate");
    }
  }

  @Override
  public boolean verify(String host, SSLSession session) {
    try {
      return Sha256.hex(session.getPeerCertificates()[0].getEncoded()).equals(pin);
    } catch (SSLPeerUnverifiedException | CertificateException unproven) {
      return false;
    }
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw new CertificateException("This app accepts no connections");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return new X509Certificate[0];
  }
}
