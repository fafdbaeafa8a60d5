package org.fingerpost.support;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Marker;
import org.fingerpost.core.screen.Scene;
import org.fingerpost.core.screen.Screen;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * A simulated phone that another program operates. Each line of input is a JSON array of a command
 * and its arguments, and is answered by a line of JSON that describes the screen.
 */
public final class RemotePhone {
  private RemotePhone() {}

  public static void main(String[] arguments) throws IOException, JSONException {
    SimulatedPhone phone = new SimulatedPhone(new File(arguments[0]));
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    PrintStream output = new PrintStream(System.out, true, "UTF-8");
    for (String line; (line = input.readLine()) != null; ) {
      obey(phone, new JSONArray(line));
      output.println(describe(phone));
    }
  }

  private static void obey(SimulatedPhone phone, JSONArray command) throws JSONException {
    switch (command.getString(0)) {
      case "perform" -> phone.perform(Action.valueOf(command.getString(1)), command.optString(2));
      case "pair" -> phone.engine.pair(command.getString(1), command.getString(2));
      case "answer" -> phone.answer(command.getString(1));
      case "type" -> phone.answer(command.getString(1), command.getString(2));
      case "dismiss" -> phone.dismiss();
      case "tap" -> phone.tap(command.getDouble(1), command.getDouble(2));
      case "hear" -> hear(phone, command.getJSONArray(1));
      case "sense" -> sense(phone, command.getJSONObject(1));
      case "throttle" -> phone.conditions.throttleSwitchOn = true;
      case "capture" -> phone.capture();
      case "drain" -> phone.drainQueue();
      case "wait" -> phone.time.pass(command.getLong(1));
      default -> throw new IllegalArgumentException(command.toString());
    }
    phone.time.pass(0);
  }

  /** From sweeps of [bssid, dBm, MHz]. */
  private static void hear(SimulatedPhone phone, JSONArray sweeps) throws JSONException {
    phone.air.clear();
    for (int sweep = 0; sweep < sweeps.length(); sweep++) {
      List<Reading> readings = new ArrayList<>();
      for (int i = 0; i < sweeps.getJSONArray(sweep).length(); i++) {
        JSONArray ap = sweeps.getJSONArray(sweep).getJSONArray(i);
        readings.add(new Reading(ap.getString(0), "", ap.getInt(1), ap.getInt(2), 0));
      }
      phone.air.add(readings);
    }
  }

  /** Gives the phone every sensor, to replay rows of milliseconds from now and values. */
  private static void sense(SimulatedPhone phone, JSONObject motion) throws JSONException {
    phone.sensors.silent = true;
    for (Sensor sensor : Sensor.values()) {
      phone.sensors.present.add(sensor);
      JSONArray rows = motion.getJSONArray(sensor.wireName());
      for (int i = 0; i < rows.length(); i++) {
        JSONArray row = rows.getJSONArray(i);
        float[] values = new float[row.length() - 1];
        for (int axis = 0; axis < values.length; axis++) {
          values[axis] = (float) row.getDouble(axis + 1);
        }
        phone.sensors.replay(sensor, row.getLong(0), values);
      }
    }
  }

  private static JSONObject describe(SimulatedPhone phone) {
    Screen screen = phone.screen;
    JSONObject state = Json.of(
        "server", screen.server,
        "queue", screen.queue,
        "warnings", new JSONArray(phone.warnings()));
    if (screen.question != null) {
      Json.put(state, "question", screen.question.title + "\n" + screen.question.text);
    }
    if (screen.survey != null) {
      Json.put(state, "survey", screen.survey.headline);
    }
    Scene scene = screen.paired() ? screen.track.scene : null;
    if (scene != null) {
      Json.put(state, "picture", scene.picture.getPath());
    }
    if (scene != null && scene.marker != null) {
      Marker dot = scene.marker;
      Json.put(state, "dot", Json.of("x", dot.position.x, "y", dot.position.y,
          "heading", dot.headingDeg, "detail", screen.track.detail));
    }
    return state;
  }
}
