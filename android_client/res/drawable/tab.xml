<?xml version="1.0" encoding="utf-8"?>
<selector xmlns:android="http://schemas.android.com/apk/res/android">
  <item android:state_pressed="true" android:drawable="@color/pressed" />
  <item android:state_selected="true">
    <layer-list>
      <item android:drawable="@color/accent" />
      <item android:top="3dp" android:drawable="@color/surface" />
    </layer-list>
  </item>
  <item android:state_focused="true" android:drawable="@color/pressed" />
  <item android:drawable="@color/surface" />
</selector>
