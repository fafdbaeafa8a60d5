<?xml version="1.0" encoding="utf-8"?>
<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Wide"
    android:paddingLeft="20dp"
    android:paddingRight="20dp">

  <EditText
      android:id="@+id/input"
      style="@style/Wide"
      android:inputType="text"
      android:selectAllOnFocus="true" />
</FrameLayout>
