"""One store, whose SQL is written once, over a thin driver for each database."""
