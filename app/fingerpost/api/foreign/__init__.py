"""Routes that speak other systems' protocols."""
