"""Finding how the radio has changed since the survey, and correcting the survey to match.

`review` is the way in. It places `traffic` on the `reference` map (`locating`), sets aside what
should not be believed (`screening`), finds the APs that changed (`explaining`), chooses `remedies`,
and gives an `assessment` for people and a `patch` to train on.
"""
