package org.fingerpost.core.survey;

/** What a surveyor hears and feels, since they are not looking at the screen. */
public enum Signal {
  TURN,
  DONE,
  STOPPED;

  /** The phone's speaker and vibrator. */
  public interface Player {
    void play(Signal signal);
  }
}
