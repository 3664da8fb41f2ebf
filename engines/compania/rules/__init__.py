"""The rules, one module for each phase or action, in the rulebook's order and words."""
