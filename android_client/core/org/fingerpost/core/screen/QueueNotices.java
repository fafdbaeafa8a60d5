package org.fingerpost.core.screen;

import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.net.Pairing;
import org.fingerpost.core.store.Backlog;
import org.fingerpost.core.store.ScanQueue;

/** Explains why scans are still on the phone. */
public final class QueueNotices {
  private QueueNotices() {}

  public static List<Notice> of(Pairing pairing, ScanQueue queue, Failure failure) {
    List<Notice> notices = new ArrayList<>();
    Backlog backlog = queue.backlog();
    Choice pairAgain = new Choice("Pair again", Remedy.SERVER_TAB);
    if (failure != null && failure.kind == Failure.Kind.REFUSED_NAME) {
      notices.add(new Notice(failure.kind.title,
          "The server said: " + failure.getMessage() + "\n\nScans stay on this phone meanwhile.",
          Notice.Input.NAME, pairing.device, new Choice("Rename", Action.RENAME_PHONE)));
    } else if (failure != null) {
      boolean lasting =
          failure.kind == Failure.Kind.REFUSED_KEY || failure.kind == Failure.Kind.CERTIFICATE;
      String waiting =
          backlog.waiting() == 0 ? "" : " · " + Words.count(backlog.waiting(), "scan") + " waiting";
      notices.add(new Notice(failure.kind.title + waiting,
          failure.getMessage() + "\n\nScans stay on this phone until the server has them.",
          lasting ? pairAgain : new Choice("Try now", Action.RETRY_NOW)));
    }
    if (backlog.survey > 0 && !pairing.maySurvey()) {
      notices.add(new Notice(Words.count(backlog.survey, "survey scan") + " cannot be sent",
          "This phone's key may only track. Pair with \"fingerpost pair --role surveyor\".",
          pairAgain));
    }
    if (backlog.rejected > 0) {
      StringBuilder text = new StringBuilder("The server did not store these, and said:");
      for (String reason : queue.rejectionReasons()) {
        text.append("\n\n").append(reason);
      }
      notices.add(new Notice(Words.count(backlog.rejected, "survey scan") + " rejected",
          text.toString(),
          new Choice("Send again", Action.RETRY_REJECTED),
          new Choice("Delete them", Action.DELETE_REJECTED)));
    }
    if (backlog.elsewhere > 0) {
      notices.add(new Notice(Words.count(backlog.elsewhere, "scan") + " for another server",
          "These were taken while paired with another server or site, and are sent when you pair "
              + "with it again. If this is the same building, they can go here instead.",
          new Choice("Send them here", Action.ADOPT_OTHERS),
          new Choice("Delete them", Action.DELETE_OTHERS)));
    }
    return notices;
  }
}
