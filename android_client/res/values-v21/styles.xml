<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Material" parent="android:Theme.Material.Light.NoActionBar" />

  <style name="Platform" parent="Material">
    <item name="android:colorPrimary">@color/brand</item>
    <item name="android:colorPrimaryDark">@color/brand_dark</item>
    <item name="android:colorAccent">@color/accent</item>
    <item name="android:buttonStyle">@android:style/Widget.Material.Button.Borderless</item>
  </style>
</resources>
