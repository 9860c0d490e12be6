"""What was seen of each submission, and the marks that follow from it."""
