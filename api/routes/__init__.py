"""The routes. Each parses, calls and returns."""
