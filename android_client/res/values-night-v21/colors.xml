<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="accent">#72d6b2</color>
  <color name="on_accent">#06261c</color>
  <color name="background">#101413</color>
  <color name="surface">#1c2220</color>
  <color name="text">#e4e9e6</color>
  <color name="text_muted">#a3aea8</color>
  <color name="error">#ffb4ab</color>
  <color name="error_surface">#4a1f1b</color>
  <color name="warning_surface">#3f3413</color>
</resources>
