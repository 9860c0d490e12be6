"""What one submission may use. docs/submissions.md states those that a marker may meet."""

MEGABYTE = 1024 * 1024

PATIENCE_SECONDS = 10.0
"""For one answer, unless `--patience` says otherwise."""
TIMES_IDLE = 3
"""How often a program may use up its patience doing nothing, before its play is given up."""
PATIENCES_IN_ALL = 4
"""A program's play ends once it has worked or slept for this many times the patience."""
BUILD_SECONDS = 60.0
SUBMISSION_SECONDS = 900
"""For building, playing and judging together. Play ends a little before it."""

MEMORY_BYTES = 1024 * MEGABYTE
PROCESSES = 32
THREADS = 512
"""The kernel sees to this one, unless the grader is root or Linux is older than 5.14."""
OUTPUT_BYTES = 250_000
"""In reply to one answer."""
WRITTEN_BYTES = 128 * MEGABYTE
"""For each file that a run writes, and under the sandbox for each folder that it can write to."""

SUBMISSION_BYTES = 100 * MEGABYTE
SUBMISSION_FILES = 5_000
CLASS_BYTES = 4096 * MEGABYTE
CLASS_FILES = 200_000
ARCHIVE_DEPTH = 3
FOLDER_DEPTH = 64
"""In a zip. Python cannot remove a tree that is deeper than its stack."""
PROGRAMS = 40
"""The most that are played of one submission."""
TEXT_BYTES = 20 * MEGABYTE
"""A larger notebook or text file is not looked into."""
FEWEST_FREE_BYTES = MEGABYTE
"""With less room than this in the temporary folder, a failure is not the program's fault."""
