package org.fingerpost.core.base;

/** What the user asked for cannot be done; the message tells them why. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  public Refusal(String message) {
    super(message);
  }
}
