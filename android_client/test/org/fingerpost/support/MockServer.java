package org.fingerpost.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Position;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** A loopback server that follows the protocol, and misbehaves on request. */
public final class MockServer {
  /** An answer; status 0 drops the connection instead. */
  public record Reply(int status, String body, Map<String, String> headers) {
    public static final Reply DROP = new Reply(0, "", Map.of());

    public static Reply error(int status, String code, String field) {
      JSONObject error = Json.of("code", code, "message", "because of " + code, "field", field);
      return new Reply(status, Json.of("error", error).toString(), Map.of());
    }
  }

  /** A request; the body is null for a GET. */
  public record Call(String path, String query, String authorization, JSONObject body) {
    public List<JSONObject> scans() {
      try {
        return path.equals("/scans") ? Json.objects(body, "scans") : List.of();
      } catch (JSONException error) {
        throw new AssertionError(error);
      }
    }
  }

  public static final String PLAN = "{'digest':'../d1','width_px':400,'height_px':200,"
      + "'metres_per_pixel':0.1,'origin_x':0,'origin_y':0}";

  public final List<Call> calls = new CopyOnWriteArrayList<>();
  public final Map<String, JSONObject> stored = Collections.synchronizedMap(new LinkedHashMap<>());
  /** Answers in the server's place unless it gives null. */
  public volatile Function<Call, Reply> fault = call -> null;
  public volatile Predicate<JSONObject> rejects = scan -> false;
  public volatile boolean losesAcknowledgements;
  public volatile String role = "surveyor";
  public volatile String boundDevice;
  public volatile String fix = "{'status':'ok','rp':'A','x':2,'y':3,'floor':'7','radius':2.5}";
  /** Null answers those like any other scan. */
  public volatile String fixWithoutReadings;
  public volatile String floors =
      "[{'id':1,'name':'7','plan':" + PLAN + "},{'id':2,'name':'8','plan':null}]";
  public final Map<String, Place> places = Collections.synchronizedMap(new LinkedHashMap<>());
  private final HttpServer http;

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  public MockServer() throws IOException {
    places.put("A", new Place("A", "7", new Position(2, 3)));
    places.put("B", new Place("B", "7", new Position(30, 3)));
    places.put("C", new Place("C", "7", new Position(6, 3)));
    http = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    http.createContext("/", this::handle);
    http.start();
  }

  public String address() {
    return "http://127.0.0.1:" + http.getAddress().getPort();
  }

  public String link() {
    return "fingerpost://pair?code=K7QM&url=" + address().replace(":", "%3A").replace("/", "%2F");
  }

  public void goDown() {
    fault = call -> Reply.DROP;
  }

  public void recover() {
    fault = call -> null;
  }

  public List<Call> callsTo(String path) {
    return calls.stream().filter(call -> call.path().equals(path)).toList();
  }

  /** One field of every stored scan, in order of arrival. */
  public List<String> storedField(String name) {
    return stored.values().stream().map(scan -> scan.optString(name)).toList();
  }

  public void stop() {
    http.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      JSONObject body = exchange.getRequestMethod().equals("GET") ? null : new JSONObject(
          new String(new GZIPInputStream(exchange.getRequestBody()).readAllBytes(), "UTF-8"));
      URI uri = exchange.getRequestURI();
      String key = exchange.getRequestHeaders().getFirst("Authorization");
      Call call = new Call(uri.getPath(), uri.getRawQuery(), key, body);
      calls.add(call);
      Reply reply = fault.apply(call);
      if (reply == null) {
        reply = new Reply(200, answer(call).toString(), Map.of());
        reply = losesAcknowledgements && call.path().equals("/scans") ? Reply.DROP : reply;
      }
      if (reply.status() != 0) {
        reply.headers().forEach(exchange.getResponseHeaders()::add);
        byte[] bytes = reply.body().getBytes("UTF-8");
        exchange.sendResponseHeaders(reply.status(), bytes.length);
        exchange.getResponseBody().write(bytes);
      }
    } catch (JSONException error) {
      throw new IOException(error);
    }
  }

  private Object answer(Call call) throws JSONException {
    return switch (call.path()) {
      case "/health" -> Json.of("service", "fingerpost");
      case "/pair" ->
          Json.of("key", "key" + callsTo("/pair").size(), "role", role, "site", "Hô & co");
      case "/me" -> Json.of("role", role, "device", boundDevice);
      case "/floors" -> Json.of("floors", new JSONArray(floors));
      case "/rps" -> Json.of("rps", points());
      case "/scans" -> Json.of("fixes", store(call.scans()));
      case "/survey/undo" -> Json.of("removed", remove(call.body().getJSONArray("ids")));
      default -> "a picture";
    };
  }

  private JSONArray store(List<JSONObject> scans) throws JSONException {
    JSONArray fixes = new JSONArray();
    for (JSONObject scan : scans) {
      boolean rejected = rejects.test(scan);
      String id = scan.getString("id");
      boolean apart = fixWithoutReadings != null && scan.getJSONArray("readings").length() == 0;
      String located = apart ? fixWithoutReadings : fix;
      String answer = rejected ? "{'status':'rejected','reason':'moved'}" : located;
      fixes.put(new JSONObject(answer).put("id", id));
      if (!rejected) {
        stored.putIfAbsent(id, scan);
      }
      if (!rejected && scan.has("rp")) {
        places.putIfAbsent(scan.getString("rp"), Place.fromLabel(scan));
      }
    }
    return fixes;
  }

  private int remove(JSONArray ids) throws JSONException {
    int before = stored.size();
    for (int i = 0; i < ids.length(); i++) {
      stored.remove(ids.getString(i));
    }
    return before - stored.size();
  }

  private JSONArray points() throws JSONException {
    JSONArray points = new JSONArray();
    for (Place place : places.values()) {
      Map<String, Integer> directions = new HashMap<>();
      for (JSONObject scan : stored.values()) {
        if (scan.optString("rp").equals(place.name)) {
          directions.merge(scan.getString("direction"), 1, Integer::sum);
        }
      }
      points.put(place.label(null).put("name", place.name).put("walked", false)
          .put("scans", directions.values().stream().mapToInt(count -> count).sum())
          .put("directions", new JSONObject(directions)));
    }
    return points;
  }
}
