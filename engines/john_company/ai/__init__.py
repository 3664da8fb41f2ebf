"""John Company's computer families.

Each move is appraised as `Gains` for every family and for the Company. The same appraisal picks
a family's own move, foretells a rival's, and prices a deal that binds either.
"""
