"""From readings to positions: arrays in and out, with time as an argument."""
