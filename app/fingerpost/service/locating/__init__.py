"""Scans on their way in, and all that is read from their log."""
