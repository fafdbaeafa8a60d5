"""The ways in which files arrange scans. Each fills a `Draft`."""
