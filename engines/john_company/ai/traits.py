"""What a move is like, for the styles and for the leanings that `master` has learned."""

from engines.ai.styles import Traits
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.names import Action
from engines.john_company.vocabulary import Verb

COMPANY = "company"
"""Each pound that a move should bring the Company. It shifts a family's loyalty."""
OF_VERB: dict[str, str] = {
    Action.ENLIST_WRITER: "writers",
    Action.ENLIST_OFFICER: "officers",
    Action.PURCHASE_LUXURY: "luxuries",
    Action.PURCHASE_SHIPYARD: "shipyards",
    Action.PURCHASE_WORKSHOP: "workshops",
    Action.SEEK_SHARE: "shares",
    Verb.DEPLOY: "deploys",
    Verb.DRAW: "laws_drawn",
    FirmVerb.FORM: "firms",
}


def traits_of(box: Components, family: int, move: Move) -> Traits:
    if move.verb in OF_VERB:
        return {OF_VERB[move.verb]: 1}
    match move.verb:
        case Verb.RETIRE:
            return {"retirements": 1, "prize_points": box.prizes[ids.number_of(move.target)].vp}
        case Verb.TAKE:
            return {_kind_of_card(box, move.piece): 1}
        case Verb.HIRE if ids.number_of(move.piece) == family:
            return {"nepotism": 1}
        case Verb.PAY_DIVIDENDS:
            return {"dividends": move.amount}
        case Verb.VOTE_FOR | Verb.VOTE_AGAINST if move.piece == ids.CASH:
            return {"votes_bought": move.amount}
    return {}


def _kind_of_card(box: Components, piece: str) -> str:
    if ids.kind_of(piece) != "card":
        return "facedown_cards"
    return "spouses" if ids.name_of(piece) in box.spouses else "prestige_enterprises"
