package org.fingerpost.core.net;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Random;
import org.fingerpost.core.base.Refusal;
import org.junit.Test;

/** Parsing only: nothing here opens a connection. */
public class InvitationTest {
  private static final String PIN = "0123456789abcdef".repeat(4);
  private static final String LINK =
      "fingerpost://pair?url=https%3A%2F%2F192.168.1.20%3A8000&code=K7QM-2XRD-9FHT&pin=" + PIN;

  @Test
  public void aLinkGivesAddressCodeAndPin() throws Refusal {
    Invitation invitation = Invitation.fromLink(LINK);
    assertEquals("https://192.168.1.20:8000", invitation.endpoint.address);
    assertEquals("K7QM-2XRD-9FHT", invitation.code);
    assertEquals("0123 4567 89ab cdef ".repeat(4).trim(), invitation.endpoint.fingerprint());
  }

  @Test
  public void aDamagedPinNeverMeansNoPin() {
    for (String link : List.of(
        LINK.substring(0, LINK.length() - 1), LINK.replace(PIN, ""), LINK.replace("https", "http"),
        LINK.replace("code=", "c="), LINK + "%", LINK + "&x=" + "y".repeat(2_000), "fingerpost:")) {
      assertThrows(link, Refusal.class, () -> Invitation.fromLink(link));
    }
  }

  @Test
  public void addressesAreEncryptedUnlessSpelledOut() throws Refusal {
    assertEquals("https://host.example:8000", Endpoint.parse(" Host.example:8000/ ").address);
    assertEquals("https://[fd00::1]:8000/Fp", Endpoint.parse("[fd00::1]:8000/Fp//").address);
    assertTrue(Endpoint.parse("HTTP://host.example").cleartext());
  }

  @Test
  public void misleadingAddressesAreRefused() {
    for (String address : List.of(
        "", "https://", "https://good.example@bad.example", "ftp://host.example", "a b", "host:x",
        "host:70000", "https://host.example/?key=1", "https://gооgle.example",
        "https://host.example/\u202ex")) {
      assertThrows(address, Refusal.class, () -> Endpoint.parse(address));
    }
  }

  @Test
  public void aMangledLinkIsParsedOrRefusedButNeverCrashes() {
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 5_000; round++) {
      StringBuilder link = new StringBuilder(LINK);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        char stray = "%&=?#/:@[] \n-0aé".charAt(random.nextInt(16));
        link.setCharAt(random.nextInt(link.length()), stray);
      }
      try {
        assertTrue(Invitation.fromLink(link.toString()).endpoint.address.matches("https://[!-~]+"));
      } catch (Refusal expected) {
        refused++;
      }
    }
    assertTrue(refused > 1_000 && refused < 5_000);
  }
}
