package org.fingerpost.core;

import org.fingerpost.core.screen.Notice;

/** The one question that is open. */
final class Dialogs {
  private Notice open;

  void ask(Notice question) {
    open = question;
  }

  Notice open() {
    return open;
  }

  /** False if another question has taken this one's place: an answer is never carried over. */
  boolean close(Notice question) {
    if (question != open) {
      return false;
    }
    open = null;
    return true;
  }
}
