package org.fingerpost.app;

import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.BaseAdapter;
import android.widget.TextView;
import org.fingerpost.core.screen.SurveyScreen;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.survey.Coverage;

/** A floor's points as rows, with how many scans each has. */
final class PointAdapter extends BaseAdapter {
  private Coverage coverage;

  void show(Coverage next) {
    if (next != coverage) {
      coverage = next;
      notifyDataSetChanged();
    }
  }

  @Override
  public int getCount() {
    return coverage == null ? 0 : coverage.points.size();
  }

  @Override
  public Point getItem(int index) {
    return coverage.points.get(index);
  }

  @Override
  public long getItemId(int index) {
    return index;
  }

  @Override
  public View getView(int index, View recycled, ViewGroup parent) {
    View row = recycled != null
        ? recycled
        : LayoutInflater.from(parent.getContext()).inflate(R.layout.point, parent, false);
    Point point = getItem(index);
    TextView progress = (TextView) row.findViewById(R.id.point_progress);
    ((TextView) row.findViewById(R.id.point_name)).setText(point.place.name);
    progress.setText(SurveyScreen.progressOf(point, coverage.quota));
    int colour = coverage.quota.met(point) ? R.color.accent : R.color.text_muted;
    progress.setTextColor(row.getResources().getColor(colour));
    return row;
  }
}
