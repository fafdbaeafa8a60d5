<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/server"
    style="@style/Page"
    android:visibility="gone">

  <LinearLayout style="@style/Column" android:padding="12dp">
    <LinearLayout android:id="@+id/welcome" style="@style/Column" android:padding="16dp">
      <ImageView
          android:layout_width="64dp"
          android:layout_height="64dp"
          android:layout_marginBottom="12dp"
          android:importantForAccessibility="no"
          android:src="@mipmap/launcher" />
      <TextView style="@style/Headline" android:text="@string/app_name" android:textSize="28sp" />
      <TextView style="@style/Detail" android:text="@string/welcome" />
    </LinearLayout>

    <LinearLayout android:id="@+id/paired" style="@style/Panel">
      <TextView style="@style/Headline" android:text="@string/server" />
      <TextView android:id="@+id/server_details" style="@style/Detail" />
      <Button android:id="@+id/check" style="@style/Primary" />
    </LinearLayout>

    <ProgressBar
        android:id="@+id/connecting"
        style="?android:attr/progressBarStyleHorizontal"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:indeterminate="true" />

    <LinearLayout style="@style/Panel">
      <TextView style="@style/Headline" android:text="@string/pair_title" />
      <TextView style="@style/Detail" android:text="@string/pair_help" />
      <EditText
          android:id="@+id/address"
          style="@style/Wide"
          android:hint="@string/address"
          android:inputType="textUri"
          android:minHeight="56dp" />
      <EditText
          android:id="@+id/code"
          style="@style/Wide"
          android:hint="@string/code"
          android:inputType="textCapCharacters|textNoSuggestions"
          android:minHeight="56dp" />
      <Button android:id="@+id/pair" style="@style/Primary" android:text="@string/pair" />
    </LinearLayout>
  </LinearLayout>
</ScrollView>
