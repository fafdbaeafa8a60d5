package org.fingerpost.core.net;

import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** This phone's standing with one site of one server. */
public final class Pairing {
  public final Endpoint endpoint;
  public final String key;
  public final String role;
  public final String site;
  public final String device;

  public Pairing(Endpoint endpoint, String key, String role, String site, String device) {
    this.endpoint = endpoint;
    this.key = key;
    this.role = role;
    this.site = site;
    this.device = device;
  }

  public static Pairing fromJson(JSONObject json) throws JSONException {
    return new Pairing(
        new Endpoint(json.getString("address"), Json.textOrNull(json, "pin")),
        json.getString("key"),
        json.getString("role"),
        json.getString("site"),
        json.getString("device"));
  }

  public JSONObject toJson() {
    return Json.of(
        "address", endpoint.address,
        "pin", endpoint.pin,
        "key", key,
        "role", role,
        "site", site,
        "device", device);
  }

  public boolean maySurvey() {
    return !role.equals("phone");
  }

  public Pairing named(String newDevice) {
    return new Pairing(endpoint, key, role, site, newDevice);
  }

  /** Whom this pairing's scans are for. It outlasts a new key. */
  public String destination() {
    return endpoint.server() + " " + site;
  }
}
