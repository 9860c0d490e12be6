"""Morra Odds and Evens."""
