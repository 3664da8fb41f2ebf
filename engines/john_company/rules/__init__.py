"""One module for each phase, office or kind of card, in the words of the rulebook."""
