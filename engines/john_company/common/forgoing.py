"""What a preview says of passing or finishing, which changes no stock."""

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import Table
from engines.john_company.vocabulary import Prompt, Verb

EXTRAS = (Prompt.SECOND_ACTION, Prompt.EXTRA_WRITER, Prompt.EXTRA_ACTION)
POSTS = (
    Prompt.ALLOCATE,
    Prompt.BORROW,
    Prompt.DIRECT,
    Prompt.GOVERN,
    Prompt.SHIPPING,
    Prompt.MILITARY,
    Prompt.PRESIDE,
    Prompt.COMMAND,
    Prompt.ADMINISTER,
    Prompt.CHINA,
)
FORGONE: dict[str, Foretold] = {
    **dict.fromkeys(EXTRAS, Foretold.NO_EXTRA_ACTION),
    **dict.fromkeys(POSTS, Foretold.POST_DONE),
    **{it: Foretold.NO_INTERRUPTION for it in Prompt if it.startswith(("before", "after"))},
    Prompt.OVERSIGHT: Foretold.COMMANDERS_STAY,
    FirmPrompt.INVEST: Foretold.INVESTING_DONE,
    CrownPrompt.CROWN_STOP: Foretold.NO_FAVOR,
}


def foretell_forgoing(table: Table, prompt: Note, move: Move) -> None:
    """Say so only of the move that is previewed, and not of a pause that it goes on through."""
    is_first = table.foretold == [] and not table.events
    if is_first and move.verb in (PASS.verb, Verb.FINISH) and prompt.kind in FORGONE:
        table.foretell(FORGONE[prompt.kind])
