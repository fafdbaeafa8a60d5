package org.fingerpost.core.net;

import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.site.Fix;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Site;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The server's routes. Every method blocks; a JSONException means a stranger answered. */
public final class Api {
  public final Pairing pairing;
  private final Http http;

  public Api(Pairing pairing) {
    this.pairing = pairing;
    this.http = new Http(pairing.endpoint, pairing.key);
  }

  /**
   * The fingerprint of a certificate that the phone does not trust by itself, or null when the
   * server needs no pin. Nothing is sent to an untrusted server: the handshake is broken off.
   */
  public static String fingerprintToConfirm(Endpoint endpoint) throws Failure, JSONException {
    try {
      requireFingerpost(endpoint);
      return null;
    } catch (Failure failure) {
      if (endpoint.cleartext()) {
        throw failure;
      }
      // Android reports a certificate with the wrong name in several ways, so always look.
      Http trustingNothing = new Http(new Endpoint(endpoint.address, ""), null);
      if (failure.kind == Failure.Kind.CERTIFICATE || failure.kind == Failure.Kind.UNREACHABLE) {
        try {
          trustingNothing.json("/health", null);
        } catch (Failure expected) {
          if (trustingNothing.presentedFingerprint() != null) {
            return trustingNothing.presentedFingerprint();
          }
        }
      }
      throw failure;
    }
  }

  /** Trades the code for a key. The pairing that it replaces may be null. */
  public static Pairing pair(Invitation invitation, String device, Pairing replaced)
      throws Failure, JSONException {
    Endpoint endpoint = invitation.endpoint;
    requireFingerpost(endpoint);
    // Shown its old key, the server retires it and hands this phone's name to the new one.
    boolean sameServer = replaced != null && replaced.endpoint.server().equals(endpoint.server());
    JSONObject granted = new Http(endpoint, sameServer ? replaced.key : null)
        .json("/pair", Json.of("code", invitation.code));
    Pairing pairing = new Pairing(endpoint, granted.getString("key"), granted.getString("role"),
        granted.getString("site"), device);
    try {
      String assigned = new Api(pairing).boundDevice();
      return assigned == null ? pairing : pairing.named(assigned);
    } catch (Failure | JSONException lostConnection) {
      // The code is spent, so the key is kept. A wrong name shows up at the first scan.
      return pairing;
    }
  }

  private static void requireFingerpost(Endpoint endpoint) throws Failure, JSONException {
    try {
      JSONObject health = new Http(endpoint, null).json("/health", null);
      if (health.optString("service").equals("fingerpost")) {
        return;
      }
    } catch (Failure failure) {
      if (failure.kind != Failure.Kind.INVALID) {
        throw failure;
      }
    }
    throw Failure.notFingerpost(endpoint);
  }

  /** Returns if the address, the certificate and the key are all good. */
  public void check() throws Failure, JSONException {
    requireFingerpost(pairing.endpoint);
    boundDevice();
  }

  private String boundDevice() throws Failure, JSONException {
    return Json.textOrNull(http.json(onSite("/me"), null), "device");
  }

  /** One fix for each scan, in order. Anything less is not an acknowledgement. */
  public List<Fix> postScans(List<JSONObject> scans) throws Failure, JSONException {
    JSONObject body = Json.of("device", pairing.device, "scans", new JSONArray(scans));
    List<JSONObject> answers = Json.objects(http.json(onSite("/scans"), body), "fixes");
    List<Fix> fixes = new ArrayList<>();
    for (int i = 0; i < scans.size(); i++) {
      String id = scans.get(i).getString("id");
      if (i >= answers.size() || !answers.get(i).getString("id").equals(id)) {
        throw new JSONException("No fix for scan " + id);
      }
      fixes.add(new Fix(answers.get(i)));
    }
    return fixes;
  }

  /** The number of scans that the server had, and removed. */
  public int undo(List<String> scanIds) throws Failure, JSONException {
    JSONObject body = Json.of("device", pairing.device, "ids", new JSONArray(scanIds));
    return http.json(onSite("/survey/undo"), body).getInt("removed");
  }

  public Site site() throws Failure, JSONException {
    List<JSONObject> floors = Json.objects(http.json(onSite("/floors"), null), "floors");
    List<JSONObject> points = pairing.maySurvey()
        ? Json.objects(http.json(onSite("/rps"), null), "rps")
        : Collections.<JSONObject>emptyList();
    return new Site(floors, points);
  }

  public void downloadPlan(Floor floor, OutputStream sink) throws Failure {
    http.download(onSite("/floors/" + floor.id + "/plan"), sink);
  }

  private String onSite(String path) {
    try {
      return path + "?site=" + URLEncoder.encode(pairing.site, "UTF-8");
    } catch (UnsupportedEncodingException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
