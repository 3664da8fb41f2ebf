"""The rules, in the order and the words of the rulebook."""
