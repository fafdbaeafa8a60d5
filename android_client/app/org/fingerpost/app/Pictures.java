package org.fingerpost.app;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Canvas;
import android.os.Handler;
import android.os.Looper;
import android.view.View;
import java.io.File;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.fingerpost.core.site.Plan;

/** Decodes floor plans off the main thread, and keeps only the one in view. */
final class Pictures {
  private static final int MAX_SIDE_PX = 4096;
  private static final ExecutorService DECODER = Executors.newSingleThreadExecutor();

  private final Handler mainThread = new Handler(Looper.getMainLooper());
  private File wanted;
  private View waiting;
  private Bitmap bitmap;
  private boolean failed;

  /** Null until it is ready, at which point the view is drawn again. */
  Bitmap get(final File file, Canvas canvas, View view) {
    waiting = view;
    if (!file.equals(wanted)) {
      wanted = file;
      bitmap = null;
      failed = false;
      final int maxSidePx = Math.min(MAX_SIDE_PX, canvas.getMaximumBitmapWidth());
      DECODER.execute(new Runnable() {
        @Override
        public void run() {
          deliver(file, decode(file, maxSidePx));
        }
      });
    }
    return bitmap;
  }

  boolean failed() {
    return failed;
  }

  private void deliver(final File file, final Bitmap decoded) {
    mainThread.post(new Runnable() {
      @Override
      public void run() {
        if (file.equals(wanted)) {
          bitmap = decoded;
          failed = decoded == null;
          waiting.invalidate();
        }
      }
    });
  }

  private static Bitmap decode(File file, int maxSidePx) {
    BitmapFactory.Options options = new BitmapFactory.Options();
    options.inJustDecodeBounds = true;
    BitmapFactory.decodeFile(file.getPath(), options);
    options.inJustDecodeBounds = false;
    options.inSampleSize = Plan.shrinkFactor(
        options.outWidth, options.outHeight, maxSidePx, Runtime.getRuntime().maxMemory() / 4);
    try {
      return BitmapFactory.decodeFile(file.getPath(), options);
    } catch (OutOfMemoryError tooLarge) {
      return null;
    }
  }
}
