package org.fingerpost.core.motion;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Clock;

/** Gathers samples on the sensors' thread until the core thread takes them. */
public final class Recorder implements Sensors.Listener {
  /** Bounds a scan when the core thread is held up: 100 of these still fit one request. */
  static final long MAX_WINDOW_MS = 10_000;
  /** Android may deliver at any rate. A closer sample is left out, but mere jitter is not. */
  private static final double MIN_SPACING_IN_PERIODS = 0.75;

  private static final class Channel {
    final SensorClock clock = new SensorClock();
    final LinkedList<Sample> samples = new LinkedList<>();
    long nextMs;
  }

  private final Clock clock;
  private final Map<Sensor, Channel> channels = new EnumMap<>(Sensor.class);

  public Recorder(Clock clock) {
    this.clock = clock;
    for (Sensor sensor : Sensor.values()) {
      channels.put(sensor, new Channel());
    }
  }

  @Override
  public synchronized void sensed(Sensor sensor, long stampNs, float[] given) {
    Channel channel = channels.get(sensor);
    long timeMs = channel.clock.uptimeMs(stampNs, clock.uptimeMs());
    double[] values = timeMs < channel.nextMs ? null : sensor.clean(given);
    if (values == null) {
      return;
    }
    channel.nextMs = timeMs + Math.round(sensor.periodMs * MIN_SPACING_IN_PERIODS);
    channel.samples.add(new Sample(timeMs, values));
    while (channel.samples.getFirst().timeMs <= timeMs - MAX_WINDOW_MS) {
      channel.samples.removeFirst();
    }
  }

  /** What has come since the last call, so that each sample is taken exactly once. */
  public synchronized Motion take() {
    Map<Sensor, List<Sample>> taken = new EnumMap<>(Sensor.class);
    for (Sensor sensor : Sensor.values()) {
      taken.put(sensor, new ArrayList<>(channels.get(sensor).samples));
      channels.get(sensor).samples.clear();
    }
    long nowMs = clock.uptimeMs();
    return new Motion(taken, nowMs).after(nowMs - MAX_WINDOW_MS);
  }
}
