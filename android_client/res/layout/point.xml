<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Wide"
    android:padding="16dp">

  <TextView
      android:id="@+id/point_name"
      android:layout_width="0dp"
      android:layout_height="wrap_content"
      android:layout_weight="1"
      android:textColor="@color/text"
      android:textSize="17sp" />
  <TextView
      android:id="@+id/point_progress"
      android:layout_width="wrap_content"
      android:layout_height="wrap_content"
      android:paddingLeft="12dp" />
</LinearLayout>
