"""Pampero: what a company ends with, and which strategies and components pay."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from statistics import fmean

from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure, print_coverage
from benchmarks.schedule import Played, Schedule
from engines.ai.styles import Leanings
from engines.core.chance import Chance
from engines.core.events import Event
from engines.core.runner import Runner
from engines.core.table import Table
from engines.pampero.ai.endgame import result
from engines.pampero.ai.heuristic import MANAGER, ratings
from engines.pampero.effects import Deed, Zone
from engines.pampero.game import GAME
from engines.pampero.rival.choices import Manager
from engines.pampero.rival.strengths import RIVALS
from engines.pampero.state import Company, State, Strength
from engines.pampero.vocabulary import Happened

BOX = GAME.components
BIAS = 12
EARLY_YEARS = 3
STRATEGIES = {
    "towers": ("tower",),
    "wind farms": ("wind_farm",),
    "standard contracts": ("standard",),
    "remote and solar": ("remote", "solar"),
    "exports": ("export",),
    "loans": ("venture_capital",),
    "zone C": ("zone_c", "site_in_zone_c"),
}
"""The traits of each."""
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


def managed(
    seed: int, manager: Manager, leanings: Sequence[Leanings], events: list[Event] | None = None
) -> State:
    """The end of a game that the manager plays in every seat, with that seat's leanings."""
    chance = Chance(seed)
    options = GAME.info.resolve({"longer_game": seed % 4 == 0} if events is not None else {})
    table = Table(GAME, BOX, GAME.set_up(BOX, len(leanings), options, chance), chance)
    table.events = events
    runner = Runner(table)
    return runner.run(lambda it: next(iter(ratings(manager, runner, leanings[it.seat]))))


def strategies(schedule: Schedule) -> None:
    """A manager who always favours or always shuns one strategy plays a balanced one."""
    print(f"Wins against a balanced manager, in {len(schedule.numbers)} games each")
    for name, traits in STRATEGIES.items():
        favoured, shunned = (
            fmean(win_of(dict.fromkeys(traits, bias), number) for number in schedule.numbers)
            for bias in (BIAS, -BIAS)
        )
        print(f"  {name}: favoured {favoured:.0%}, shunned {shunned:.0%}")


def win_of(leanings: Leanings, number: int) -> float:
    """Each deal is played from both seats."""
    deal, seat = divmod(number, 2)
    seats = [leanings, {}] if seat == 0 else [{}, leanings]
    return result(managed(deal, MANAGER, seats), seat).share


def rival_games(schedule: Schedule) -> None:
    """What the regular rival never uses, with two to four seats and both time tracks."""
    used, manager = set[str](), RIVALS[Strength.REGULAR]
    for seed in schedule.numbers:
        events: list[Event] = []
        used.update(uses(managed(seed, manager, [{}] * (2 + seed % 3), events), events))
    print_coverage(components(4), used)


def habits(played: Played, seat: int) -> dict[str, float]:
    company = played.state.companies[seat]
    held = holdings(played.state, company)
    years = accumulate(event.kind == Happened.YEAR_BEGAN for event in played.events)
    early = [
        event.facts["building"]
        for event, year in zip(played.events, years, strict=True)
        if event.kind == Happened.BUILT and event.seat == seat and year <= EARLY_YEARS
    ]
    return {
        "Wind farms": held["wind farms"],
        "Exports": held["exports"],
        "Towers": held["towers"],
        "Early towers": early.count(Deed.TOWER),
        "Remote and solar": held["remote contracts"] + held["solar contracts"],
        "Loans": held["loans"],
    }


HOOK = Hook(
    figures,
    lambda played: components(len(played.state.companies)),
    lambda played: uses(played.state, played.events),
    balance_studies={"strategies": strategies},
    coverage_studies={"rival": rival_games},
    habits=habits,
)
