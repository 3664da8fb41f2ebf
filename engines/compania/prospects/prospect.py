"""What the planning seat's dice yield if they win their tiles, and what that pays for."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engines.compania.components import Components
from engines.compania.effects import Count
from engines.compania.goods import Goods
from engines.compania.layout import FACES
from engines.compania.prospects.odds import SoloOdds, solo_odds
from engines.compania.prospects.rehearsal import Preference, Rehearsal
from engines.compania.rules import construction, revenue
from engines.compania.rules.counts import count
from engines.compania.state import State
from engines.compania.stocks import stocks
from engines.compania.vocabulary import Remark, Stock, Verb
from engines.core.events import Note, note
from engines.core.game import Game
from engines.core.moves import Move


class Earning(Struct, frozen=True):
    """What a building's revenue would pay, which a roll or a choice may leave open."""

    least: int
    most: int


class Prospect(Struct, frozen=True):
    """It supposes that no rival sends workers, so only the cubes already on a tile oppose it."""

    won: tuple[str, ...]
    """The spaces that it would control, solely or not."""
    controlled: int
    solely: int
    gains: dict[str, int]
    """What it yields however the seat chooses and rolls, by the keys of `Game.stocks`."""
    undecided: tuple[Note, ...]
    """What comes on top of that by a choice or a roll."""
    builds: tuple[str, ...]
    """The cards in hand of which any one could then be built."""
    once_built: dict[str, Earning]
    """Those of them that could still earn in this round, as new buildings."""
    runs: dict[str, Earning]
    """The buildings of which any one could then earn, by their top cards."""
    runs_all: bool
    """Whether a way was found to run all of those in the one round."""
    builds_too: bool
    """Whether a way was found to do that and to pay for any one of `builds` as well."""
    by_choice: tuple[str, ...]
    """Those of `builds` and `runs` that need the right choices."""
    odds: SoloOdds | None


def prospect(game: Game[State, Components], state: State, box: Components) -> Prospect:
    seat, player = state.seat, state.player
    odds = None if state.solo is None else solo_odds(state, box)
    points = 0 if odds is None else odds.points[0]

    def rehearse(preference: Preference) -> Rehearsal:
        return Rehearsal(game, state, box, preference).play(points)

    first = rehearse(Preference())
    plain = [rehearse(Preference(shuns=it)) for it in sorted(first.alternatives)] or [first]
    ends = [rehearsal.state for rehearsal in plain]
    aimed = _aimed(state, ends, box, rehearse) if first.undecided or points else []
    builds = [_builds(end, box, player.hand) for end in (*ends, *aimed)]
    runs = [_runs(end, box) for end in (*ends, *aimed)]
    buildable = tuple(card for card in player.hand if any(card in it for it in builds))
    earnings = {
        top: Earning(min(pays), max(pays))
        for top in (stack.cards[0] for stack in player.stacks)
        if (pays := _payouts(top, runs[: len(ends)]) or _payouts(top, runs))
    }
    always = [{*built, *run} for built, run in zip(builds[: len(ends)], runs, strict=False)]
    again = (Rehearsal(game, end, box, Preference()) for end in ends if earnings)
    after_running = [it.state for it in again if it.runs_all(earnings)]
    still_built = {card for end in after_running for card in _builds(end, box, player.hand)}
    return Prospect(
        won=tuple(space for space, area in first.state.board.items() if seat in area.leaders),
        controlled=min(count(end, box, seat, Count.CONTROLLED) for end in ends),
        solely=min(count(end, box, seat, Count.SOLELY) for end in ends),
        gains=_sure_gains(state, ends, box),
        undecided=tuple(_undecided(plain)),
        builds=buildable,
        once_built=dict(_once_built(game, (*ends, *aimed), box, buildable)),
        runs=earnings,
        runs_all=len(earnings) < 2 or bool(after_running),
        builds_too=not earnings or still_built.issuperset(buildable),
        by_choice=tuple(it for it in (*buildable, *earnings) if any(it not in s for s in always)),
        odds=odds,
    )


def _aimed(
    state: State,
    ends: Sequence[State],
    box: Components,
    rehearse: Callable[[Preference], Rehearsal],
) -> list[State]:
    """Where the choices lead when they aim at each cost that is still out of reach."""
    costs: list[Goods] = [box.cards[card].cost for card in state.player.hand]
    costs += (cost for stack in state.player.stacks for cost in box.totals(stack.cards).costs)
    aimed: list[State] = []
    for cost in dict.fromkeys(costs):
        if all(end.player.shortfall(cost) for end in (*ends, *aimed)):
            aimed.append(rehearse(Preference(cost=cost)).state)
    return aimed


def _once_built(
    game: Game[State, Components], ends: Sequence[State], box: Components, cards: Sequence[str]
) -> Iterator[tuple[str, Earning]]:
    for card in cards:
        able = (end for end in ends if Move(Verb.BUILD, card) in _moves(end, box, [card]))
        built = (Rehearsal(game, end, box, Preference()).build(card) for end in able)
        if pays := _payouts(card, [_runs(it.state, box) for it in built]):
            yield card, Earning(min(pays), max(pays))


def _moves(end: State, box: Components, hand: list[str]) -> list[Move]:
    """The ways to build the cards now in hand: the seat cannot know which it will draw."""
    return construction.moves(replace(end.player, hand=hand), box)


def _builds(end: State, box: Components, hand: list[str]) -> set[str]:
    return {move.piece for move in _moves(end, box, hand)}


def _runs(end: State, box: Components) -> dict[str, tuple[int, ...]]:
    """All that each building that can earn might pay."""
    runs = {}
    for stack in revenue.takeable(end, box, end.seat):
        totals = box.totals(stack.cards)
        pays = revenue.payout(end, box, end.seat, totals)
        runs[stack.cards[0]] = tuple(totals.rate * it for it in FACES) if pays is None else (pays,)
    return runs


def _payouts(top: str, runs: Sequence[dict[str, tuple[int, ...]]]) -> list[int]:
    return [pays for run in runs for pays in run.get(top, ())]


def _sure_gains(state: State, ends: Sequence[State], box: Components) -> dict[str, int]:
    held = Counter(stocks(state, box, state.seat))
    first, *rest = (Counter(stocks(end, box, state.seat)) - held for end in ends)
    for gained in rest:
        first &= gained
    return {key: amount for key, amount in first.items() if key != Stock.STRAY_CUBES}


def _undecided(rehearsals: Sequence[Rehearsal]) -> Iterator[Note]:
    for source in dict.fromkeys(source for it in rehearsals for source in it.undecided):
        first, *rest = (it.undecided.get(source) for it in rehearsals)
        if first is not None and all(notes == first for notes in rest):
            yield from first
        else:
            yield note(Remark.OPEN_VARIES, source=source)
