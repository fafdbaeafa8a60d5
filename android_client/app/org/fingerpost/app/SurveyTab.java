package org.fingerpost.app;

import android.app.AlertDialog;
import android.content.DialogInterface;
import android.view.View;
import android.widget.AdapterView;
import android.widget.Button;
import android.widget.ListView;
import android.widget.ProgressBar;
import android.widget.TextView;
import java.util.Arrays;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.screen.SurveyScreen;

/** The plan or the list of points, with the instruction and progress under it. */
final class SurveyTab implements App.Viewer, View.OnClickListener {
  private final MainActivity activity;
  private final PlanView plan;
  private final ListView list;
  private final PointAdapter points = new PointAdapter();
  private final ProgressBar progress;
  private SurveyScreen survey;
  private AlertDialog menu;
  private boolean listWanted;

  SurveyTab(final MainActivity activity, Pictures pictures) {
    this.activity = activity;
    plan = (PlanView) activity.findViewById(R.id.survey_plan);
    list = (ListView) activity.findViewById(R.id.survey_list);
    progress = (ProgressBar) activity.findViewById(R.id.survey_progress);
    plan.connect(pictures, activity.engine());
    list.setAdapter(points);
    list.setOnItemClickListener(new AdapterView.OnItemClickListener() {
      @Override
      public void onItemClick(AdapterView<?> parent, View row, int index, long id) {
        listWanted = false;
        activity.engine().perform(Action.PICK_POINT, points.getItem(index).place.name);
      }
    });
    for (int id : new int[] {R.id.floor, R.id.mode, R.id.view, R.id.more, R.id.undo}) {
      button(id).setOnClickListener(this);
    }
  }

  @Override
  public void show(Screen screen) {
    Views.setVisible(activity.findViewById(R.id.survey_forbidden), screen.survey == null);
    Views.setVisible(activity.findViewById(R.id.survey_allowed), screen.survey != null);
    survey = screen.survey;
    if (survey != null) {
      showSurvey();
    }
  }

  @Override
  public void onClick(View view) {
    if (survey == null) {
      return;
    }
    int id = view.getId();
    if (id == R.id.undo) {
      activity.engine().perform(Action.ASK_UNDO);
    } else if (id == R.id.view) {
      listWanted = !listWanted;
      showSurvey();
    } else if (id == R.id.floor) {
      Action[] actions = new Action[survey.floors.size()];
      Arrays.fill(actions, Action.PICK_FLOOR);
      showMenu(survey.floors.toArray(new String[0]), actions);
    } else if (id == R.id.mode) {
      showMenu(texts(R.string.stand_explained, R.string.walk_explained),
          Action.STAND_MODE, Action.WALK_MODE);
    } else {
      showMenu(texts(R.string.name_room, R.string.scans_per_direction),
          Action.ASK_ROOM, Action.ASK_QUOTA);
    }
  }

  void closeMenu() {
    if (menu != null) {
      menu.dismiss();
    }
  }

  private void showSurvey() {
    boolean asList = survey.scene == null || (listWanted && !survey.walkMode);
    plan.show(asList ? null : survey.scene);
    Views.setVisible(list, asList);
    points.show(survey.coverage);

    Views.setVisible(button(R.id.floor), survey.floor != null);
    Views.setVisible(button(R.id.view), survey.scene != null && !survey.walkMode);
    Views.setText(button(R.id.floor), activity.getString(R.string.floor_menu, survey.floor));
    label(R.id.mode, survey.walkMode ? R.string.walk_menu : R.string.stand_menu);
    label(R.id.view, asList ? R.string.plan : R.string.list);
    for (int id : new int[] {R.id.floor, R.id.mode, R.id.more}) {
      Views.setEnabled(button(id), !survey.capturing);
    }
    Views.setEnabled(button(R.id.undo), survey.canUndo);

    Views.setText((TextView) activity.findViewById(R.id.survey_headline), survey.headline);
    Views.setText((TextView) activity.findViewById(R.id.survey_detail), survey.detail);
    progress.setVisibility(survey.scansTotal > 0 ? View.VISIBLE : View.INVISIBLE);
    progress.setMax(survey.scansTotal);
    progress.setProgress(survey.scansTaken);
    activity.offer(button(R.id.survey_button), survey.button);
  }

  private void showMenu(final String[] items, final Action... actions) {
    closeMenu();
    menu = new AlertDialog.Builder(activity).setItems(items, new DialogInterface.OnClickListener() {
      @Override
      public void onClick(DialogInterface dialog, int index) {
        activity.engine().perform(actions[index], items[index]);
      }
    }).show();
  }

  private String[] texts(int firstId, int secondId) {
    return new String[] {activity.getString(firstId), activity.getString(secondId)};
  }

  private void label(int buttonId, int stringId) {
    Views.setText(button(buttonId), activity.getString(stringId));
  }

  private Button button(int id) {
    return (Button) activity.findViewById(id);
  }
}
