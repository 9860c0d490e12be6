"""One method for each use of Parlour: load, apply the rules, commit, and only then reply."""
