"""This computer's Wi-Fi used as a phone."""
