"""The rule of a success check in sentences, with the faces that the rules give each result."""

from engines.core.wording import counted, listed
from engines.john_company.mechanics.success import faces_for
from engines.john_company.names import Result


def _either(result: Result) -> str:
    return listed(map(str, faces_for(result)), "or")


SUCCESS = _either(Result.SUCCESS)
FAILURE = _either(Result.FAILURE)
CATASTROPHE = _either(Result.CATASTROPHE)

CHECK_RULE = (
    f"The lowest die counts: {SUCCESS} succeeds, {FAILURE} fails, "
    f"and {CATASTROPHE} is a catastrophe."
)
OFFICE_AT_STAKE = f"A check in which every die shows {CATASTROPHE} costs you the office."
FIRM_CHECK_RULE = f"A {SUCCESS} succeeds, and each one improves the firm's initiative."
BID_RULE = f"One roll, and the bid is spent either way. Each {SUCCESS} improves your initiative."


def pool(dice: int, lost: int = 0) -> str:
    """The caption of the dice to be rolled, after those that are `lost` for further regions."""
    caption = f"{counted(dice, 'die|dice')}; a {SUCCESS} succeeds"
    return f"{caption} (−{lost} for regions)" if lost else caption
