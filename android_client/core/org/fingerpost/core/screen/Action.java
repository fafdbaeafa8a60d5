package org.fingerpost.core.screen;

/** What the user can ask for. Some come with a text. */
public enum Action {
  /** With the link. */
  OPEN_LINK,
  /** With the name for this phone. */
  CONFIRM_PAIRING,
  /** With the name as typed. */
  RENAME_PHONE,
  CHECK_CONNECTION,
  RETRY_NOW,
  START_TRACKING,
  STOP_TRACKING,
  STOP_EVERYTHING,
  STAND_MODE,
  WALK_MODE,
  /** With the floor's name. */
  PICK_FLOOR,
  /** With the point's name. */
  PICK_POINT,
  PICK_NEXT,
  ASK_ROOM,
  /** With the name as typed. */
  NAME_ROOM,
  ASK_QUOTA,
  /** With the number as typed. */
  SET_QUOTA,
  START_CAPTURE,
  ACCEPT_THROTTLING,
  STOP_CAPTURE,
  ASK_UNDO,
  UNDO,
  RETRY_REJECTED,
  DELETE_REJECTED,
  ADOPT_OTHERS,
  DELETE_OTHERS
}
