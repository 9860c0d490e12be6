"""Target sum."""
