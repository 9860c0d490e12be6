"""Dice health."""
