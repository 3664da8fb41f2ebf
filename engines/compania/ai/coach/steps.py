"""An action in words: a line for each die or deed, with the choices that settle it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import TypeAlias

from engines.ai.coach.actions import Action, Played
from engines.ai.coach.explainer import Step
from engines.compania.ai.coach.plans import planned
from engines.compania.components import Components
from engines.compania.effects import Convert
from engines.compania.layout import SPACES
from engines.compania.rules.area import action_at, plain_spaces
from engines.compania.state import State
from engines.compania.vocabulary import Die, Happened, Prompt, Verb
from engines.compania.wording import CompaniaWording, describe
from engines.core.wording import capitalised, counted, listed, lowered

Deed: TypeAlias = Action[State, Components]
Words: TypeAlias = CompaniaWording

EARNING = (Verb.REVENUE, Verb.TAKE_FREE_REVENUE)
PAYING = (Verb.PAY, Verb.WAIVE)
MOST_NAMED = 3
BY_THEMSELVES = (Prompt.AREA, Prompt.COMPANY, Prompt.KEEP, Prompt.KEEP_ADVANCED)
"""The questions of which each answer begins a line."""


def is_plan(action: Deed) -> bool:
    return action.played[0].prompt.kind == Prompt.PLAN


def the(names: Iterable[str], noun: str, last: str = "and") -> str:
    """A few things by name, and more by their number."""
    names = list(names)
    if len(names) > MOST_NAMED:
        return counted(len(names), noun)
    times = Counter(names).items()
    return f"the {listed((name + f' ×{n}' * (n > 1) for name, n in times), last)}"


def tiles_at(words: Words, state: State, spaces: Iterable[str]) -> str:
    return the((words.tile(state.board[space].tile) for space in spaces), "tile")


def any_of(words: Words, cards: Sequence[str]) -> str:
    if len(cards) >= MOST_NAMED:
        return f"any of {len(cards)} kinds of card"
    return the(map(words.card, cards), "card", "or")


def title(words: Words, action: Deed) -> str:
    if is_plan(action):
        said = _plan_title(words, planned(action.start, action.moves))
        if action.moves[0].verb == Verb.LIFT:
            return f"Change your plan: {lowered(said)}"
        is_begun = action.before.player.ledger.plan and action.moves[0].aside_of is None
        return f"Keep your plan: {lowered(said)}" if is_begun else said
    if action.moves[0].verb == Verb.KEEP:
        return _keeping(words, sorted(it.piece for it in action.moves))
    runs = _runs(action)
    deeds = [_line(words, action, run) for run in runs if run[0].move.verb not in EARNING]
    if earning := [run for run in runs if run[0].move.verb in EARNING]:
        named = _revenue(words, [it for run in earning for it in run])
        deeds.insert(0, "Take revenue" if deeds else named)
    return capitalised(", then ".join(map(lowered, deeds)))


def steps(words: Words, action: Deed) -> Iterator[Step]:
    if is_plan(action):
        yield from _plan_steps(words, action)
        return
    for is_plain, runs in groupby(_runs(action), _is_plain_revenue):
        if is_plain:
            played = [run[0] for run in runs]
            cards = listed(words.card(it.move.piece) for it in played)
            yield Step(f"Take revenue from the {cards}", len(played))
        else:
            yield from (Step(_line(words, action, run), len(run)) for run in runs)


def _keeping(words: Words, kept: Sequence[str]) -> str:
    cards = [words.card(it) for it in kept if it in words.components.cards]
    others = [words.pick(it) for it in kept if it not in words.components.cards]
    parts = [the(cards, "card")] * bool(cards) + [listed(others)] * bool(others)
    return f"Keep {', with '.join(parts)}"


def _plan_title(words: Words, state: State) -> str:
    spaces = [it for it in SPACES if it in state.player.ledger.plan]
    if not spaces:
        return "Send none of your own workers"
    if state.player.dice <= MOST_NAMED:
        return f"Go to {tiles_at(words, state, spaces)}"
    return f"Go to {'space' if len(spaces) == 1 else 'spaces'} {listed(spaces)}"


def _plan_steps(words: Words, action: Deed) -> Iterator[Step]:
    board = action.before.board
    lifts = list(takewhile(lambda move: move.verb == Verb.LIFT, action.moves))
    if lifts:
        dice = "die" if len(lifts) == 1 else "dice"
        yield Step(f"Take back your {dice} from {listed(it.piece for it in lifts)}", len(lifts))
    for is_block, run in groupby(
        action.played[len(lifts) : -1], lambda it: it.move.piece == Die.SUBSIDIARY
    ):
        if is_block:
            moves = [it.move for it in run]
            blocks = (f"{it.amount} to the {words.tile(board[it.target].tile)}" for it in moves)
            yield Step(f"Send subsidiary workers: {listed(blocks)}", len(moves))
        else:
            for it in run:
                yield Step(it.label + f" ({it.move.target})" * (it.move.verb == Verb.PLACE))
    yield Step("Confirm the plan")


def _runs(action: Deed) -> list[list[Played]]:
    runs: list[list[Played]] = []
    for played in action.played:
        if runs and played.prompt.kind not in BY_THEMSELVES:
            runs[-1].append(played)
        else:
            runs.append([played])
    return runs


def _is_plain_revenue(run: Sequence[Played]) -> bool:
    return len(run) == 1 and run[0].move.verb == Verb.REVENUE


def _revenue(words: Words, played: Sequence[Played]) -> str:
    """The buildings that are named, or else known to earn before any roll."""
    earned = (it for each in played for it in each.events if it.kind == Happened.EARNED)
    cards = {str(it.facts["card"]) for it in earned}
    cards |= {it.move.piece for it in played if it.move.verb == Verb.REVENUE}
    if not cards:
        return played[0].label
    return f"Take revenue from {the(sorted(map(words.card, cards)), 'building')}"


def _line(words: Words, action: Deed, run: Sequence[Played]) -> str:
    by_question = groupby(run, lambda it: it.prompt.kind)
    first, *rest = (_clause(words, action, list(answers)) for _, answers in by_question)
    return f"{first}: {listed(map(lowered, rest))}" if rest else first


def _clause(words: Words, action: Deed, answers: Sequence[Played]) -> str:
    """All the answers in a row to one question."""
    first, state = answers[0], action.before
    moves, facts = [it.move for it in answers if it.move.verb != Verb.DECLINE], first.prompt.facts
    match first.prompt.kind, first.move.verb:
        case _, Verb.COLLECT:
            return f"Collect from {tiles_at(words, state, plain_spaces(state, words.components))}"
        case Prompt.AREA, Verb.FINISH if state.player.ledger.unused:
            return f"Leave {tiles_at(words, state, state.player.ledger.unused)} unused"
        case _, Verb.FINISH:
            return f"Finish your {first.prompt.kind.title()} Phase"
        case Prompt.SPEND, Verb.GAIN | Verb.CHARACTER:
            return _purchases(words, answers)
        case Prompt.CONVERT, Verb.CONVERT:
            return _conversions(words, action, answers)
        case Prompt.CONVERT, _:
            return "Stop converting" if action.played[0] is first else "Convert nothing"
        case Prompt.GAIN, _ if len(moves) > 1:
            return f"Choose {_summed((it.piece, it.amount) for it in moves)}"
        case _, Verb.WAIVE:
            return f"Save {_summed((it.piece, it.amount) for it in moves)}"
        case Prompt.DISCARD | Prompt.HAND_LIMIT, _:
            return f"Discard the {listed(sorted(words.card(it.piece) for it in moves))}"
        case Prompt.BUY | Prompt.TRADE_IN | Prompt.REINFORCE, Verb.DECLINE:
            return words.format("Do not use {origin:origin} this time", **facts)
        case Prompt.BUY, _:
            return words.format("Pay {kilogold} Kilogold to use {origin:origin}", **facts)
        case Prompt.TRADE_IN, _:
            return f"{first.label} to use {words.origin(str(facts['origin']))}"
        case Prompt.REINFORCE, _:
            return words.format("Add {cubes:#cube} to each tile where your cubes remain", **facts)
        case Prompt.REROLL, Verb.DECLINE:
            return words.format("Keep the {face}", **facts)
        case Prompt.CLAIM, Verb.DECLINE:
            return "Count no extra areas"
    return first.label


def _purchases(words: Words, answers: Sequence[Played]) -> str:
    moves = [it.move for it in answers]
    calls = Counter(it.piece for it in moves if it.verb == Verb.CHARACTER)
    bought = [words.character(key) + f" ×{n}" * (n > 1) for key, n in calls.items()]
    goods = Counter(it.piece for it in moves if it.verb == Verb.GAIN)
    bought += [describe.lots([lot]) for lot in sorted(goods.items())]
    rest = ", and give up the rest" * (moves[-1].verb == Verb.DECLINE)
    return f"Spend points on {listed(bought)}{rest}"


def _conversions(words: Words, action: Deed, answers: Sequence[Played]) -> str:
    state, moves = action.before, [it.move for it in answers if it.move.verb == Verb.CONVERT]
    tile = action_at(state, words.components, state.player.ledger.active or action.moves[0].piece)
    assert isinstance(tile, Convert)
    paid = _summed((it.piece, tile.pay[it.piece]) for it in moves)
    made = _summed((it.target, it.amount) for it in moves)
    overflows = any(event.kind == Happened.OVERFLOWED for it in answers for event in it.events)
    return f"Turn {paid} into {made}" + " (not all will fit)" * overflows


def _summed(lots: Iterable[tuple[str, int]]) -> str:
    sums = Counter[str]()
    for good, amount in lots:
        sums[good] += amount
    return describe.lots(sorted(sums.items()))
