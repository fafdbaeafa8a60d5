package org.fingerpost.core.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;

/** Sockets that speak TLS 1.2 or newer only. Android 4 has 1.2, but leaves it switched off. */
final class ModernTls extends SSLSocketFactory {
  private final SSLSocketFactory factory;

  /** With null for {@code trust}, the phone's certificate authorities decide. */
  ModernTls(TrustManager trust) {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust == null ? null : new TrustManager[] {trust}, null);
      factory = context.getSocketFactory();
    } catch (GeneralSecurityException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Socket modern(Socket socket) {
    SSLSocket tls = (SSLSocket) socket;
    List<String> protocols = new ArrayList<>(Arrays.asList(tls.getSupportedProtocols()));
    protocols.retainAll(Arrays.asList("TLSv1.2", "TLSv1.3"));
    tls.setEnabledProtocols(protocols.toArray(new String[0]));
    return tls;
  }

  @Override
  public String[] getDefaultCipherSuites() {
    return factory.getDefaultCipherSuites();
  }

  @Override
  public String[] getSupportedCipherSuites() {
    return factory.getSupportedCipherSuites();
  }

  @Override
  public Socket createSocket(Socket plain, String host, int port, boolean autoClose)
      throws IOException {
    return modern(factory.createSocket(plain, host, port, autoClose));
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    return modern(factory.createSocket(host, port));
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    return modern(factory.createSocket(host, port, local, localPort));
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    return modern(factory.createSocket(host, port));
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort)
      throws IOException {
    return modern(factory.createSocket(host, port, local, localPort));
  }
}
