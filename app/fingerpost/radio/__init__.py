"""What a phone hears: BSSIDs, readings, scans and their fingerprints."""
