package org.fingerpost.core.screen;

/** A button, with either an action or a remedy. */
public final class Choice {
  public final String label;
  public final Action action;
  public final Remedy remedy;

  public Choice(String label, Action action) {
    this.label = label;
    this.action = action;
    this.remedy = null;
  }

  public Choice(String label, Remedy remedy) {
    this.label = label;
    this.action = null;
    this.remedy = remedy;
  }
}
