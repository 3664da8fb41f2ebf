"""A rating for every move at every prompt."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engines.core.events import Note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import Cost, Count, Market, Zone
from engines.pampero.ids import BANK, argument
from engines.pampero.rival.params import Params
from engines.pampero.rival.plans import Plans
from engines.pampero.rival.worth import Worth
from engines.pampero.rules import scoring, tallies
from engines.pampero.rules.actions import Turn
from engines.pampero.rules.bulldozers import BRING_IN
from engines.pampero.rules.frames import NO_TERMS, terms_in_play
from engines.pampero.state import State
from engines.pampero.vocabulary import Prompt, Verb

Rating = Callable[[Move], float]

TRIFLE = 0.1
"""The gain that is too small to move a bulldozer for."""


class Manager:
    def __init__(self, params: Params) -> None:
        self.params = params

    def rate(
        self, state: State, box: Components, who: int, prompt: Note, moves: Sequence[Move]
    ) -> list[float]:
        """Rate each move, with 0 for declining. Rounded, as Pythons differ in adding floats."""
        rating = RATINGS[prompt.kind](Worth(state, box, who, self.params), prompt)
        decline = Verb.DECLINE
        return [0.0 if move.verb == decline else round(rating(move), 6) for move in moves]

    def choose(
        self, state: State, box: Components, who: int, prompt: Note, moves: Sequence[Move]
    ) -> Move:
        ratings = self.rate(state, box, who, prompt, moves)
        return moves[ratings.index(max(ratings))]


def _turn(worth: Worth, prompt: Note) -> Rating:
    turn = Turn(worth.state, worth.box, worth.who)
    return partial(Plans(worth, turn.checklist).action, turn)


def _deed(worth: Worth, prompt: Note) -> Rating:
    plans, terms = Plans(worth), terms_in_play(worth.state, worth.box)
    if prompt.kind == Prompt.LINK:
        terms = replace(terms, prices=NO_TERMS.prices)
    return lambda move: plans.deed(move, terms)


def _solar(worth: Worth, prompt: Note) -> Rating:
    plans = Plans(worth)
    return lambda move: plans.deed(move, NO_TERMS)


def _payment(worth: Worth, prompt: Note) -> Rating:
    def rating(move: Move) -> float:
        cost = Cost.read(move.piece)
        return -worth.cost(cost) - (move.target != BANK) * worth.fee(cost)

    return rating


def _network(worth: Worth, prompt: Note) -> Rating:
    return lambda move: -worth.cost(worth.box.grid.networks[move.target].cost)


def _spare_network(worth: Worth, prompt: Note) -> Rating:
    """The value of a spare network, which is only what its network tile will score."""
    cost, tile = _network(worth, prompt), worth.interests.of(Count.NETWORK_TILES)
    return lambda move: 0.0 if move.verb == Verb.FREE_WAY else tile + cost(move)


def _first_bonus(worth: Worth, prompt: Note) -> Rating:
    pairs = Plans(worth).bonus_pairs(Zone(str(prompt.facts["zone"])), worth.level)
    return lambda move: pairs[move.piece]


def _second_bonus(worth: Worth, prompt: Note) -> Rating:
    return lambda move: worth.bonus_space(move.piece, worth.level)


def _stow(worth: Worth, prompt: Note) -> Rating:
    """Cover a slot whose tiles are no longer to be had."""
    kinds = [worth.box.bonus_tiles[tile].kind for tile in worth.state.bonus_board.values()]
    return lambda move: -kinds.count(move.target)


def _discard(worth: Worth, prompt: Note) -> Rating:
    """Deny the other company what it would like best."""
    other = Worth(worth.state, worth.box, 1 - worth.who, worth.params)
    level = min(other.level + 1, len(worth.box.grid.towers))
    return lambda move: other.bonus_space(move.piece, level)


def _bulldozer(worth: Worth, prompt: Note) -> Rating:
    plans, must_move = Plans(worth), prompt.kind == Prompt.CLEAR_SITE

    def rating(move: Move) -> float:
        if move.piece == BRING_IN.piece:
            return 1.0
        origin = argument(move.piece)
        if must_move:
            return plans.place(move.target, origin)
        return plans.place(move.target, origin) - plans.place(origin, origin) - TRIFLE

    return rating


def _connection(worth: Worth, prompt: Note) -> Rating:
    tiles = worth.box.connection_tiles
    return lambda move: worth.effect(tiles[move.piece].effects[move.amount], worth.level)


def _advance(worth: Worth, prompt: Note) -> Rating:
    return lambda move: worth.steps((Market(move.piece),), worth.level)


def _specialist(worth: Worth, prompt: Note) -> Rating:
    actions = worth.box.action_cards
    return lambda m: (worth.action_card if m.piece in actions else worth.scoring_card)(m.piece)


def _take_back(worth: Worth, prompt: Note) -> Rating:
    return lambda move: worth.usefulness(worth.box.action_cards[move.piece])


def _crown(worth: Worth, prompt: Note) -> Rating:
    state, box, who = worth.state, worth.box, worth.who

    def rating(move: Move) -> float:
        crown, gain = box.scoring_cards[move.piece].awards[move.amount], 0.0
        for criterion in scoring.criteria(state, box, state.scorings):
            if criterion.majority and criterion.award.per is not None:
                counts, _ = scoring.evaluate(state, box, criterion)
                own = counts.pop(who)
                raised = own + tallies.crown_value(crown, criterion.award.per)
                won = own <= max(counts) < raised
                denied = own < max(counts) <= raised and counts.count(max(counts)) == 1
                swing = won + denied / len(counts)
                gain += swing * tallies.reward(worth.company, box, criterion.award)
        return gain * worth.params.scoring - worth.scoring_card(move.piece) - 1

    return rating


def _score(worth: Worth, prompt: Note) -> Rating:
    payouts = scoring.card_payouts(worth.state, worth.box, worth.who)
    if worth.state.scorings == scoring.FINAL:
        return payouts.__getitem__
    return lambda move: worth.money(payouts[move]) - worth.scoring_card(move.piece)


RATINGS: dict[str, Callable[[Worth, Note], Rating]] = {
    Prompt.TURN: _turn,
    Prompt.DEED: _deed,
    Prompt.PRICE: _payment,
    Prompt.CONTRACT_COST: _payment,
    Prompt.NETWORK: _network,
    Prompt.SPARE_NETWORK: _spare_network,
    Prompt.LINK: _deed,
    Prompt.SOLAR: _solar,
    Prompt.FIRST_BONUS: _first_bonus,
    Prompt.SECOND_BONUS: _second_bonus,
    Prompt.STOW: _stow,
    Prompt.DISCARD: _discard,
    Prompt.BULLDOZER: _bulldozer,
    Prompt.CLEAR_SITE: _bulldozer,
    Prompt.CONNECTION: _connection,
    Prompt.ADVANCE: _advance,
    Prompt.SPECIALIST: _specialist,
    Prompt.TAKE_BACK: _take_back,
    Prompt.CROWN: _crown,
    Prompt.SCORE: _score,
}
