package org.fingerpost.app;

import android.widget.Button;
import android.widget.TextView;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.screen.TrackScreen;

/** The fix: on its floor plan, or as large text where there is none. */
final class TrackTab implements App.Viewer {
  private final MainActivity activity;
  private final PlanView plan;
  private final TextView large;
  private final TextView headline;
  private final TextView detail;
  private final Button button;

  TrackTab(MainActivity activity, Pictures pictures) {
    this.activity = activity;
    plan = (PlanView) activity.findViewById(R.id.track_plan);
    large = (TextView) activity.findViewById(R.id.track_large);
    headline = (TextView) activity.findViewById(R.id.track_headline);
    detail = (TextView) activity.findViewById(R.id.track_detail);
    button = (Button) activity.findViewById(R.id.track_button);
    plan.connect(pictures, null);
  }

  @Override
  public void show(Screen screen) {
    TrackScreen track = screen.track;
    plan.show(track.scene);
    Views.setVisible(large, track.scene == null);
    Views.setVisible(headline, track.scene != null);
    Views.setText(large, track.headline);
    Views.setText(headline, track.headline);
    Views.setText(detail, track.detail);
    activity.offer(button, track.button);
  }
}
