"""The rules, one module for each action or step, in the rulebook's words."""
