"""Floors, RPs and the survey: adding to it, reading it and correcting it."""
