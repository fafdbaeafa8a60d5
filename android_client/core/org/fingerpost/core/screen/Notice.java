package org.fingerpost.core.screen;

import java.util.Arrays;
import java.util.List;

/** Something to tell or ask, as a banner or a dialog, with at most two buttons besides Close. */
public final class Notice {
  /** What the dialog lets the user type. */
  public enum Input {
    NONE,
    NAME,
    NUMBER
  }

  public final String title;
  public final String text;
  public final List<Choice> choices;
  public final Input input;
  public final String initialInput;

  public Notice(String title, String text, Choice... choices) {
    this(title, text, Input.NONE, "", choices);
  }

  public Notice(String title, String text, Input input, String initialInput, Choice... choices) {
    this.title = title;
    this.text = text;
    this.input = input;
    this.initialInput = initialInput;
    this.choices = Arrays.asList(choices);
  }
}
