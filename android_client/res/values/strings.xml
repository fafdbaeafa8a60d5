<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">Fingerpost</string>
  <string name="channel">Scanning</string>
  <string name="stop">Stop</string>
  <string name="close">Close</string>
  <string name="cancel">Cancel</string>
  <string name="details">Details</string>
  <string name="allow_in_settings">Under Permissions, allow precise location.</string>

  <string name="track">Track</string>
  <string name="survey">Survey</string>
  <string name="console">Console</string>
  <string name="server">Server</string>

  <string name="plan_description">Floor plan</string>
  <string name="plan_failed">This phone cannot show the picture.</string>
  <string name="survey_forbidden">This phone may only track.\n\nTo survey, pair it again with\nfingerpost pair --role surveyor</string>
  <string name="floor_menu">Floor %1$s ▼</string>
  <string name="stand_menu">Stand ▼</string>
  <string name="walk_menu">Walk ▼</string>
  <string name="more_menu">More ▼</string>
  <string name="stand_explained">Stand at points</string>
  <string name="walk_explained">Walk between waypoints</string>
  <string name="list">List</string>
  <string name="plan">Plan</string>
  <string name="name_room">Name a room</string>
  <string name="scans_per_direction">Scans per direction</string>
  <string name="undo">Undo</string>

  <string name="welcome">Find your place indoors by Wi-Fi, with a server of your own.</string>
  <string name="check">Check connection</string>
  <string name="pair_title">Pair with a server</string>
  <string name="pair_help">On the server, run “fingerpost pair” and point this phone’s camera app at the QR code. Or type what it prints:</string>
  <string name="address">Address, or the whole link</string>
  <string name="code">Code</string>
  <string name="pair">Pair</string>
</resources>
