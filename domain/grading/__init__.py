"""Judging other programs by the same rules that play the games."""
