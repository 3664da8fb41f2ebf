"""A turn in words: a line for each use of a card, with the dice that go in and come out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engines.ai.coach.actions import Action, Played
from engines.ai.coach.explainer import Step
from engines.colony.components import Components
from engines.colony.dice import parted
from engines.colony.rules.storage import in_store
from engines.colony.state import State
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.core.wording import Wording, capitalised, listed, lowered

Turn: TypeAlias = Action[State, Components]
Words: TypeAlias = Wording[State, Components]

DETAILS = (Prompt.PAY, Prompt.SELECT, Prompt.GAIN, Prompt.OFFER, Prompt.STORE)
"""The questions that only settle how the move before them is carried out."""
REPEATED = (Prompt.STAKE, Prompt.REPLENISH)
"""The questions that are asked again for each die."""
DEEDS = (Verb.BUILD, Verb.UPGRADE, Verb.DISCARD)
ANSWERS = {Verb.ACCEPT: "Accept the trade", Verb.DECLINE: "Decline the trade"}


def steps(words: Words, action: Turn) -> Iterator[Step]:
    for run in _runs(action):
        yield Step(_line(words, run), len(run))


def title(words: Words, action: Turn) -> str:
    """The purchases, and whatever the turn breaks off at."""
    runs, deeds = _runs(action), []
    for verb in dict.fromkeys(move.verb for move in action.moves if move.verb in DEEDS):
        cards = [words.format("the {:card}", it.piece) for it in action.moves if it.verb == verb]
        deeds.append(f"{verb} {listed(_counted(cards))}")
    if all(move.verb != Verb.END_TURN for move in action.moves):
        ending = runs if action.played[0].prompt.kind in REPEATED else runs[-1:]
        lines = [_line(words, run) for run in ending if run[0].move.verb not in DEEDS]
        deeds += _counted([it if ":" in it else lowered(it) for it in lines])
    return capitalised(", then ".join(deeds)) if deeds else _saving(words, action)


def _counted(deeds: Sequence[str]) -> list[str]:
    return [deed + f" ×{times}" * (times > 1) for deed, times in Counter(deeds).items()]


def _saving(words: Words, action: Turn) -> str:
    kept = in_store(action.after.players[action.seat], words.components)
    is_done = action.before.turn.built or action.preview.outcome is not None
    verb = "End the turn" if is_done else "Build nothing"
    if action.preview.outcome is not None:
        return verb
    return words.format("{verb}, and keep {kept:dice}", verb=verb, kept=kept) if kept else verb


def _runs(action: Turn) -> list[list[Played]]:
    runs: list[list[Played]] = []
    for played in action.played:
        if runs and played.prompt.kind in DETAILS:
            runs[-1].append(played)
        else:
            runs.append([played])
    return runs


def _line(words: Words, run: Sequence[Played]) -> str:
    first, events = run[0], [event for it in run for event in it.events]

    def dice(fact: str, *kinds: Happened) -> tuple[str, ...]:
        told = (it.facts[fact] for it in events if it.kind in kinds)
        return tuple(str(die) for lot in told if isinstance(lot, tuple) for die in lot)

    def chosen(*verbs: Verb) -> tuple[str, ...]:
        return tuple(die for it in run if it.move.verb in verbs for die in parted(it.move.piece))

    if first.prompt.kind == Prompt.STORE or first.move.verb == Verb.END_TURN:
        return _storing(words, first, dice("dice", Happened.STOWED), dice("dice", Happened.DROPPED))
    for event in events:
        if event.kind == Happened.OFFERED and event.seat is not None:
            return words.format("Offer {other:name} {gives:dice} for {takes:dice}", **event.facts)
        if event.kind == Happened.EXCHANGED:
            return words.format("{card:card}: turn {paid:dice} into {dice:dice}", **event.facts)
    if first.move.verb in ANSWERS:
        return ANSWERS[Verb(first.move.verb)]
    if first.prompt.kind in DETAILS:
        return listed([first.label, *(lowered(it.label) for it in run[1:])])
    paying = (Happened.BUILT, Happened.UPGRADED, Happened.DEPOSITED, Happened.RECYCLED)
    if paid := dice("paid", *paying) or chosen(Verb.PAY):
        return words.format("{label} with {paid:dice}", label=first.label, paid=paid)
    if first.move.verb in (Verb.USE, Verb.REACTIVATE) and (got := dice("dice", Happened.GAINED)):
        return words.format("{label} for {got:dice}", label=first.label, got=got)
    return first.label


def _storing(words: Words, first: Played, locked: Sequence[str], dropped: Sequence[str]) -> str:
    said = ["End the turn" if first.move.verb == Verb.END_TURN else "Store your dice"]
    said += [words.format("lock away {:dice}", locked)] * bool(locked)
    said += [words.format("give up {:dice}", dropped)] * bool(dropped)
    return listed(said)
