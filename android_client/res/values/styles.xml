<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Platform" parent="android:Theme.Holo.Light.NoActionBar" />

  <style name="App" parent="Platform">
    <item name="android:windowBackground">@color/background</item>
  </style>

  <style name="Wide">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
  </style>

  <style name="Column" parent="Wide">
    <item name="android:orientation">vertical</item>
  </style>

  <style name="Page" parent="Column">
    <item name="android:layout_height">match_parent</item>
  </style>

  <style name="Rest" parent="Wide">
    <item name="android:layout_height">0dp</item>
    <item name="android:layout_weight">1</item>
  </style>

  <style name="Panel" parent="Column">
    <item name="android:background">@color/surface</item>
    <item name="android:padding">16dp</item>
  </style>

  <style name="Headline" parent="Wide">
    <item name="android:textColor">@color/text</item>
    <item name="android:textSize">20sp</item>
    <item name="android:fontFamily">sans-serif-medium</item>
  </style>

  <style name="Detail" parent="Wide">
    <item name="android:layout_marginTop">4dp</item>
    <item name="android:textColor">@color/text_muted</item>
    <item name="android:textSize">15sp</item>
  </style>

  <style name="Primary" parent="Wide">
    <item name="android:layout_marginTop">12dp</item>
    <item name="android:minHeight">52dp</item>
    <item name="android:background">@drawable/primary</item>
    <item name="android:textAllCaps">false</item>
    <item name="android:textColor">@color/on_accent</item>
    <item name="android:textSize">17sp</item>
  </style>

  <style name="Flat">
    <item name="android:layout_width">0dp</item>
    <item name="android:layout_weight">1</item>
    <item name="android:layout_height">48dp</item>
    <item name="android:background">?android:attr/selectableItemBackground</item>
    <item name="android:ellipsize">middle</item>
    <item name="android:singleLine">true</item>
    <item name="android:textAllCaps">false</item>
    <item name="android:textColor">@color/accent</item>
    <item name="android:textSize">15sp</item>
  </style>

  <style name="Tab" parent="Flat">
    <item name="android:layout_height">52dp</item>
    <item name="android:background">@drawable/tab</item>
    <item name="android:textColor">@color/tab_text</item>
  </style>
</resources>
