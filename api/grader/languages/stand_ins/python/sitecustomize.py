"""Loaded before a student's program, to put the stand-ins in place."""

import os
import sys

import parlour_chance  # type: ignore[import-not-found]  # noqa: F401
import parlour_clock  # type: ignore[import-not-found]  # noqa: F401

# Last, so that a library that is installed or handed in comes first.
sys.path.append(os.path.join(os.path.dirname(__file__), "libraries"))  # noqa: PTH118, PTH120
