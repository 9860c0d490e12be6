"""From a recorded dialogue to facts and claims: the part that is the same for every game."""
