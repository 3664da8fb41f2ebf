"""Whether Pampero's component set makes a good game.

    python -m benchmarks.pampero_balance games [--seats normal,normal] [--games N]
    python -m benchmarks.pampero_balance strategies [--games N]
    python -m benchmarks.pampero_balance components [--games N]

`games` plays bots against each other, seats rotated. `strategies` has a manager who always
favours or always shuns one deed play a balanced one. `components` lists what balanced managers
never put to use, over every player count and both time tracks.
"""

import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean, quantiles

from engines.arena import Series, play_out
from engines.core import internals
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


def report_games(levels: Sequence[str], games: int) -> None:
    series, count = Series(GAME.id, levels), len(levels)
    years: Counter[int] = Counter()
    by_entrant, by_place, best = [0.0] * count, [0.0] * max(2, count), []
    scores, held = defaultdict(list), defaultdict(list)
    for number in range(games):
        match, bots = series.set_up(number)
        first_order = list(internals.position_of(match).state.order)
        play_out(match, bots)
        state: State = internals.position_of(match).state
        assert match.result is not None
        years[state.year] += 1
        best.append(max(match.result.scores))
        for entrant in range(count):
            seat = series.seat_of(entrant, number)
            won = (seat in match.result.winners) / max(1, len(match.result.winners))
            by_entrant[entrant] += won / games
            by_place[first_order.index(seat)] += won / games
            scores[entrant].append(match.result.scores[seat])
            if levels[entrant] == levels[0]:
                for name, amount in holdings(state, state.companies[seat]).items():
                    held[name].append(amount)
    print(f"{games} games in {time.process_time():.0f} s of CPU time")
    for entrant, level in enumerate(levels):
        print(f"  {level}: wins {by_entrant[entrant]:.1%}, mean ${fmean(scores[entrant]):.0f}")
    print("  wins by first turn order:", ", ".join(f"{share:.1%}" for share in by_place))
    print("  best score, quartiles:", ", ".join(f"${score:.0f}" for score in quantiles(best)))
    print("  years:", ", ".join(f"{year} in {n}" for year, n in sorted(years.items())))
    for name, amounts in held.items():
        print(
            f"  {levels[0]}'s {name}: {fmean(amounts):.2f}, any in {fmean(map(bool, amounts)):.0%}"
        )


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


def report_strategies(games: int) -> None:
    print(f"Wins against a balanced manager, in {games} games each")
    for name, deeds in STRATEGIES.items():
        shares = []
        for bias in (BIAS, -BIAS):
            wins = 0.0
            for seed in range(games):
                managers = [Manager(EXPERT).choose] * 2
                managers[seed % 2] = Devotee(deeds, bias).choose
                outcome = GAME.outcome(managed(seed, managers), BOX)
                assert outcome is not None
                wins += (seed % 2 in outcome.winners) / len(outcome.winners)
            shares.append(wins / games)
        print(f"  {name}: favoured {shares[0]:.0%}, shunned {shares[1]:.0%}")


def report_components(games: int) -> None:
    used: set[object] = set()
    for seed in range(games):
        events: list[Event] = []
        managers: list[Deputy] = [Manager(EXPERT).choose] * (2 + seed % 3)
        state = managed(seed, managers, events)
        used.update(
            event.facts[USES[Happened(event.kind)]] for event in events if event.kind in USES
        )
        used.update(cell for company in state.companies for cell in company.grid)
        used.update(state.scoring_tiles)
    side = BOX.large_side
    groups = {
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
    for name, keys in groups.items():
        unused = [key for key in keys if key not in used]
        print(f"{name}: {len(keys) - len(unused)} used; never: {', '.join(unused) or 'none'}")


def main() -> None:
    parser = ArgumentParser(description="Measure the balance of Pampero's component set.")
    parser.add_argument("report", choices=("games", "strategies", "components"))
    parser.add_argument("--seats", default="normal,normal")
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    if arguments.report == "games":
        report_games(arguments.seats.split(","), arguments.games)
    elif arguments.report == "strategies":
        report_strategies(arguments.games)
    else:
        report_components(arguments.games)


if __name__ == "__main__":
    main()
