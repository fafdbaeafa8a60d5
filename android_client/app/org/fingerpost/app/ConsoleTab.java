package org.fingerpost.app;

import android.app.Activity;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.BaseAdapter;
import android.widget.ListView;
import android.widget.TextView;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.screen.Screen;

/** The log, which follows its newest line unless scrolled back. */
final class ConsoleTab extends BaseAdapter implements App.Viewer {
  private final TextView queue;
  private List<Console.Line> lines = Collections.emptyList();

  ConsoleTab(Activity activity) {
    queue = (TextView) activity.findViewById(R.id.console_queue);
    ((ListView) activity.findViewById(R.id.console_lines)).setAdapter(this);
  }

  @Override
  public void show(Screen screen) {
    Views.setText(queue, screen.queue);
    if (screen.console != lines) {
      lines = screen.console;
      notifyDataSetChanged();
    }
  }

  @Override
  public int getCount() {
    return lines.size();
  }

  @Override
  public Console.Line getItem(int index) {
    return lines.get(index);
  }

  @Override
  public long getItemId(int index) {
    return index;
  }

  @Override
  public View getView(int index, View recycled, ViewGroup parent) {
    TextView row = (TextView) (recycled != null
        ? recycled
        : LayoutInflater.from(parent.getContext()).inflate(R.layout.line, parent, false));
    Console.Line line = getItem(index);
    row.setText(line.text);
    row.setTextColor(row.getResources().getColor(line.error ? R.color.error : R.color.text));
    return row;
  }
}
