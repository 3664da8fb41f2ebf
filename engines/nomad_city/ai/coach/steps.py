"""An action in words: a line for each thing that is done, however many questions it takes."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from engines.ai.coach.actions import Action, Played
from engines.ai.coach.explainer import Step
from engines.core.wording import Wording, listed, lowered
from engines.nomad_city.ai.move_ranking import JOURNEYS, TURNS
from engines.nomad_city.components import Components
from engines.nomad_city.goods import Good
from engines.nomad_city.ids import split
from engines.nomad_city.rules.acting import RESET
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Happened, Prompt, Verb
from engines.nomad_city.wording import describe

Turn: TypeAlias = Action[State, Components]
Words: TypeAlias = Wording[State, Components]

OFFERS = (Prompt.CONDITION, Prompt.WITHDRAW, Prompt.UNLOAD)
DETAILS = (Prompt.DROP, Prompt.VIA, Prompt.PAY)
"""The questions that only settle how the move before them is carried out."""
REPEATED = (Verb.PLACE, Verb.GAIN, Verb.SELL, Verb.BOX, Verb.PARTNER)
"""The moves of which a row makes one step."""
STOPS = (Prompt.MOVE, Prompt.SELL)


def steps(words: Words, action: Turn, played: Sequence[Played]) -> list[Step]:
    runs: list[list[Played]] = []
    for it in played:
        if runs and _belongs(runs[-1], it):
            runs[-1].append(it)
        else:
            runs.append([it])
    return [Step(_line(words, action, run) + _unasked(run), len(run)) for run in runs]


def destinations(played: Sequence[Played]) -> list[str]:
    """Where the city moves, also when there was only one site to choose."""
    events = (event for it in played for event in it.events)
    return [str(it.facts["place"]) for it in events if it.kind == Happened.DROVE]


def _unasked(run: Sequence[Played]) -> str:
    is_chosen = any(it.move.verb in (Verb.DRIVE, Verb.VIA) for it in run)
    return "" if is_chosen else "".join(f" (the city goes to {it})" for it in destinations(run))


def _belongs(run: Sequence[Played], played: Played) -> bool:
    last, kind, verb = run[-1], played.prompt.kind, played.move.verb
    if kind in JOURNEYS:
        return last.move.verb in (Verb.EXPLORE, Verb.TRAVEL, Verb.SKIP, Verb.RESET)
    if verb == Verb.DECLARE:
        return (verb, played.move.piece) == (last.move.verb, last.move.piece)
    if kind in DETAILS:
        return True
    if kind in STOPS and verb in (Verb.DECLINE, Verb.FINISH):
        return run[0].move.verb in (Verb.LIFT, Verb.SELL)
    return verb in REPEATED and verb == last.move.verb and kind == last.prompt.kind not in TURNS


def _line(words: Words, action: Turn, run: Sequence[Played]) -> str:
    first, last = run[0], run[-1]
    if last.prompt.kind in JOURNEYS:
        return _journey(words, run)
    if last.prompt.kind in STOPS and len(run) > 1 and last.move.verb != first.move.verb:
        return f"{_line(words, action, run[:-1])}, and no more"
    if first.move.verb in REPEATED and len(run) > 1:
        return _together(words, run)
    if first.move.verb == Verb.DECLARE:
        again = (words.format("again with {:cells}", it.move.target) for it in run[1:])
        return ", ".join([first.label, *again])
    if last.move.verb == Verb.DROP:
        return (
            f"Move {_marker(words, action, last)} to {words.format('{:place}', last.move.target)}"
        )
    if last.move.verb == Verb.VIA and len(run) > 1:
        return words.format("{}, by {:place}", first.label, last.move.piece)
    return listed([_alone(words, action, first), *(lowered(it.label) for it in run[1:])])


def _alone(words: Words, action: Turn, played: Played) -> str:
    move, kind, facts = played.move, played.prompt.kind, played.prompt.facts
    if kind in OFFERS:
        offer = words.format("{effect:effect}", **facts)
        offer = offer.replace(
            "this card", words.format("{:origin}", str(facts["origin"]).partition(":")[0])
        )
        return offer if move.verb == Verb.ACCEPT else f"Do not {lowered(offer)}"
    match move.verb:
        case Verb.REVEAL:
            card = action.before.players[action.seat].cards.face_down
            return words.format("Reveal {:character} and use the {:side}", card, move.target)
        case Verb.REMOVE | Verb.REPLACE:
            return f"{move.verb.capitalize()} {_marker(words, action, played, 'on')}"
        case Verb.SPECIAL:
            return words.format("Take the special action of {:origin}", move.piece)
        case Verb.ACCEPT if kind == Prompt.OTHER_SIDE:
            return words.format("Use {card:character}'s {side:side} too", **facts)
        case Verb.ACCEPT if kind == Prompt.SHELTER:
            return words.format("Put your removed influence on {card:character}", **facts)
        case Verb.DECLINE if kind == Prompt.SHELTER:
            return "Return your removed influence to your supply"
        case Verb.OPTION if kind == Prompt.EITHER:
            return f"Choose to {lowered(played.label)}"
        case Verb.TRIGGER:
            return f"Trigger {played.label}"
        case Verb.PLACE if kind in TURNS:
            return words.format("Deploy on {:place}", move.target)
    return played.label


def _marker(words: Words, action: Turn, played: Played, relation: str = "from") -> str:
    place, owner = split(played.move.piece)
    whose = "your" if owner == action.seat else words.format("{:owner}", owner)
    return words.format("{} influence {} {:place}", whose, relation, place)


def _journey(words: Words, run: Sequence[Played]) -> str:
    """What is settled for, and how that departs from the way that the game proposes."""
    said, moves = [run[-1].label], [it.move for it in run]
    while RESET in moves:
        del moves[: moves.index(RESET) + 1]
    for verb, phrase in ((Verb.TRAVEL, "by {:place}"), (Verb.SKIP, "leaving out {:place}")):
        if places := tuple(it.piece for it in moves if it.verb == verb):
            said.append(words.format(phrase, places))
    return ", ".join(said)


def _together(words: Words, run: Sequence[Played]) -> str:
    moves = [it.move for it in run]
    match moves[0].verb:
        case Verb.PLACE:
            places = Counter(words.format("{:place}", it.target) for it in moves)
            named = (place + f" ×{times}" * (times > 1) for place, times in places.items())
            return f"Place influence on {listed(named)}"
        case Verb.BOX:
            return words.format("Return {:character} to the box", tuple(it.piece for it in moves))
        case Verb.PARTNER:
            return words.format("Start with {:origin}", tuple(it.piece for it in moves))
    goods = Counter[Good]()
    for move in moves:
        goods[Good(move.piece)] += move.amount
    return f"{'Sell' if moves[0].verb == Verb.SELL else 'Take'} {describe.goods(goods)}"
