"""John Company's computer families.

Each move is appraised as `Gains` for every family and for the Company. The same appraisal picks
a family's own move, foretells a rival's, and prices a deal that binds either.
"""

from engines.john_company.ai.hard import Hard
from engines.john_company.ai.master import Master
from engines.john_company.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
