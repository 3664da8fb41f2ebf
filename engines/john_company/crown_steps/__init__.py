"""The steps that the Crown plays by the Handbook's procedures, in place of the usual ones."""
