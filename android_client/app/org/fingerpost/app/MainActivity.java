package org.fingerpost.app;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.inputmethod.InputMethodManager;
import android.widget.Button;
import android.widget.Toast;
import org.fingerpost.core.Engine;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Remedy;
import org.fingerpost.core.screen.Screen;

/** The one screen: banners, four tabs and a dialog, all drawn from the engine's latest state. */
public final class MainActivity extends Activity implements App.Viewer {
  private static final int TRACK = 0;
  private static final int SURVEY = 1;
  private static final int SERVER = 3;
  private static final int[] PAGES = {R.id.track, R.id.survey, R.id.console, R.id.server};
  private static final String SAVED_TAB = "tab";

  private App.Viewer[] tabs;
  private SurveyTab surveyTab;
  private ViewGroup tabBar;
  private Banners banners;
  private Questions questions;
  private Screen screen;
  private int chosenTab = TRACK;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setContentView(R.layout.main);
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    Pictures pictures = new Pictures();
    surveyTab = new SurveyTab(this, pictures);
    tabs = new App.Viewer[] {
      new TrackTab(this, pictures), surveyTab, new ConsoleTab(this), new ServerTab(this),
    };
    banners = new Banners(this);
    questions = new Questions(this);
    tabBar = (ViewGroup) findViewById(R.id.tabs);
    for (int tab = 0; tab < tabs.length; tab++) {
      tabBar.getChildAt(tab).setOnClickListener(new View.OnClickListener() {
        @Override
        public void onClick(View button) {
          openTab(tabBar.indexOfChild(button));
        }
      });
    }
    if (saved == null) {
      openLink(getIntent());
    } else {
      chosenTab = saved.getInt(SAVED_TAB);
    }
  }

  @Override
  protected void onNewIntent(Intent intent) {
    super.onNewIntent(intent);
    openLink(intent);
  }

  @Override
  protected void onStart() {
    super.onStart();
    App.of(this).watch(this);
    App.of(this).activityInView(true);
  }

  @Override
  protected void onStop() {
    App.of(this).unwatch(this);
    App.of(this).activityInView(false);
    super.onStop();
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putInt(SAVED_TAB, chosenTab);
  }

  @Override
  protected void onDestroy() {
    questions.hide();
    surveyTab.closeMenu();
    super.onDestroy();
  }

  @Override
  public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
    if (results.length > 0 && Compat.locationDeniedForGood(this)) {
      Toast.makeText(this, R.string.allow_in_settings, Toast.LENGTH_LONG).show();
      SystemScreens.open(this, Remedy.APP_DETAILS);
    }
  }

  @Override
  public void show(Screen next) {
    if (screen != null && !next.server.equals(screen.server) && next.paired()) {
      hideKeyboard();
      chosenTab = TRACK;
    }
    screen = next;
    int current = screen.paired() ? chosenTab : SERVER;
    Views.setVisible(tabBar, screen.paired());
    for (int tab = 0; tab < tabs.length; tab++) {
      Views.setVisible(findViewById(PAGES[tab]), tab == current);
      tabBar.getChildAt(tab).setSelected(tab == current);
    }
    // A walk is steered by taps, so the screen must not lock under the surveyor's finger.
    tabBar.setKeepScreenOn(screen.scanning && current == SURVEY);
    tabs[current].show(screen);
    banners.show(screen);
    questions.show(screen.question);
  }

  Engine engine() {
    return App.of(this).engine();
  }

  void choose(Choice choice) {
    if (choice.action != null) {
      engine().perform(choice.action);
    } else if (choice.remedy == Remedy.SERVER_TAB) {
      openTab(SERVER);
    } else {
      SystemScreens.open(this, choice.remedy);
    }
  }

  /** Labels a button with a choice and makes it carry that out, or hides it for null. */
  void offer(Button button, final Choice choice) {
    button.setVisibility(choice == null ? View.INVISIBLE : View.VISIBLE);
    if (choice != null) {
      Views.setText(button, choice.label);
      button.setOnClickListener(new View.OnClickListener() {
        @Override
        public void onClick(View view) {
          choose(choice);
        }
      });
    }
  }

  void hideKeyboard() {
    InputMethodManager keyboard = (InputMethodManager) getSystemService(INPUT_METHOD_SERVICE);
    keyboard.hideSoftInputFromWindow(tabBar.getWindowToken(), 0);
  }

  private void openTab(int tab) {
    hideKeyboard();
    chosenTab = tab;
    if (screen != null) {
      show(screen);
    }
  }

  private void openLink(Intent intent) {
    // The list of recent apps replays the intent that first opened the app, used code and all.
    boolean replayed = (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
    if (!replayed && intent.getDataString() != null) {
      engine().perform(Action.OPEN_LINK, intent.getDataString());
    }
  }
}
