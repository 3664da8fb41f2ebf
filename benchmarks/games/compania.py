"""Compania: what each character, company, building, investment and sponsor brings."""

from collections.abc import Iterator
from itertools import combinations
from typing import cast

import engines
from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure, print_figures
from benchmarks.schedule import Played, Schedule, play
from engines.ai.bots import Bot
from engines.arena import Series
from engines.compania.ai.traits import HIGH_DIE
from engines.compania.components import Level
from engines.compania.effects import Count, Trigger
from engines.compania.game import GAME
from engines.compania.ids import slot
from engines.compania.layout import CHARACTERS
from engines.compania.rules.counts import count
from engines.compania.state import State
from engines.compania.vocabulary import Account, Happened
from engines.core import internals
from engines.core.chance import Chance
from engines.core.match import Setup, start_at
from engines.core.seats import seats_for

BOX = GAME.components
MIDDLE_ROUND = 5
HOARD = 10


def set_up(series: Series, number: int) -> tuple[engines.Match, list[Bot]]:
    """Hand out characters and companies in rotation, so that no seat's taste colours their means.

    In a solo game, each run of 108 games pairs every company with every character.
    """
    players, companies = len(series.levels), list(BOX.companies)
    lap, first = divmod(number * players, len(companies))
    character = CHARACTERS[(number + lap) % len(CHARACTERS)] if players == 1 else "random"
    options = GAME.info.resolve({"character": character, **series.options})
    chance = Chance(Chance(series.seed + players, number).next_seed())
    levels = [series.levels[(seat - number) % players] for seat in range(players)]
    setup = Setup(GAME, BOX, seats_for(levels), options, chance.seed)
    state = GAME.set_up(BOX, players, options, chance)
    if players > 1:
        Chance(lap).shuffle(companies)
    for seat, player in enumerate(state.players if state.advanced else ()):
        assert player.offer is not None
        player.offer.companies = [companies[(first + seat) % len(companies)]]
    bots = [engines.bot(level, number * players + seat) for seat, level in enumerate(levels)]
    return start_at(setup, state, chance), bots


def used(played: Played) -> Iterator[str]:
    """Each component that did something. An ability with no trigger need only be held."""
    held: dict[tuple[int | None, str], str] = {}
    for event in played.events:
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


def catalogue(played: Played) -> Catalogue:
    advanced = played.state.advanced
    return {
        "tiles": [key for key, tile in BOX.tiles.items() if advanced or not tile.advanced],
        "buildings": [key for key, card in BOX.buildings.items() if advanced or not card.advanced],
        "abilities": [slot(tile, level) for tile in BOX.investments for level in Level],
        "sponsors": list(BOX.sponsors),
        "companies": list(BOX.companies) if advanced else [],
        "characters": list(CHARACTERS) if len(played.seats) == 1 else [],
        "deck": [Happened.RESHUFFLED, Happened.DECK_SHORT, Happened.DECK_SHORT_FOR_ALL],
    }


def figures(played: Played) -> Iterator[Figure]:
    state: State = played.state
    for seat, player in enumerate(state.players):
        if state.solo is not None:
            yield "Score by character", state.solo.character, player.kilogold
        if player.company is not None:
            yield "Score by company", player.company, player.kilogold
        built = [card for stack in player.stacks for card in stack.cards]
        for card in built + player.hand + player.discards:
            yield "Built, of cards seen", BOX.kinds[card], card in built
        bought = {
            (event.facts["origin"], event.facts["level"])
            for event in played.events
            if (event.kind, event.seat) == (Happened.INVESTED, seat)
        }
        for tile in state.investments:
            for level in Level:
                yield "Bought, of seats", slot(tile, level), (tile, level) in bought
    for event in played.events:
        if event.kind == Happened.SPONSOR_PAID:
            yield "Paid by sponsor", str(event.facts["sponsor"]), int(str(event.facts["kilogold"]))


def habits(played: Played, seat: int) -> dict[str, float]:
    state: State = played.state
    faces = [
        face for _, sent in arrivals(played) for cubes in sent.values() if (face := cubes[seat])
    ]
    fleets = [it.players[seat] for it in plannings(played) if it.round == MIDDLE_ROUND]
    return {
        "Trade cards": count(state, BOX, seat, Count.TRANSACTION_CARDS),
        "Area cards": count(state, BOX, seat, Count.AREA_CARDS),
        "Invested": -state.players[seat].accounts.get(Account.INVESTMENTS, 0),
        "Dice placed": len(faces),
        "High dice": sum(face >= HIGH_DIE for face in faces),
        "Fleet in round 5": fleets[0].dice + fleets[0].dice_sum,
    }


def arrivals(played: Played) -> Iterator[tuple[int, dict[str, tuple[int, ...]]]]:
    """Each round, with the cubes that each colour sent to each space."""
    sent: dict[str, tuple[int, ...]] = {}
    rounds: list[dict[str, tuple[int, ...]]] = []
    for event in played.events:
        if event.kind == Happened.REVEALED:
            rounds.append(sent := {})
        elif event.kind == Happened.ARRIVED:
            sent[str(event.facts["space"])] = cast(tuple[int, ...], event.facts["cubes"])
    return enumerate(rounds, 1)


def plannings(played: Played) -> list[State]:
    """The state as each round begins."""
    starts = internals.history_of(played.match).chapters
    return [GAME.state_decoder.decode(it.state) for it in starts if it.chapter]


def variety_figures(played: Played) -> Iterator[Figure]:
    seats = range(len(played.seats))
    for number, sent in arrivals(played):
        plans = [{space: cubes[seat] for space, cubes in sent.items()} for seat in seats]
        for one, other in combinations(plans, 2):
            yield "Two seats place the same dice", "in any round", one == other
            if number == 1:
                yield "Two seats place the same dice", "in round 1", one == other
        crowd = max(
            (sum(bool(cubes[seat]) for seat in seats) for cubes in sent.values()), default=0
        )
        yield "Crowding in a round", "seats at the busiest tile", crowd
        yield "Crowding in a round", "every seat is at one tile", crowd == len(seats)
    for state in plannings(played)[MIDDLE_ROUND - 1 :]:
        for seat, player in enumerate(state.players):
            is_idle = not player.hand and count(state, BOX, seat, Count.RESOURCES) >= HOARD
            yield f"From round {MIDDLE_ROUND}", f"{HOARD} resources and no card", is_idle
    for score in played.result.scores:
        yield "Score", "every seat", score


def variety(schedule: Schedule) -> None:
    """How often seats plan alike, crowd one tile, and sit on resources with nothing to build."""
    figures: list[Figure] = []
    for number in schedule.numbers:
        series = schedule.series(number)
        figures += variety_figures(play(series, number, *series.set_up(number)))
    print_figures(figures)


HOOK = Hook(figures, catalogue, used, set_up, {"variety": variety}, habits=habits)
