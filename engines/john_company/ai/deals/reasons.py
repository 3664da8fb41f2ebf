"""The reason that a family gives with an offer or an answer."""

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company.ai.valuation.gains import Gains
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Reason


def say(outlook: Outlook, question: Question, deal: Deal | None, verb: str, gains: Gains) -> Move:
    """The question's move of that verb whose reason weighs most in the deal's gains."""
    reason = Reason.HELPS_COMPANY if gains.company > 1 else Reason.HELPS_FAMILY
    return Move(verb, reason) if Move(verb, reason) in question.moves else Move(verb)
