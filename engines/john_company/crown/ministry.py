"""The Crown's choices as Prime Minister."""

from collections.abc import Sequence

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.john_company import ids, names
from engines.john_company.common.company import window_taxes
from engines.john_company.common.holdings import is_crown, owner_of, targets_owned, windows_of
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.vocabulary import Favor, Rule, Tie
from engines.john_company.names import Consequence
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

DRAW = Move(Verb.DRAW, ids.DECK)


def select_law(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    drawn = [move for move in moves if move != DRAW]
    if favors := cubes.use(state, Favor.PARLIAMENT_STOP_DRAWING, Favor.PARLIAMENT_DRAW_AGAIN):
        again = favors[0].verb == Favor.PARLIAMENT_DRAW_AGAIN
        return [Deed(DRAW if again else drawn[-1], Rule.FAVOR)]
    again = DRAW in moves and len(drawn) <= ai_cards.face(state, box).splay
    return [Deed(DRAW if again else drawn[-1], Rule.LAW, Tie.SPLAY)]


def law_favors(state: State, meant: Move, moves: Sequence[Move]) -> list[Move]:
    if DRAW not in moves:
        return []
    favor = Favor.PARLIAMENT_STOP_DRAWING if meant == DRAW else Favor.PARLIAMENT_DRAW_AGAIN
    return [Move(favor, moves[-2].piece)]


def policy_score(state: State, box: Components, space: int) -> int:
    """The Crown's affected items less the players', or the other way round for a tax."""
    policy = box.dial.spaces[space]
    per_window = window_taxes(state, policy, added=False)
    *players, own = (
        targets_owned(state, box, family, policy.target)
        + per_window * windows_of(state, box, family)
        for family in range(len(state.families))
    )
    return (own - sum(players)) * (-1 if policy.consequence is Consequence.TAX else 1)


def turn_dial(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    """Choose the Crown's policy. Of the `moves`, the clockwise space comes first."""
    for favor in cubes.use(state, Favor.PARLIAMENT_OTHER_POLICY):
        return [Deed(Move(Verb.TURN_DIAL, target=favor.target), Rule.FAVOR)]
    best = survey.highest(moves, lambda it: policy_score(state, box, ids.number_of(it.target)))
    move = best[0 if ai_cards.is_clockwise(state, box) else -1]
    return [Deed(move, Rule.POLICY, Tie.DIRECTION if len(best) > 1 else None)]


def policy_favors(state: State, meant: Move, moves: Sequence[Move]) -> list[Move]:
    return [Move(Favor.PARLIAMENT_OTHER_POLICY, target=it.target) for it in moves if it != meant]


def swap_markers(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    lowest = {*map(ids.marker, state.power[-2:])}
    swaps = survey.preferring(moves, lambda move: {move.piece, move.target} == lowest)
    return [Deed(swaps[0], Rule.MARKERS)]


def accuse(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    def place(move: Move) -> tuple[int, ...]:
        office = ids.place_of(move.piece)
        region = names.governed_by(office)
        under = (
            office if region is None else names.president_of(str(state.regions[region].presidency))
        )
        return box.offices.index(under), box.offices.index(office)

    if rivals := [it for it in moves if not is_crown(state, ids.number_of(it.piece))]:
        return [Deed(min(rivals, key=place), Rule.IMPEACH)]
    return [Deed(move, Rule.IMPEACH, Tie.CHANCE) for move in moves]


def dismiss(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    own = prompt.facts["holder"] == state.seats
    return [Deed(Move(Verb.NO if own else Verb.YES), Rule.BOARD_OF_CONTROL)]


def oversee(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    own = (it for it in moves if it != PASS and is_crown(state, ids.number_of(it.piece)))
    if not (armies := {ids.place_of(move.piece): move for move in own}):
        return [Deed(PASS, Rule.OVERSIGHT)]
    home, tie = ai_cards.by_arrows(state, box, armies)
    return [Deed(armies[home], Rule.OVERSIGHT, tie)]


def requisition(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    """Choose what the Crown requisitions: the players' pieces, then the Company's, then its own."""

    def owner(move: Move) -> int | None:
        if ids.kind_of(move.piece) == "officer":
            return ids.number_of(move.piece)
        return owner_of(state, ids.name_of(move.piece))

    def home(move: Move) -> str | None:
        place = ids.place_of(move.piece)
        return place if place in box.presidencies else survey.presidency_at(box, place)

    tie, owners = None, [owner(move) for move in moves]
    if players := [it for it in owners if it is not None and not is_crown(state, it)]:
        player, tie = ai_cards.by_button(state, players)
        pool = [move for move in moves if owner(move) == player]
    else:
        pool = survey.preferring(moves, lambda move: owner(move) is None)
    if homes := [it for it in map(home, pool) if it is not None]:
        first, arrows = ai_cards.by_arrows(state, box, homes)
        pool, tie = [move for move in pool if home(move) == first], tie or arrows
    unlike = {ids.name_of(move.piece) in state.fatigued: move for move in pool}
    return [Deed(move, Rule.WAR, tie) for move in unlike.values()]
