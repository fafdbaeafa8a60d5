package org.fingerpost.app;

import android.view.View;
import android.widget.TextView;

/** Small changes to views. */
final class Views {
  private Views() {}

  /** Setting the same text again would drop a selection and make a screen reader repeat it. */
  static void setText(TextView view, String text) {
    if (!text.equals(view.getText().toString())) {
      view.setText(text);
    }
  }

  static void setVisible(View view, boolean visible) {
    view.setVisibility(visible ? View.VISIBLE : View.GONE);
  }

  static void setEnabled(View view, boolean enabled) {
    view.setEnabled(enabled);
    view.setAlpha(enabled ? 1f : 0.4f);
  }
}
