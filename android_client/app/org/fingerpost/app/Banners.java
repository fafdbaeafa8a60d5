package org.fingerpost.app;

import android.view.View;
import android.view.ViewGroup;
import android.widget.Button;
import android.widget.TextView;
import java.util.List;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Notice;
import org.fingerpost.core.screen.Screen;

/** What blocks scanning, in full, and one line for each warning. */
final class Banners {
  private final MainActivity activity;
  private final View blocker;
  private final ViewGroup warnings;

  Banners(MainActivity activity) {
    this.activity = activity;
    blocker = activity.findViewById(R.id.blocker);
    warnings = (ViewGroup) activity.findViewById(R.id.warnings);
  }

  void show(Screen screen) {
    Views.setVisible(blocker, screen.blocker != null);
    if (screen.blocker != null) {
      Views.setText((TextView) blocker.findViewById(R.id.blocker_title), screen.blocker.title);
      Views.setText((TextView) blocker.findViewById(R.id.blocker_text), screen.blocker.text);
      List<Choice> choices = screen.blocker.choices;
      activity.offer(
          (Button) blocker.findViewById(R.id.blocker_button),
          choices.isEmpty() ? null : choices.get(0));
    }

    // Rows are reused, because one replaced under a finger would lose the tap.
    while (warnings.getChildCount() < screen.warnings.size()) {
      activity.getLayoutInflater().inflate(R.layout.warning, warnings, true);
    }
    for (int i = 0; i < warnings.getChildCount(); i++) {
      Views.setVisible(warnings.getChildAt(i), i < screen.warnings.size());
      if (i < screen.warnings.size()) {
        showWarning(warnings.getChildAt(i), screen.warnings.get(i));
      }
    }
  }

  private void showWarning(View row, final Notice notice) {
    Views.setText((TextView) row.findViewById(R.id.warning_title), notice.title);
    row.setOnClickListener(new View.OnClickListener() {
      @Override
      public void onClick(View view) {
        activity.engine().explain(notice);
      }
    });
  }
}
