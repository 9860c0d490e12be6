"""`parlour grade`: find, build, sandbox, play and report on the programs of a class."""
