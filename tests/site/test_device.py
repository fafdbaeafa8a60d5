from fingerpost.site.device import Device, believed_time_ms

NOW = 1_800_000_000_000
YEAR = 365 * 86_400_000


def test_only_impossible_times_are_taken_as_now():
    assert believed_time_ms(NOW - 14 * YEAR, NOW) == NOW - 14 * YEAR
    assert believed_time_ms(NOW + 1, NOW) == NOW
    assert believed_time_ms(5000, NOW) == NOW


def test_a_clock_set_back_takes_over_once_its_lag_holds_steady():
    device = Device(1, "pixel", newest_ms=NOW, track=b"state")
    for second in range(0, 20, 4):
        device.advance(NOW - YEAR + second * 1000, NOW + second * 1000 + 300)
        assert device.newest_ms == NOW
    device.advance(NOW - YEAR + 24_000, NOW + 24_100)
    assert (device.newest_ms, device.track) == (NOW - YEAR + 24_000, None)


def test_a_slowly_delivered_backlog_never_takes_over():
    device = Device(1, "pixel", newest_ms=NOW)
    for second in range(600):
        device.advance(NOW - YEAR + second * 2000, NOW + second * 1000)
    assert device.newest_ms == NOW
