"""Run a stranger's program: confined, on a terminal, and watched."""
