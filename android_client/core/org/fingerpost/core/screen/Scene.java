package org.fingerpost.core.screen;

import java.io.File;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Plan;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.survey.Coverage;
import org.fingerpost.core.sync.Sync;

/** A floor plan and what is drawn on it. */
public final class Scene {
  public final Plan plan;
  public final File picture;
  /** Null while tracking. */
  public Coverage coverage;
  public List<Position> path = Collections.emptyList();
  /** May be null. */
  public Marker marker;

  private Scene(Plan plan, File picture) {
    this.plan = plan;
    this.picture = picture;
  }

  /** Null when there is no floor, it has no plan, or the picture has not arrived. */
  static Scene of(Floor floor, Sync sync) {
    File picture = floor == null || floor.plan == null ? null : sync.picture(floor.plan);
    return picture == null ? null : new Scene(floor.plan, picture);
  }
}
