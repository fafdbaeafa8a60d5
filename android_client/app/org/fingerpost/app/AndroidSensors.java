package org.fingerpost.app;

import android.content.Context;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.os.Handler;
import android.os.HandlerThread;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.motion.Sensors;

/**
 * Passes the sensors' events on. They need no permission at these rates, and keep coming with the
 * screen off because {@link ScanService} is in the foreground and holds a wake lock.
 */
final class AndroidSensors implements Sensors {
  private final SensorManager manager;
  private final Map<Sensor, android.hardware.Sensor> hardware = new EnumMap<>(Sensor.class);
  private HandlerThread thread;
  private SensorEventListener registered;

  AndroidSensors(Context context) {
    manager = (SensorManager) context.getSystemService(Context.SENSOR_SERVICE);
    find(Sensor.ACCELEROMETER, android.hardware.Sensor.TYPE_ACCELEROMETER);
    find(Sensor.GYROSCOPE, android.hardware.Sensor.TYPE_GYROSCOPE);
    find(Sensor.MAGNETOMETER, android.hardware.Sensor.TYPE_MAGNETIC_FIELD);
    find(Sensor.ROTATION, android.hardware.Sensor.TYPE_ROTATION_VECTOR);
    find(Sensor.PRESSURE, android.hardware.Sensor.TYPE_PRESSURE);
  }

  @Override
  public Set<Sensor> present() {
    return hardware.keySet();
  }

  @Override
  public void start(final Listener listener) {
    registered = new SensorEventListener() {
      @Override
      public void onSensorChanged(SensorEvent event) {
        for (Sensor sensor : hardware.keySet()) {
          if (hardware.get(sensor).getType() == event.sensor.getType()) {
            listener.sensed(sensor, event.timestamp, event.values);
          }
        }
      }

      @Override
      public void onAccuracyChanged(android.hardware.Sensor sensor, int accuracy) {
        // A scan has no field for it.
      }
    };
    // On the main thread, samples would wait behind drawing.
    thread = new HandlerThread("sensors");
    thread.start();
    Handler handler = new Handler(thread.getLooper());
    for (Sensor sensor : hardware.keySet()) {
      manager.registerListener(registered, hardware.get(sensor), sensor.periodMs * 1000, handler);
    }
  }

  @Override
  public void stop() {
    manager.unregisterListener(registered);
    thread.quit();
  }

  private void find(Sensor sensor, int type) {
    android.hardware.Sensor found = manager.getDefaultSensor(type);
    if (found != null) {
      hardware.put(sensor, found);
    }
  }
}
