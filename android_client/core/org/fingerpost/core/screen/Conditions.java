package org.fingerpost.core.screen;

/** The phone's settings and state, as the system reports them. */
public final class Conditions {
  public int apiLevel;
  public boolean samsung;
  public boolean locationPermitted;
  public boolean locationOn;
  /** Wi-Fi is on, or may scan while off. */
  public boolean wifiCanScan;
  public boolean online;
  /** The developer option, where there is one. */
  public boolean throttleSwitchOn;
  public boolean developerOptionsOn;
  public boolean backgroundRestricted;
  public boolean batteryOptimised;
  public boolean batterySaverOn;

  /** Android 9 brought throttling, and Android 10 the switch. */
  public boolean throttled() {
    return apiLevel == 28 || (apiLevel > 28 && throttleSwitchOn);
  }
}
