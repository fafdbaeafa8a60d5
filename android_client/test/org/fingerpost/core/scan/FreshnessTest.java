package org.fingerpost.core.scan;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.Test;

public class FreshnessTest {
  private static Reading ap(String bssid, int rssiDbm, long seenMs) {
    return new Reading(bssid, null, rssiDbm, 2412, seenMs);
  }

  private static List<String> bssids(Scan scan) {
    return scan.readings.stream().map(reading -> reading.bssid).toList();
  }

  @Test
  public void onlyReadingsHeardSinceTheLastLookAreNew() {
    Freshness freshness = new Freshness(true);
    freshness.remember(List.of(ap("kept", -50, 99_000), ap("jittery", -50, 99_000)), 100_000);
    Scan scan = freshness.extract(List.of(
        ap("kept", -50, 99_000), ap("jittery", -50, 99_003), ap("old", -50, 60_000),
        ap("future", -50, 900_000), ap("first", -50, 100_500), ap("last", -50, 102_500)), 103_000);
    assertEquals(List.of("first", "last"), bssids(scan));
    assertEquals(100_500, scan.startMs);
    assertEquals(102_500, scan.endMs);
    assertEquals(2_000, scan.readingsJson().optJSONObject(0).optInt("age_ms"));
  }

  @Test
  public void noReadingIsEverLetThroughTwice() {
    Random random = new Random(1);
    for (boolean stampsAreUptime : new boolean[] {true, false}) {
      Freshness freshness = new Freshness(stampsAreUptime);
      Map<String, Reading> cache = new HashMap<>();
      Set<Integer> sent = new HashSet<>();
      int serial = 0;
      for (long nowMs = 10_000; nowMs < 3_000_000; nowMs += 1_000 + random.nextInt(9_000)) {
        for (int heard = random.nextInt(4); heard > 0; heard--) {
          String bssid = "ap" + random.nextInt(8);
          cache.put(bssid, ap(bssid, serial++, nowMs - random.nextInt(500)));
        }
        Scan scan = freshness.extract(new ArrayList<>(cache.values()), nowMs);
        for (Reading reading : scan == null ? List.<Reading>of() : scan.readings) {
          assertTrue(sent.add(reading.rssiDbm));
        }
      }
      assertTrue(sent.size() > serial * 0.8);
    }
  }

  @Test
  public void stampsOnAForeignClockStillTellWhatChanged() {
    Freshness freshness = new Freshness(false);
    freshness.remember(List.of(ap("a", -50, 7_000_000_000L), ap("b", -60, 5)), 1_000);
    Scan scan = freshness.extract(List.of(ap("a", -50, 7_000_003_000L), ap("b", -60, 5)), 4_000);
    assertEquals(List.of("a"), bssids(scan));
    assertEquals(1_000, scan.startMs);
    assertEquals(1_500, scan.readingsJson().optJSONObject(0).optInt("age_ms"));
  }

  @Test
  public void aPhoneThatPromisesUptimeButStampsTheFutureStillScans() {
    Freshness freshness = new Freshness(true);
    freshness.remember(List.of(ap("a", -50, 7_000_000_000L), ap("b", -60, 900_000)), 1_000);
    List<Reading> cache = List.of(ap("a", -50, 7_000_003_000L), ap("b", -60, 900_000));
    assertEquals(List.of("a"), bssids(freshness.extract(cache, 4_000)));
    assertNull(freshness.extract(cache, 7_000));
  }

  @Test
  public void withNoStampsAnUnchangedListIsNotAScan() {
    Freshness freshness = new Freshness(false);
    List<Reading> cache = List.of(ap("a", -50, 0), ap("b", -60, 0));
    freshness.remember(cache, 1_000);
    assertNull(freshness.extract(cache, 4_000));
    Scan scan = freshness.extract(List.of(ap("a", -51, 0), ap("b", -60, 0)), 7_000);
    assertEquals(List.of("a", "b"), bssids(scan));
    assertNull("A change at an unknown time", freshness.extract(cache, 60_000));
  }
}
