<?xml version="1.0" encoding="utf-8"?>
<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/survey"
    style="@style/Page"
    android:visibility="gone">

  <TextView
      android:id="@+id/survey_forbidden"
      style="@style/Detail"
      android:layout_gravity="center"
      android:gravity="center"
      android:padding="24dp"
      android:text="@string/survey_forbidden" />

  <LinearLayout android:id="@+id/survey_allowed" style="@style/Page">
    <LinearLayout style="@style/Wide" android:background="@color/surface">
      <Button android:id="@+id/floor" style="@style/Flat" android:layout_weight="1.4" />
      <Button android:id="@+id/mode" style="@style/Flat" />
      <Button android:id="@+id/view" style="@style/Flat" android:layout_weight="0.8" />
      <Button android:id="@+id/more" style="@style/Flat" android:text="@string/more_menu" />
    </LinearLayout>

    <FrameLayout style="@style/Rest">
      <org.fingerpost.app.PlanView
          android:id="@+id/survey_plan"
          style="@style/Page"
          android:contentDescription="@string/plan_description" />
      <ListView android:id="@+id/survey_list" style="@style/Page" />
    </FrameLayout>

    <LinearLayout style="@style/Panel" android:padding="12dp">
      <TextView android:id="@+id/survey_headline" style="@style/Headline" android:maxLines="2" />
      <TextView android:id="@+id/survey_detail" style="@style/Detail" android:minLines="3" />
      <ProgressBar
          android:id="@+id/survey_progress"
          style="?android:attr/progressBarStyleHorizontal"
          android:layout_width="match_parent"
          android:layout_height="wrap_content" />
      <LinearLayout style="@style/Wide" android:gravity="center_vertical">
        <Button android:id="@+id/undo" style="@style/Flat" android:text="@string/undo" />
        <Button
            android:id="@+id/survey_button"
            style="@style/Primary"
            android:layout_width="0dp"
            android:layout_marginTop="0dp"
            android:layout_weight="3" />
      </LinearLayout>
    </LinearLayout>
  </LinearLayout>
</FrameLayout>
