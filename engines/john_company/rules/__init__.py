"""The sequence of play and its phases, in the words of the rulebook. `steps` lists them all."""
