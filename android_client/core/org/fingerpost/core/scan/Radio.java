package org.fingerpost.core.scan;

import java.util.List;

/** The phone's Wi-Fi scanner. */
public interface Radio {
  /** Asks for a scan, and says whether the system agreed to make one. */
  boolean startScan();

  /** The system's cache, in which new and old readings are mixed. */
  List<Reading> results();

  /** Whether {@link Reading#seenMs} is on the uptime clock. Old drivers use others, or none. */
  boolean stampsWithUptime();
}
