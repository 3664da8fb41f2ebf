"""What a move does, in the terms that styles and learned leanings go by."""

from collections.abc import Iterable

from engines.ai.styles import Traits
from engines.core.moves import Move
from engines.pampero.boards import TABS
from engines.pampero.components import Components
from engines.pampero.effects import Cost
from engines.pampero.ids import BANK
from engines.pampero.rules.finance import loans
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Verb


def of_move(state: State, box: Components, move: Move) -> Traits:
    """Most follow from the components alone, and so are worked out once."""
    key = (of_move, len(state.companies), move)
    found: Traits | None = box.memo.get(key)
    if found is None:
        found = box.memo[key] = _describe(state, box, move)
    if "venture_capital" in found and _has_good_credit(state.companies[state.active], box):
        return {**found, "sound_loan": found["venture_capital"]}
    if "export" in found and _is_worth_exporting(state.companies[state.active], box):
        return {**found, "sound_export": found["export"]}
    return found


def of_action(state: State, box: Components, moves: Iterable[Move]) -> Traits:
    """The traits of its moves, without the shares of the deeds that a card did not carry out."""
    traits = (of_move(state, box, move) for move in moves)
    return {name: size for each in traits for name, size in each.items() if size >= 1}


def _has_good_credit(company: Company, box: Components) -> bool:
    """Whether it owes nothing, and has grown enough to have a choice of slots."""
    return not company.loans and len(loans(company, box)) > 1


def _is_worth_exporting(company: Company, box: Components) -> bool:
    """Whether an income has grown as far as the first specialist, since exports pay incomes."""
    return max(company.income.values()) >= min(box.grid.green_columns, default=0)


def _describe(state: State, box: Components, move: Move) -> Traits:
    match move.verb:
        case Verb.PLAY:
            return _of_card(box, move)
        case Verb.BUILD:
            return {move.piece: 1}
        case Verb.FULFIL:
            return {box.contracts[move.piece].kind: 1}
        case Verb.EXPORT:
            return {"export": 1}
        case Verb.BORROW:
            return {"venture_capital": 1}
        case Verb.RETRIEVE_ALL | Verb.TAKE_BATTERY | Verb.CONNECT:
            return {move.verb: 1}
        case Verb.PAY:
            batteries = Cost.read(move.piece).batteries > 0
            return {"pay_batteries": batteries, "pay_rival": move.target != BANK}
        case Verb.MOVE:
            return _of_place(state, box, move.target)
        case Verb.HIRE if move.piece in box.action_cards:
            return {f"hire_{deed}": 1 for deed in box.action_cards[move.piece].deeds}
        case Verb.HIRE:
            return {"hire_scoring": 1}
        case Verb.TAKE_BACK:
            return {f"take_back_{deed}": 1 for deed in box.action_cards[move.piece].deeds}
    return {}


def _of_card(box: Components, play: Move) -> Traits:
    """A card with a choice of deeds has a share of each."""
    card, (row, zone) = box.action_cards[play.piece], TABS[play.target]
    return {
        **{deed: 1 / len(card.deeds) for deed in card.deeds},
        f"{row}_row": 1,
        f"zone_{zone.lower()}": 1,
        "no_deed": not card.deeds,
        "choice_of_deeds": len(card.deeds) > 1,
        "specialist": not card.basic,
    }


def _of_place(state: State, box: Components, place: str) -> Traits:
    side = box.side(len(state.companies))
    if (site := side.sites.get(place)) is None:
        return {"park" if place in side.parking else "utility_area": 1}
    return {
        f"site_in_zone_{box.zones[site.sector].lower()}": 1,
        **{f"{kind}_site": 1 for kind in site.takes},
    }
