"""The rules, one module to a phase or a type of card."""
