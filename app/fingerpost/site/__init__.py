"""The building: floors and reference points."""
