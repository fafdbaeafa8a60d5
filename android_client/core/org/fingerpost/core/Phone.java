package org.fingerpost.core;

import java.io.File;
import org.fingerpost.core.motion.Sensors;
import org.fingerpost.core.scan.Radio;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.store.Sqlite;
import org.fingerpost.core.survey.Signal;

/** All that the core needs from the platform. Called on the core thread only. */
public interface Phone extends Radio, Signal.Player {
  Conditions conditions();

  Sensors sensors();

  Sqlite openDatabase();

  File plansFolder();

  String model();

  void show(Screen screen);
}
