"""John Company: the Company's fate, deals and firms, and games against the Crown."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import engines
from benchmarks.games.john_company import deals, person, pump
from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure, print_coverage, print_figures
from benchmarks.schedule import Played, Schedule
from engines.ai.trials import audited_game
from engines.core import internals
from engines.core.chance import Chance
from engines.core.moves import PASS
from engines.john_company import ids
from engines.john_company.common.company import has_failed
from engines.john_company.crown.vocabulary import CrownPrompt, Favor, Level, Rule
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.foresight.crown_stops import is_affected
from engines.john_company.game import GAME
from engines.john_company.names import (
    SCENARIOS,
    Action,
    Blackmail,
    Enterprise,
    Law,
    Phase,
    Promise,
    Spouse,
)
from engines.john_company.vocabulary import Happened, Verb

BOX = GAME.components
COUNTED = {
    "deals struck": (Verb.ACCEPT,),
    "counter-offers": (Verb.COUNTER,),
    "firms formed": (FirmVerb.FORM,),
    "firms dissolved": (FirmVerb.DISSOLVE,),
    "investments": (FirmVerb.INVEST,),
    "favors asked": tuple(Favor),
}


def figures(played: Played) -> Iterator[Figure]:
    yield "A game", "the Company survives", not has_failed(played.state)
    yield "A game", "ends deregulated", Law.DEREGULATION in played.state.laws
    yield "A game", "deals opened", sum(it.kind == Happened.DEAL_OPENED for it in played.events)
    for name, verbs in COUNTED.items():
        yield "A game", name, sum(move.verb in verbs for move in played.moves)


def habits(played: Played, seat: int) -> dict[str, float]:
    deeds = [event for event in played.events if event.seat == seat]
    done = Counter(event.kind for event in deeds)
    cards = (str(it.facts["card"]) for it in deeds if it.kind == Happened.PURCHASED)
    bought = Counter(BOX.kind_of[card] for card in cards)
    return {
        "Writers": done[Happened.WRITER_ENLISTED],
        "Shares": done[Happened.SHARE_SOUGHT],
        "Officers": done[Happened.OFFICER_ENLISTED],
        "Deploys": done[Happened.DEPLOYED],
        "Workshops": bought[Enterprise.WORKSHOP],
        "Shipyards": bought[Enterprise.SHIPYARD],
        "Luxuries": bought[Enterprise.LUXURY],
        "Spouses": len(played.state.families[seat].spouses),
    }


def catalogue(played: Played) -> Catalogue:
    prestige = (kind for kind, card in BOX.enterprises.items() if card.prestige)
    return {
        "moves": [*Verb, *Action],
        "firms' moves": FirmVerb,
        "favors": Favor if played.state.crown else (),
        "cards": [*Blackmail, *Spouse, *prestige, *(f"{it} promise" for it in Promise)],
        "laws": [f"{law} law" for law in Law],
    }


def used(played: Played) -> Iterator[str]:
    for move in played.moves:
        yield move.verb
        if move.verb == Verb.PLAY:
            yield ids.name_of(move.target)
        elif move.verb == Verb.CALL_IN:
            yield f"{ids.place_of(move.piece)} promise"
        elif move.verb == Verb.TAKE:
            name = ids.name_of(move.piece)
            yield BOX.kind_of.get(name, name)
    yield from (f"{law} law" for law in played.state.laws)


def moves_of(match: engines.Match, level: str, seed: int) -> Iterator[engines.Move]:
    """Yields each move before it is made."""
    if level == "random":
        yield from audited_game(match, Chance(seed))
        return
    bot = engines.bot(level, seed=seed)
    while match.decision is not None:
        move = bot.choose(match)
        yield move
        match.play(move)


def stops_in(match: engines.Match, level: str, seed: int, seen: set[str]) -> list[tuple[int, int]]:
    """For each turn that reached its Upkeep, all its stops and those that affect the player asked.

    One that follows a favor is the same stop.
    """
    stops, halts, whole, bargaining = Counter[int](), Counter[int](), set(), False
    for move in moves_of(match, level, seed):
        position = internals.position_of(match)
        state, question = position.state, position.question
        assert question is not None and match.label(move)
        asides = (aside for seat in range(state.seats) for aside in match.asides(seat))
        seen.update(it.verb for it in (*question.moves, *asides))
        stopped = question.prompt.kind == CrownPrompt.CROWN_STOP
        if stopped and not bargaining:
            stops[state.turn] += 1
            halts[state.turn] += is_affected(state, BOX, question.seat, question.moves)
        bargaining = stopped and move != PASS
    for event in internals.history_of(match).events:
        seen.update((str(event.facts.get("favor")), f"{event.facts.get('rule')} rule"))
        if event.facts.get("phase") == Phase.UPKEEP:
            whole.add(event.facts["turn"])
    return [(count, halts[turn]) for turn, count in stops.items() if turn in whole]


def crown_games(schedule: Schedule) -> None:
    """The favors that never come up against the Crown, and how often play stops.

    The games go round the tables of one or two, the scenarios, the difficulties and the ways of
    dealing. Random players are audited at every move, and ruin the Company early.
    """
    tables = [levels for levels in schedule.tables if len(levels) <= 2]
    if not tables:
        raise SystemExit("The Crown plays only at a table of one or two.")
    setups = list(product((False, True), Level, SCENARIOS, tables))
    seen, stops = set[str](), list[Figure]()
    for seed in schedule.numbers:
        draft, difficulty, scenario, levels = setups[seed % len(setups)]
        options = {"draft": draft, "difficulty": difficulty.value, "scenario": scenario}
        match = engines.new_match(GAME.id, len(levels), seed, options)
        try:
            turns = stops_in(match, levels[0], seed, seen)
        except Exception as fault:
            fault.add_note(f"--first {seed} --games 1 breaks: {len(levels)} players, {options}")
            raise
        for always, if_affected in turns:
            stops.append(("Stops a turn, always", f"table of {len(levels)}", always))
            stops.append(("Stops a turn, if affected", f"table of {len(levels)}", if_affected))
    print(f"{len(schedule.numbers):,} games ended without a fault.")
    print_coverage(
        {"favors offered or earned": Favor, "reasons": [f"{it} rule" for it in Rule]}, seen
    )
    print_figures(stops)


HOOK = Hook(
    figures,
    catalogue,
    used,
    balance_studies={
        "deals": deals.study,
        "person": person.study,
        "pump": pump.study,
        "tricks": pump.study_of_each_trick,
    },
    coverage_studies={"crown": crown_games},
    habits=habits,
)
