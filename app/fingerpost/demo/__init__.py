"""A simulated building and simulated phones."""
