"""A little of every sensor, as a phone sends it."""

MOTION = {
    "accelerometer": [[960, 0.1, 0.4, 9.9], [920.5, 0.2, 0.3, 10.4]],
    "gyroscope": [[960, 0.01, 0.0, -0.2]],
    "magnetometer": [[960, -19.5, -13.6, -32.7]],
    "rotation": [[960, 0.04, 0.03, -0.88, 0.47]],
    "pressure": [[800, 976.227]],
}
