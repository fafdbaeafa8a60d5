package org.fingerpost.core.base;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** org.json with real nulls, and without checked exceptions where none can happen. */
public final class Json {
  private Json() {}

  /** An object of alternating names and values. Null values are left out. */
  public static JSONObject of(Object... namesAndValues) {
    JSONObject object = new JSONObject();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      put(object, (String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return object;
  }

  public static void put(JSONObject object, String name, Object value) {
    try {
      object.put(name, value);
    } catch (JSONException notFinite) {
      throw new IllegalArgumentException(name + " is " + value, notFinite);
    }
  }

  public static String textOrNull(JSONObject object, String name) {
    return object.isNull(name) ? null : object.optString(name);
  }

  public static Double numberOrNull(JSONObject object, String name) throws JSONException {
    return object.isNull(name) ? null : Double.valueOf(object.getDouble(name));
  }

  public static List<JSONObject> objects(JSONObject parent, String name) throws JSONException {
    JSONArray array = parent.getJSONArray(name);
    List<JSONObject> objects = new ArrayList<>();
    for (int i = 0; i < array.length(); i++) {
      objects.add(array.getJSONObject(i));
    }
    return objects;
  }

  public static List<String> texts(JSONObject parent, String name) throws JSONException {
    JSONArray array = parent.getJSONArray(name);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < array.length(); i++) {
      texts.add(array.getString(i));
    }
    return texts;
  }
}
