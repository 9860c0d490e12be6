"""Measure Parlour on loopback. Run with scripts/benchmark."""
