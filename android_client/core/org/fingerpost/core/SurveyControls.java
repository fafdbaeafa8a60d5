package org.fingerpost.core;

import java.util.List;
import org.fingerpost.core.base.Names;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.scan.ScanLoop;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.Notice;
import org.fingerpost.core.screen.PhoneNotices;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.Preferences;
import org.fingerpost.core.store.SiteStore;
import org.fingerpost.core.survey.Picker;
import org.fingerpost.core.survey.Quota;
import org.fingerpost.core.survey.Stand;
import org.fingerpost.core.survey.Survey;

/** What the buttons and taps of the Survey tab do. */
final class SurveyControls {
  private final Survey survey;
  private final Picker picker;
  private final SiteStore store;
  private final Preferences preferences;
  private final ScanLoop loop;
  private final Dialogs dialogs;
  private boolean throttlingAccepted;

  SurveyControls(Session session, Preferences preferences, ScanLoop loop, Dialogs dialogs) {
    this.survey = session.survey;
    this.picker = session.survey.picker;
    this.store = session.store;
    this.preferences = preferences;
    this.loop = loop;
    this.dialogs = dialogs;
  }

  void perform(Action action, String text, Conditions phone) throws Refusal {
    if (action == Action.STOP_CAPTURE) {
      survey.stop();
    } else if (!survey.capturing()) {
      performBetweenCaptures(action, text, phone);
    }
  }

  void tap(Position position, double reachM, Conditions phone) throws Refusal {
    Floor floor = picker.floor();
    boolean onPlan = floor != null && floor.plan != null && floor.plan.contains(position);
    if (!onPlan || survey.stand() != null) {
      return;
    }
    if (!survey.walkMode()) {
      survey.forgetOutcome();
      picker.pickAt(position, reachM);
    } else if (survey.capturing() || mayStart(phone)) {
      survey.passWaypoint(position);
    }
  }

  private void performBetweenCaptures(Action action, String text, Conditions phone)
      throws Refusal {
    switch (action) {
      case STAND_MODE:
      case WALK_MODE:
        survey.setWalkMode(action == Action.WALK_MODE);
        break;
      case PICK_FLOOR:
        picker.pickFloor(text);
        break;
      case PICK_POINT:
      case NAME_ROOM:
        String name = action == Action.NAME_ROOM ? Names.clean(text) : text;
        requireOnThisFloor(name);
        survey.setWalkMode(false);
        picker.pickName(name);
        break;
      case PICK_NEXT:
        survey.forgetOutcome();
        picker.pickNext();
        break;
      case ASK_ROOM:
        dialogs.ask(new Notice("Name this room",
            "Fixes will give its name, without coordinates. Capture it in several spots.",
            Notice.Input.NAME, "", new Choice("OK", Action.NAME_ROOM)));
        break;
      case ASK_QUOTA:
        dialogs.ask(new Notice("Scans per direction",
            "Each point is captured facing four ways. The default is "
                + Quota.DEFAULT_PER_DIRECTION + ".",
            Notice.Input.NUMBER, Integer.toString(picker.coverage().quota.perDirection),
            new Choice("OK", Action.SET_QUOTA)));
        break;
      case SET_QUOTA:
        Quota quota = Quota.parse(text);
        preferences.setScansPerDirection(quota.perDirection);
        picker.setQuota(quota);
        break;
      case ACCEPT_THROTTLING:
      case START_CAPTURE:
        throttlingAccepted |= action == Action.ACCEPT_THROTTLING;
        if (picker.point() != null && mayStart(phone)) {
          survey.startStand();
        }
        break;
      case ASK_UNDO:
      case UNDO:
        undo(action == Action.UNDO);
        break;
      default:
        throw new IllegalArgumentException("Not a survey action: " + action);
    }
  }

  /** Names are unique on a site, so a second "Kitchen" would spoil the one on another floor. */
  private void requireOnThisFloor(String name) throws Refusal {
    String otherFloor = picker.otherFloorWith(name);
    if (otherFloor != null) {
      throw new Refusal("Another point, on floor " + otherFloor + ", is already called \"" + name
          + "\". Give this room a name of its own.");
    }
  }

  private void undo(boolean confirmed) {
    SiteStore.Capture capture = store.lastCapture();
    if (capture == null) {
      return;
    }
    String scans = Words.count(capture.scans, "scan") + " of "
        + (capture.pointName == null ? "the last leg walked" : capture.pointName);
    if (confirmed) {
      store.undo(capture);
      survey.report("Removed " + scans + ".");
    } else {
      dialogs.ask(new Notice("Undo the last capture?",
          "This removes " + scans + ", here and on the server.",
          new Choice("Remove", Action.UNDO)));
    }
  }

  private boolean mayStart(Conditions phone) {
    Notice obstacle = PhoneNotices.blocker(phone);
    if (obstacle == null && phone.throttled() && !throttlingAccepted) {
      obstacle = PhoneNotices.throttling(
          phone, costOfThrottling(), new Choice("Survey slowly", Action.ACCEPT_THROTTLING));
    }
    if (obstacle != null) {
      dialogs.ask(obstacle);
    }
    return obstacle == null;
  }

  private String costOfThrottling() {
    if (survey.walkMode()) {
      return "A walk would get one Wi-Fi scan in about 30 m.";
    }
    List<String> round = picker.coverage().quota.round(picker.point());
    long slowMs = Stand.durationMs(round, ScanLoop.THROTTLED_MS);
    long quickMs = Stand.durationMs(round, loop.unthrottledPeriodMs());
    return "This point would take " + Words.duration(slowMs) + " instead of "
        + Words.duration(quickMs) + ".";
  }
}
