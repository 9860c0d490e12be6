"""The marks as pages, as data and for Gradescope."""
