"""Read a recorded dialogue of target sum, and judge it."""
