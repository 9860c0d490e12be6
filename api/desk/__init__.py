"""`parlour mark`: one grading folder, served to its teacher. Its routes may change at any time."""
