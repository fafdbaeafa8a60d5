package org.fingerpost.core.screen;

/** A place where the user can put something right. All but the first are system screens. */
public enum Remedy {
  SERVER_TAB,
  LOCATION_PERMISSION,
  LOCATION_SETTINGS,
  WIFI_SETTINGS,
  DEVELOPER_OPTIONS,
  ABOUT_PHONE,
  APP_DETAILS,
  BATTERY_EXEMPTION,
  BATTERY_SAVER
}
