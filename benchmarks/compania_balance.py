"""How Compania's stand-in values play out among computer seats, by default `normal` ones.

    python -m benchmarks.compania_balance [--players N] [--advanced] [--games N] [--first N]
                                          [--level LEVEL]

Characters and companies are handed out in rotation, so that no seat's taste colours their means.
The last lines name each component that never took effect.
"""

import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

import engines
from engines.arena import play_out
from engines.compania.components import Level
from engines.compania.effects import Trigger
from engines.compania.game import GAME
from engines.compania.ids import slot
from engines.compania.layout import CHARACTERS
from engines.compania.state import State
from engines.compania.vocabulary import Happened
from engines.core import internals
from engines.core.chance import Chance
from engines.core.match import Setup, start_at
from engines.core.seats import seats_for

BOX = GAME.components


def set_up(number: int, players: int, advanced: bool) -> engines.Match:
    """In a solo game, each run of 108 games pairs every company with every character."""
    companies = list(BOX.companies)
    lap, first = divmod(number * players, len(companies))
    character = CHARACTERS[(number + lap) % len(CHARACTERS)] if players == 1 else "random"
    options = GAME.info.resolve({"advanced": advanced, "character": character})
    chance = Chance(Chance(players, number).next_seed())
    setup = Setup(GAME, BOX, seats_for(["normal"] * players), options, chance.seed)
    state = GAME.set_up(BOX, players, options, chance)
    if players > 1:
        Chance(lap).shuffle(companies)
    for seat, player in enumerate(state.players if advanced else ()):
        assert player.offer is not None
        player.offer.companies = [companies[(first + seat) % len(companies)]]
    return start_at(setup, state, chance)


def effects_in(match: engines.Match) -> Iterator[str]:
    """Each component that did something. An ability with no trigger need only be held."""
    held: dict[tuple[int | None, str], str] = {}
    for event in internals.history_of(match).events:
        facts = {name: str(fact) for name, fact in event.facts.items()}
        match event.kind:
            case Happened.USED:
                yield facts["tile"]
            case Happened.BUILT | Happened.EXTENDED if not BOX.cards[facts["card"]].revenue:
                yield BOX.kinds[facts["card"]]
            case Happened.EARNED:
                yield BOX.kinds[facts["card"]]
            case Happened.CHARACTER_USED:
                yield facts["character"]
            case Happened.SPONSOR_PAID if event.facts["kilogold"]:
                yield facts["sponsor"]
            case Happened.FOUNDED:
                if not any(isinstance(e, Trigger) for e in BOX.companies[facts["company"]].effects):
                    yield facts["company"]
            case Happened.INVESTED:
                tile, level = facts["origin"], Level(facts["level"])
                held[event.seat, tile] = slot(tile, level)
                if not isinstance(BOX.investments[tile].abilities[level].effect, Trigger):
                    yield slot(tile, level)
            case Happened.RESHUFFLED | Happened.DECK_SHORT | Happened.DECK_SHORT_FOR_ALL:
                yield event.kind
            case Happened.ABILITY:
                yield held.get((event.seat, facts["origin"]), facts["origin"])


def in_the_box(players: int, advanced: bool) -> dict[str, list[str]]:
    return {
        "tiles": [key for key, tile in BOX.tiles.items() if advanced or not tile.advanced],
        "buildings": [key for key, card in BOX.buildings.items() if advanced or not card.advanced],
        "abilities": [slot(tile, level) for tile in BOX.investments for level in Level],
        "sponsors": list(BOX.sponsors),
        "companies": list(BOX.companies) if advanced else [],
        "characters": list(CHARACTERS) if players == 1 else [],
        "deck": [Happened.RESHUFFLED, Happened.DECK_SHORT, Happened.DECK_SHORT_FOR_ALL],
    }


def samples() -> dict[str, dict[str, list[float]]]:
    return defaultdict(lambda: defaultdict(list))


@dataclass
class Tally:
    scores: list[int] = field(default_factory=list)
    wins: int = 0
    figures: dict[str, dict[str, list[float]]] = field(default_factory=samples)
    """For each heading of the report, the samples of each component."""
    fired: Counter[str] = field(default_factory=Counter)

    def add(self, match: engines.Match) -> None:
        state: State = internals.position_of(match).state
        history, result, figures = internals.history_of(match), match.result, self.figures
        assert result is not None
        self.scores += result.scores
        self.wins += bool(result.winners)
        self.fired.update(effects_in(match))
        for seat, player in enumerate(state.players):
            if state.solo is not None:
                figures["Score by character"][state.solo.character].append(player.kilogold)
            if player.company is not None:
                figures["Score by company"][player.company].append(player.kilogold)
            built = [card for stack in player.stacks for card in stack.cards]
            for card in built + player.hand + player.discards:
                figures["Built, % of cards seen"][BOX.kinds[card]].append(100 * (card in built))
            bought = {
                (event.facts["origin"], event.facts["level"])
                for event in history.events
                if (event.kind, event.seat) == (Happened.INVESTED, seat)
            }
            for tile in state.investments:
                for level in Level:
                    share = 100 * ((tile, level) in bought)
                    figures["Bought, % of seats"][slot(tile, level)].append(share)
        for event in history.events:
            if event.kind == Happened.SPONSOR_PAID:
                paid = int(str(event.facts["kilogold"]))
                figures["Paid by sponsor"][str(event.facts["sponsor"])].append(paid)


def mean_and_error(numbers: list[float] | list[int]) -> str:
    error = stdev(numbers) / sqrt(len(numbers)) if len(numbers) > 1 else 0
    return f"{fmean(numbers):.0f}±{error:.0f}"


def main() -> None:
    parser = ArgumentParser(description="Measure the balance of Compania's components.")
    parser.add_argument("--players", type=int, default=1, choices=GAME.info.player_counts)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--games", type=int, default=216)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--level", default="normal", choices=("random", "easy", "normal"))
    arguments = parser.parse_args()
    players, games, tally = arguments.players, arguments.games, Tally()
    for number in range(arguments.first, arguments.first + games):
        match = set_up(number, players, arguments.advanced)
        seeds = range(number * players, (number + 1) * players)
        play_out(match, [engines.bot(arguments.level, seed) for seed in seeds])
        tally.add(match)
    print(f"{games} games in {time.process_time():.0f} s of CPU time. ± is one standard error.")
    print(f"Mean score: {mean_and_error(tally.scores)}")
    if players == 1:
        print(f"Target beaten: {tally.wins / games:.1%}")
    for heading, by_key in tally.figures.items():
        ranked = sorted(by_key.items(), key=lambda item: -fmean(item[1]))
        print(f"\n{heading}: " + ", ".join(f"{key} {mean_and_error(n)}" for key, n in ranked))
    print("\nNever fired:")
    for kind, keys in in_the_box(players, arguments.advanced).items():
        print(f"  {kind}: {', '.join(key for key in keys if not tally.fired[key]) or 'none'}")


if __name__ == "__main__":
    main()
