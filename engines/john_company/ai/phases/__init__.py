"""The appraisal of each question's moves, with one module for each phase or office."""
