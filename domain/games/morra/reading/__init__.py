"""Read a recorded dialogue of Morra, and judge it."""
