<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Wide"
    android:layout_marginBottom="1dp"
    android:background="@color/warning_surface"
    android:focusable="true"
    android:gravity="center_vertical"
    android:minHeight="44dp"
    android:paddingLeft="16dp"
    android:paddingRight="16dp">

  <TextView
      android:id="@+id/warning_title"
      android:layout_width="0dp"
      android:layout_height="wrap_content"
      android:layout_weight="1"
      android:textColor="@color/text" />
  <TextView
      android:layout_width="wrap_content"
      android:layout_height="wrap_content"
      android:paddingLeft="12dp"
      android:text="@string/details"
      android:textColor="@color/accent"
      android:textStyle="bold" />
</LinearLayout>
