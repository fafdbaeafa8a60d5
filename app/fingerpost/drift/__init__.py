"""Finding how the radio has changed since the survey, and correcting the survey to match."""
