"""Pampero: what a company ends with, and which strategies and components pay."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure, print_coverage
from benchmarks.schedule import Played, Schedule
from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.moves import Move
from engines.pampero.ai.params import EXPERT
from engines.pampero.ai.playout import Playout
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Zone
from engines.pampero.game import GAME
from engines.pampero.rival.choices import Manager
from engines.pampero.rules.table import Deputy
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Happened, Verb

BOX = GAME.components
BIAS = 12
STRATEGIES = {
    "towers": (Deed.TOWER,),
    "wind farms": (Deed.WIND_FARM,),
    "standard contracts": (Deed.STANDARD,),
    "remote and solar": (Deed.REMOTE, Deed.SOLAR),
    "exports": (Deed.EXPORT,),
    "loans": (Deed.VENTURE_CAPITAL,),
}
USES = {
    Happened.PLAYED: "card",
    Happened.SPECIALIST_SCORED: "card",
    Happened.CROWNED: "card",
    Happened.EXPORTED: "card",
    Happened.FULFILLED: "tile",
    Happened.ACTIVATED: "tile",
    Happened.BONUS_TAKEN: "tile",
    Happened.SELECTED: "space",
    Happened.CONNECTED: "network",
    Happened.BORROWED: "slot",
    Happened.BUILT: "site",
    Happened.BULLDOZER_MOVED: "place",
}


def holdings(state: State, company: Company) -> dict[str, int]:
    tiles = [BOX.contracts[tile] for tile in company.grid.values()]
    sites = BOX.side(len(state.companies)).sites
    built = [BOX.zones[sites[site].sector] for site in company.towers + company.wind_farms]
    return {
        "towers": company.level,
        "wind farms": len(company.wind_farms),
        "buildings in zone C": built.count(Zone.C),
        **{f"zone {zone} contracts": sum(tile.zone is zone for tile in tiles) for zone in Zone},
        "remote contracts": sum(tile.kind is Deed.REMOTE for tile in tiles),
        "solar contracts": sum(tile.kind is Deed.SOLAR for tile in tiles),
        "exports": len(company.exports),
        "loans": len(company.loans),
    }


def figures(played: Played) -> Iterator[Figure]:
    state: State = played.state
    yield "Games by length", f"{state.year} years", 1
    for seat, level in enumerate(played.levels):
        yield (
            "Wins by first turn order",
            f"{played.opening.order.index(seat) + 1}",
            played.win(seat),
        )
        for name, amount in holdings(state, state.companies[seat]).items():
            yield f"At the end, {level} has", name, amount


def components(companies: int) -> Catalogue:
    side = BOX.side(companies)
    return {
        "action cards": list(BOX.action_cards),
        "scoring cards": list(BOX.scoring_cards),
        "market cards": list(BOX.market_cards),
        "contracts": list(BOX.contracts),
        "connection tiles": list(BOX.connection_tiles),
        "bonus tiles": list(BOX.bonus_tiles),
        "printed bonuses": list(BOX.bonus_spaces),
        "scoring tiles": [key for key, tile in BOX.scoring_tiles.items() if not tile.introductory],
        "grid": [*BOX.grid.cells, *BOX.grid.networks, *BOX.grid.loans],
        "map": [*(key for key, site in side.sites.items() if not site.start), *side.parking],
    }


def uses(state: State, events: Iterable[Event]) -> Iterator[str]:
    yield from (str(it.facts[USES[Happened(it.kind)]]) for it in events if it.kind in USES)
    yield from (cell for company in state.companies for cell in company.grid)
    yield from state.scoring_tiles


class Devotee(Manager):
    """Rates every card whose first deed is one of these higher, or lower."""

    def __init__(self, deeds: Sequence[Deed], bias: float) -> None:
        super().__init__(EXPERT)
        self.deeds, self.bias = [(deed,) for deed in deeds], bias

    def rate(
        self, state: State, box: Components, who: int, prompt: Note, moves: Sequence[Move]
    ) -> list[float]:
        def favoured(move: Move) -> bool:
            return move.verb == Verb.PLAY and box.action_cards[move.piece].deeds[:1] in self.deeds

        ratings = super().rate(state, box, who, prompt, moves)
        return [r + self.bias * favoured(move) for r, move in zip(ratings, moves, strict=True)]


def managed(seed: int, managers: Sequence[Deputy], events: list[Event] | None = None) -> State:
    chance = Chance(seed)
    options = GAME.info.resolve({"longer_game": seed % 4 == 0} if events is not None else {})
    state = GAME.set_up(BOX, len(managers), options, chance)
    return Playout(state, BOX, chance, dict(enumerate(managers)), events).finish()


def strategies(schedule: Schedule) -> None:
    """A manager who always favours or always shuns one deed plays a balanced one."""
    print(f"Wins against a balanced manager, in {len(schedule.numbers)} games each")
    for name, deeds in STRATEGIES.items():
        favoured, shunned = (
            fmean(win_of(Devotee(deeds, bias), seed) for seed in schedule.numbers)
            for bias in (BIAS, -BIAS)
        )
        print(f"  {name}: favoured {favoured:.0%}, shunned {shunned:.0%}")


def win_of(devotee: Devotee, seed: int) -> float:
    managers = [Manager(EXPERT).choose] * 2
    managers[seed % 2] = devotee.choose
    outcome = GAME.outcome(managed(seed, managers), BOX)
    assert outcome is not None
    return (seed % 2 in outcome.winners) / len(outcome.winners)


def rival_games(schedule: Schedule) -> None:
    """What the rival's way of playing never uses, with two to four seats and both time tracks."""
    used: set[str] = set()
    for seed in schedule.numbers:
        events: list[Event] = []
        used.update(uses(managed(seed, [Manager(EXPERT).choose] * (2 + seed % 3), events), events))
    print_coverage(components(4), used)


HOOK = Hook(
    figures,
    lambda played: components(len(played.state.companies)),
    lambda played: uses(played.state, played.events),
    balance_studies={"strategies": strategies},
    coverage_studies={"rival": rival_games},
)
