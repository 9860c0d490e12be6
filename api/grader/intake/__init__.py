"""Find the submissions in a class, and take in their files."""
