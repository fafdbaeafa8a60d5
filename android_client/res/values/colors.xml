<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="brand">#14614a</color>
  <color name="brand_dark">#0d4534</color>
  <color name="accent">#14614a</color>
  <color name="on_accent">#ffffff</color>
  <color name="pressed">#3380868b</color>
  <color name="background">#eef1ef</color>
  <color name="surface">#ffffff</color>
  <color name="text">#1b1f1d</color>
  <color name="text_muted">#56605b</color>
  <color name="error">#b3261e</color>
  <color name="error_surface">#fde7e4</color>
  <color name="warning_surface">#fff2cf</color>
</resources>
