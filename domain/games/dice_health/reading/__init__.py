"""Read a recorded dialogue of dice health, and judge it."""
