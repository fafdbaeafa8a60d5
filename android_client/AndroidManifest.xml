<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.fingerpost.app">
  <uses-sdk android:minSdkVersion="17" android:targetSdkVersion="34" />

  <uses-feature android:name="android.hardware.wifi" />
  <uses-feature android:name="android.hardware.location.gps" android:required="false" />

  <!-- Scanning. Android treats a list of access points as a precise location. -->
  <uses-permission android:name="android.permission.ACCESS_FINE_LOCATION" />
  <uses-permission android:name="android.permission.ACCESS_COARSE_LOCATION" />
  <uses-permission android:name="android.permission.ACCESS_WIFI_STATE" />
  <uses-permission android:name="android.permission.CHANGE_WIFI_STATE" />
  <!-- Sending. -->
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
  <!-- Going on with the screen off. -->
  <uses-permission android:name="android.permission.FOREGROUND_SERVICE" />
  <uses-permission android:name="android.permission.FOREGROUND_SERVICE_LOCATION" />
  <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />
  <uses-permission android:name="android.permission.WAKE_LOCK" />
  <uses-permission android:name="android.permission.REQUEST_IGNORE_BATTERY_OPTIMIZATIONS" />
  <!-- The survey's signals. -->
  <uses-permission android:name="android.permission.VIBRATE" />

  <!-- A backup would copy the key and the queued positions off the phone. Cleartext is open here
       because the server's host is not known in advance; pairing asks before it is used. -->
  <application
      android:name=".App"
      android:allowBackup="false"
      android:icon="@mipmap/launcher"
      android:label="@string/app_name"
      android:networkSecurityConfig="@xml/network_security"
      android:theme="@style/App"
      android:usesCleartextTraffic="true">
    <!-- A phone on its side has no room for the plan, so the screen does not turn. -->
    <activity
        android:name=".MainActivity"
        android:configChanges="orientation|screenSize|keyboardHidden"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="nosensor"
        android:windowSoftInputMode="stateHidden|adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <category android:name="android.intent.category.BROWSABLE" />
        <data android:scheme="fingerpost" android:host="pair" />
      </intent-filter>
    </activity>
    <service
        android:name=".ScanService"
        android:exported="false"
        android:foregroundServiceType="location" />
  </application>
</manifest>
