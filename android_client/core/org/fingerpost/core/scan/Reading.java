package org.fingerpost.core.scan;

/** One access point in the system's list of scan results. */
public final class Reading {
  public final String bssid;
  public final String ssid;
  public final int rssiDbm;
  public final int frequencyMhz;
  /** Uptime at which it was last heard, as the Wi-Fi driver tells it. */
  public final long seenMs;

  public Reading(String bssid, String ssid, int rssiDbm, int frequencyMhz, long seenMs) {
    this.bssid = bssid;
    this.ssid = ssid;
    this.rssiDbm = rssiDbm;
    this.frequencyMhz = frequencyMhz;
    this.seenMs = seenMs;
  }

  Reading seenAt(long uptimeMs) {
    return new Reading(bssid, ssid, rssiDbm, frequencyMhz, uptimeMs);
  }

  /** Owners opt out of location services by ending the network's name this way. */
  boolean optedOut() {
    return ssid != null && ssid.endsWith("_nomap");
  }
}
