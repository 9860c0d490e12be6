"""Rooms, in which two people play each other. The other seat supplies what chance would draw."""
