package org.fingerpost.app;

import android.view.View;
import android.widget.Button;
import android.widget.TextView;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Screen;

/** The present pairing, its check, and the form for a new one. */
final class ServerTab implements App.Viewer {
  private final MainActivity activity;
  private final Button check;
  private final Button pair;

  ServerTab(final MainActivity activity) {
    this.activity = activity;
    check = (Button) activity.findViewById(R.id.check);
    pair = (Button) activity.findViewById(R.id.pair);
    activity.offer(check, new Choice(activity.getString(R.string.check), Action.CHECK_CONNECTION));
    pair.setOnClickListener(new View.OnClickListener() {
      @Override
      public void onClick(View view) {
        activity.hideKeyboard();
        activity.engine().pair(typed(R.id.address), typed(R.id.code));
      }
    });
  }

  @Override
  public void show(Screen screen) {
    Views.setVisible(activity.findViewById(R.id.paired), screen.paired());
    Views.setVisible(activity.findViewById(R.id.welcome), !screen.paired());
    Views.setText((TextView) activity.findViewById(R.id.server_details), screen.server);
    activity.findViewById(R.id.connecting)
        .setVisibility(screen.connecting ? View.VISIBLE : View.INVISIBLE);
    Views.setEnabled(check, !screen.connecting);
    Views.setEnabled(pair, !screen.connecting);
  }

  private String typed(int id) {
    return ((TextView) activity.findViewById(id)).getText().toString();
  }
}
