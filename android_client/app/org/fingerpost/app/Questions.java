package org.fingerpost.app;

import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputType;
import android.view.LayoutInflater;
import android.view.View;
import android.widget.EditText;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Notice;

/** Shows the engine's open question as a dialog, which therefore outlives the activity. */
final class Questions {
  private final MainActivity activity;
  private Notice shown;
  private AlertDialog dialog;

  Questions(MainActivity activity) {
    this.activity = activity;
  }

  void show(Notice question) {
    if (question == shown || activity.isFinishing()) {
      return;
    }
    hide();
    shown = question;
    if (question != null) {
      dialog = build(question);
      dialog.setCanceledOnTouchOutside(false);
      dialog.show();
    }
  }

  /** Takes the dialog down without answering it. */
  void hide() {
    if (dialog != null) {
      dialog.dismiss();
      dialog = null;
    }
  }

  private AlertDialog build(final Notice question) {
    AlertDialog.Builder builder =
        new AlertDialog.Builder(activity).setTitle(question.title).setMessage(question.text);
    View form = LayoutInflater.from(builder.getContext()).inflate(R.layout.input, null);
    final EditText input = (EditText) form.findViewById(R.id.input);
    if (question.input != Notice.Input.NONE) {
      if (question.input == Notice.Input.NUMBER) {
        input.setInputType(InputType.TYPE_CLASS_NUMBER);
      }
      input.setText(question.initialInput);
      builder.setView(form);
    }

    DialogInterface.OnClickListener onClick = new DialogInterface.OnClickListener() {
      @Override
      public void onClick(DialogInterface clicked, int button) {
        Choice choice = button == DialogInterface.BUTTON_NEGATIVE
            ? null
            : question.choices.get(button == DialogInterface.BUTTON_POSITIVE ? 0 : 1);
        answer(question, choice, input.getText().toString());
      }
    };
    if (question.choices.size() > 0) {
      builder.setPositiveButton(question.choices.get(0).label, onClick);
    }
    if (question.choices.size() > 1) {
      builder.setNeutralButton(question.choices.get(1).label, onClick);
    }
    int leave = question.choices.isEmpty() ? R.string.close : R.string.cancel;
    builder.setNegativeButton(leave, onClick);
    builder.setOnCancelListener(new DialogInterface.OnCancelListener() {
      @Override
      public void onCancel(DialogInterface cancelled) {
        answer(question, null, "");
      }
    });
    return builder.create();
  }

  private void answer(Notice question, Choice choice, String typed) {
    activity.engine().answer(question, choice == null ? null : choice.action, typed);
    if (choice != null && choice.remedy != null) {
      activity.choose(choice);
    }
  }
}
