<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/track"
    style="@style/Page"
    android:visibility="gone">

  <FrameLayout style="@style/Rest">
    <org.fingerpost.app.PlanView
        android:id="@+id/track_plan"
        style="@style/Page"
        android:contentDescription="@string/plan_description" />
    <TextView
        android:id="@+id/track_large"
        style="@style/Headline"
        android:layout_gravity="center"
        android:gravity="center"
        android:padding="24dp"
        android:textSize="32sp" />
  </FrameLayout>

  <LinearLayout style="@style/Panel">
    <TextView android:id="@+id/track_headline" style="@style/Headline" />
    <TextView android:id="@+id/track_detail" style="@style/Detail" android:minLines="2" />
    <Button android:id="@+id/track_button" style="@style/Primary" />
  </LinearLayout>
</LinearLayout>
