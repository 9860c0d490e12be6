"""From what a caller sent to a model, or to an error that says what is allowed."""
