package org.fingerpost.core.site;

import org.json.JSONException;
import org.json.JSONObject;

/** One floor of the site. */
public final class Floor {
  public final long id;
  public final String name;
  /** Null when the floor has no picture. */
  public final Plan plan;

  Floor(JSONObject json) throws JSONException {
    id = json.getLong("id");
    name = json.getString("name");
    plan = json.isNull("plan") ? null : new Plan(json.getJSONObject("plan"));
  }
}
