<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
  <path android:fillColor="#ffffff" android:pathData="M51,30H57V80H51Z" />
  <path android:fillColor="#ffffff" android:pathData="M41,35H70L77,42L70,49H41Z" />
  <path android:fillColor="#ffffff" android:pathData="M67,53H38L31,60L38,67H67Z" />
</vector>
