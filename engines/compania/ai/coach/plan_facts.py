"""What the rules say of a plan: what it brings if it wins its tiles, and what is at risk."""

from collections.abc import Iterator, Mapping

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach.steps import Words, the, tiles_at
from engines.compania.game import GAME
from engines.compania.goods import RESOURCES
from engines.compania.layout import FACES, SPACES
from engines.compania.prospects.odds import SoloOdds
from engines.compania.prospects.prospect import Prospect, prospect
from engines.compania.rules.planning import allowance
from engines.compania.state import State
from engines.compania.vocabulary import Die, Stock
from engines.compania.wording import describe
from engines.core.wording import counted, listed

MOST_NAMED, MOST_GAINS = 2, 4
DISCOUNTS: dict[str, str] = {
    Stock.BUILD_DISCOUNT: "cheaper builds",
    Stock.REVENUE_DISCOUNT: "cheaper transactions",
}


def effects(words: Words, state: State) -> Iterator[str]:
    ledger = state.player.ledger
    _, workers = allowance(state, words.components, state.seat, Die.OWN)
    sent = sum(ledger.plan.values())
    yield f"It sends {sent} of your {workers} workers, on {counted(len(ledger.plan), 'die|dice')}."
    if ledger.subsidiary_plan:
        yield f"Your subsidiary contests {tiles_at(words, state, sorted(ledger.subsidiary_plan))}."


def facts(words: Words, state: State) -> Iterator[Fact]:
    """The `state` has the seat's dice placed."""
    hoped = prospect(GAME, state, words.components)
    yield _yield(words, state, hoped)
    if hoped.odds is None:
        yield from _contests(words, state, hoped)
    else:
        yield from _sabotage(words, state, hoped.odds)
    yield from _company(words, hoped)


def _yield(words: Words, state: State, hoped: Prospect) -> Fact:
    if not hoped.won:
        return Fact("It can control no tile.", Tone.BAD)
    gains = _gains(words, hoped.gains)
    gains = gains or [counted(hoped.controlled, "controlled area")]
    said = f"Uncontested, it brings {listed(gains)}."
    if sources := dict.fromkeys(str(it.facts["source"]) for it in hoped.undecided):
        names = ("the " * (it in words.components.tiles) + words.source(it) for it in sources)
        said += f" You also choose or roll for a reward from {listed(names)}."
    return Fact(said)


def _gains(words: Words, stocks: Mapping[str, int]) -> list[str]:
    """A long list gives its resources as one figure."""
    said = {key: words.stock(key, amount) for key, amount in stocks.items()}
    said |= {key: short for key, short in DISCOUNTS.items() if key in stocks}
    kinds = [it for it in RESOURCES if it in stocks]
    if len(said) <= MOST_GAINS or len(kinds) < 2:
        return list(said.values())
    total = counted(sum(stocks[it] for it in kinds), "resource")
    return [total, *(text for key, text in said.items() if key not in kinds)]


def _company(words: Words, hoped: Prospect) -> Iterator[Fact]:
    can = []
    if hoped.runs:
        earnings = hoped.runs.values()
        if hoped.runs_all:
            least, most = sum(it.least for it in earnings), sum(it.most for it in earnings)
            can.append(f"earn {describe.span(least, most)} Kilogold")
        else:
            can.append(f"run some of {counted(len(hoped.runs), 'building')}")
    if hoped.builds:
        names = dict.fromkeys(map(words.card, hoped.builds))
        if len(names) > MOST_NAMED:
            can.append(f"build any one of {len(hoped.builds)} cards")
        else:
            can.append(f"build {the(names, 'card', 'or')}")
    if can:
        deeds = listed(can, "and" if hoped.builds_too else "or")
        way = " and make the right choices" * bool(hoped.by_choice)
        yield Fact(f"If you win these tiles{way}, you could {deeds}.")


def _contests(words: Words, state: State, hoped: Prospect) -> Iterator[Fact]:
    plan = state.player.ledger.plan
    if lost := [space for space in plan if space not in hoped.won]:
        tiles = tiles_at(words, state, lost)
        yield Fact(f"The cubes already there outnumber yours at {tiles}.", Tone.BAD)
    elif needs := {it: need for it in plan if (need := _workers_to_take(words, state, it))}:
        fewest = min(needs.values())
        spaces = [space for space in SPACES if needs.get(space) == fewest]
        place = f"space {listed(spaces, 'or')}"
        if len(spaces) <= MOST_NAMED:
            place = the((words.tile(state.board[it].tile) for it in spaces), "tile", "or")
        workers = counted(fewest, "worker")
        yield Fact(f"A rival who sends {workers} to {place} takes it from you.", Tone.BAD)


def _workers_to_take(words: Words, state: State, space: str) -> int | None:
    """The fewest with which some rival has more cubes there than the seat, if any can."""
    cubes, seat = state.board[space].cubes, state.seat
    own, needs = cubes[seat] + state.player.ledger.plan[space], []
    for rival in range(len(state.players)):
        _, workers = allowance(state, words.components, rival, Die.OWN)
        if rival != seat and own + 1 - cubes[rival] <= min(workers, FACES[-1]):
            needs.append(own + 1 - cubes[rival])
    return min(needs, default=None)


def _sabotage(words: Words, state: State, odds: SoloOdds) -> Iterator[Fact]:
    lost = {it: odds.tiles[it][face].lost for it, face in state.player.ledger.plan.items()}
    points = f"{describe.span(*odds.points)} solo point{'s' * (odds.points != (1, 1))}"
    if worst := max(lost.values(), default=0):
        spaces = [space for space in lost if lost[space] == worst]
        tiles = tiles_at(words, state, sorted(spaces))
        each = "each of " * (len(spaces) > 1)
        said = f"Saboteurs take {each}{tiles} on {counted(worst, 'roll')} in {len(FACES)}"
        if worst == len(FACES):
            said = f"You are sure to lose {tiles}, where your cubes will stay"
        yield Fact(f"{said}. You get {points}.", Tone.BAD)
    elif lost:
        yield Fact(f"No roll of the saboteurs beats any of these dice. You get {points}.")
