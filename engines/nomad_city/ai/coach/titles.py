"""An action's name: its main action, its Character and its declarations."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.ai.coach.actions import Played
from engines.core.wording import capitalised, listed, lowered
from engines.nomad_city.ai.coach.outcomes import tolls_paid
from engines.nomad_city.ai.coach.steps import Turn, Words, destinations, steps
from engines.nomad_city.ai.move_ranking import TURNS
from engines.nomad_city.ids import split
from engines.nomad_city.vocabulary import Happened, Price, Prompt, Verb

LONGEST = 70
MAIN_ACTIONS = {
    Verb.EXPLORE: "explore {target}",
    Verb.DRIVE: "move your city to {target}",
    Verb.BUILD: "build the {piece:coloured}",
}
NAMES = {
    **MAIN_ACTIONS,
    Verb.PLACE: "deploy on {target:place}",
    Verb.DECLARE: "declare {piece:origin}",
    Verb.SPECIAL: "use {piece:origin}",
}


class Deed(NamedTuple):
    """A main or a quick action, or the rest of one that has been begun."""

    name: str
    detail: str = ""
    is_minor: bool = False


def title(words: Words, action: Turn) -> str:
    """A long one loses its declarations, then its details, and then its last deeds."""
    first, *later = deeds(words, action)
    if len(_joined([first, *later])) > LONGEST:
        later = [it for it in later if not it.is_minor]
    done = [first, *later]
    for wordiest in sorted(done, key=lambda it: -len(it.detail)):
        if len(_joined(done)) > LONGEST:
            done[done.index(wordiest)] = Deed(wordiest.name)
    while len(_joined(done)) > LONGEST and len(done) > 1:
        done.pop()
    return _joined(done)


def _joined(done: Sequence[Deed]) -> str:
    return capitalised(", then ".join(it.name + it.detail for it in done))


def deeds(words: Words, action: Turn) -> list[Deed]:
    runs: list[list[Played]] = []
    for played in (it for it in action.played if it.move.aside_of is None):
        if played.prompt.kind in TURNS or not runs:
            runs.append([])
        runs[-1].append(played)
    if len(runs) > 1 and runs[-1][0].move.verb == Verb.FINISH:
        runs.pop()
    return [_deed(words, action, run) for run in runs]


def _deed(words: Words, action: Turn, run: Sequence[Played]) -> Deed:
    first, *later = (it.move for it in run)
    if run[0].prompt.kind not in TURNS or first.verb == Verb.FINISH:
        return _answer(words, action, run)
    if first.verb == Verb.REVEAL:
        card = action.before.players[action.seat].cards.face_down
        is_both = any(
            it.prompt.kind == Prompt.OTHER_SIDE for it in run if it.move.verb == Verb.ACCEPT
        )
        phrase = "use both sides of {0:character}" if is_both else "use {0:character}'s {1:side}"
        return Deed(words.format(phrase, card, first.target), _purpose(words, run))
    if first.verb == Verb.LIFT:
        places = [it.target for it in later if it.verb == Verb.DROP]
        return Deed("redeploy", words.format(" to {:regions}", places))
    name = words.format(NAMES[Verb(first.verb)], piece=first.piece, target=first.target)
    if first.verb == Verb.SPECIAL:
        return Deed(name, _purpose(words, run))
    is_bought = first.verb == Verb.BUILD and first.target == Price.GOLD
    return Deed(name, " with Gold" * is_bought, is_minor=first.verb == Verb.DECLARE)


def _answer(words: Words, action: Turn, run: Sequence[Played]) -> Deed:
    """Moves that begin at another question than that of a turn."""
    name, *rest = (lowered(it.text) for it in steps(words, action, run))
    first = run[0]
    if first.prompt.kind == Prompt.LAY:
        name = words.format("lay it in {:cell}", first.move.target)
    elif first.move.verb == Verb.TRIGGER:
        name = words.format("trigger {:origin}", first.move.piece)
    elif first.prompt.kind == Prompt.COLLECT and len(name) > LONGEST:
        return _collection(words, action, run)
    return Deed(name, "".join(f", then {it}" for it in rest))


def _collection(words: Words, action: Turn, run: Sequence[Played]) -> Deed:
    events = [event for it in run for event in it.events]
    goods = [it.facts["goods"] for it in events if it.kind == Happened.COLLECTED]
    toll = tolls_paid(events, action.seat)
    name = words.format("collect {:resources} for {}", goods, f"{toll} Gold" if toll else "free")
    skipped = tuple(it.move.piece for it in run if it.move.verb == Verb.SKIP)
    return Deed(name, words.format(", leaving out {:place}", skipped) if skipped else "")


def _purpose(words: Words, run: Sequence[Played]) -> str:
    """What a Character or a special action is used for."""
    moves = [it.move for it in run]
    if sites := destinations(run):
        return f" to move to {sites[-1]}"
    for move in reversed(moves):
        if move.verb in MAIN_ACTIONS:
            phrase = MAIN_ACTIONS[Verb(move.verb)]
            return " to " + words.format(phrase, piece=move.piece, target=move.target)
    if corporations := [it.piece for it in moves if it.verb in (Verb.ADVANCE, Verb.CONSULT)]:
        return words.format(" with {:origin}", corporations[0])
    places = [it.target for it in moves if it.verb in (Verb.PLACE, Verb.DROP, Verb.PAVE)]
    places += [split(it.piece)[0] for it in moves if it.verb in (Verb.REMOVE, Verb.REPLACE)]
    if places:
        return words.format(" in {:regions}", places)
    goods = (it.piece for it in moves if it.verb in (Verb.SELL, Verb.REQUISITION, Verb.STEAL))
    named = [words.format("{:good}", it) for it in dict.fromkeys(goods)]
    return f" on {listed(named)}" if named else ""
