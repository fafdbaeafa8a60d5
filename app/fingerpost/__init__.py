"""Fingerpost: real-time indoor positioning from Wi-Fi scans."""
