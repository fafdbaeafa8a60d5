package org.fingerpost.core.base;

import java.text.Normalizer;

/** The server's rule for names, applied while the user can still correct one. */
public final class Names {
  public static final int MAX_LENGTH = 128;

  private Names() {}

  public static String clean(String typed) throws Refusal {
    String spaced = typed.replaceAll("[\\p{Z}\\p{Cc}]+", " ").trim();
    String name = Normalizer.normalize(spaced, Normalizer.Form.NFC);
    if (name.isEmpty() || name.codePointCount(0, name.length()) > MAX_LENGTH) {
      throw new Refusal("A name needs 1 to " + MAX_LENGTH + " characters.");
    }
    return name;
  }
}
