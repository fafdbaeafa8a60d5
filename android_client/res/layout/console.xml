<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/console"
    style="@style/Page"
    android:visibility="gone">

  <LinearLayout style="@style/Panel">
    <TextView android:id="@+id/console_queue" style="@style/Headline" android:textSize="17sp" />
  </LinearLayout>

  <ListView
      android:id="@+id/console_lines"
      style="@style/Rest"
      android:divider="@null"
      android:stackFromBottom="true"
      android:transcriptMode="normal" />
</LinearLayout>
