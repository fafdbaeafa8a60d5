<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Page"
    android:fitsSystemWindows="true">

  <LinearLayout
      android:id="@+id/blocker"
      style="@style/Panel"
      android:background="@color/error_surface"
      android:visibility="gone">
    <TextView android:id="@+id/blocker_title" style="@style/Headline" android:textSize="17sp" />
    <TextView android:id="@+id/blocker_text" style="@style/Detail" android:textColor="@color/text" />
    <Button android:id="@+id/blocker_button" style="@style/Primary" />
  </LinearLayout>

  <LinearLayout android:id="@+id/warnings" style="@style/Column" />

  <FrameLayout style="@style/Rest">
    <include layout="@layout/track" />
    <include layout="@layout/survey" />
    <include layout="@layout/console" />
    <include layout="@layout/server" />
  </FrameLayout>

  <LinearLayout
      android:id="@+id/tabs"
      style="@style/Wide"
      android:layout_marginTop="1dp"
      android:background="@color/surface"
      android:visibility="gone">
    <Button style="@style/Tab" android:text="@string/track" />
    <Button style="@style/Tab" android:text="@string/survey" />
    <Button style="@style/Tab" android:text="@string/console" />
    <Button style="@style/Tab" android:text="@string/server" />
  </LinearLayout>
</LinearLayout>
