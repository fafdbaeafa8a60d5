package org.fingerpost.app;

import android.content.Context;
import android.media.AudioManager;
import android.media.ToneGenerator;
import android.os.Handler;
import android.os.Looper;
import android.os.Vibrator;
import org.fingerpost.core.survey.Signal;

/** Sounds and vibrates the survey's signals. */
final class Beeper {
  private static final int RELEASE_AFTER_MS = 1_500;

  private Beeper() {}

  static void play(Context context, Signal signal) {
    if (signal == Signal.TURN) {
      // 200 ms. The tone that Android calls a beep lasts 35 ms, and is easily missed.
      play(context, ToneGenerator.TONE_PROP_PROMPT, 0, 150);
    } else if (signal == Signal.DONE) {
      play(context, ToneGenerator.TONE_PROP_ACK, 0, 200, 120, 200, 120, 200);
    } else {
      play(context, ToneGenerator.TONE_PROP_NACK, 0, 900);
    }
  }

  private static void play(Context context, int tone, long... pausesAndPulsesMs) {
    ((Vibrator) context.getSystemService(Context.VIBRATOR_SERVICE)).vibrate(pausesAndPulsesMs, -1);
    final ToneGenerator generator;
    try {
      generator = new ToneGenerator(AudioManager.STREAM_MUSIC, ToneGenerator.MAX_VOLUME);
    } catch (RuntimeException noAudioTrackFree) {
      return;
    }
    generator.startTone(tone);
    new Handler(Looper.getMainLooper()).postDelayed(new Runnable() {
      @Override
      public void run() {
        generator.release();
      }
    }, RELEASE_AFTER_MS);
  }
}
