"""What an action means for the seat's Characters and its standing with the corporations."""

from collections.abc import Iterator

from engines.core.chance import Chance
from engines.core.wording import counted, listed
from engines.nomad_city.ai.coach import city
from engines.nomad_city.ai.coach.change import Change, Prospect
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.redeal import redeal
from engines.nomad_city.rules import scoring
from engines.nomad_city.rules.conditions import why_not_meet
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Happened, Remark, Side, Verb
from engines.nomad_city.wording import describe

A_SIDE, A_LEVEL, AN_ASIDE = 1.5, 1.2, 0.3
"""The rough points of a Character's side, of a corporation's level, and of a mere reminder."""
UNUSED = (Remark.CHARACTER_UNUSED, Remark.LAST_CHARACTER_UNUSED)


def characters(change: Change) -> Iterator[Prospect]:
    seat, action = change.seat, change.action
    card = change.after.players[seat].cards.face_down
    if card is None:
        return
    if action.moves[-1].verb == Verb.SELECT:
        yield from _selection(change, card)
    elif unused := [it for it in action.preview.remarks if it.kind in UNUSED]:
        discards = len(change.after.players[seat].cards.discards)
        said = change.say("{:character} goes unused", card)
        if unused[0].kind == Remark.CHARACTER_UNUSED:
            said += ", and returns to your hand"
            said += f" with {counted(discards, 'discard')}" if discards else ""
        yield Prospect(f"{said}.", -A_SIDE)
    elif action.moves[-1].verb == Verb.FINISH and change.acts_this_round(seat):
        said = change.say("{:character} stays face down for your next turn.", card)
        yield Prospect(said, AN_ASIDE, is_plain=True)


def corporations(change: Change) -> Iterator[Prospect]:
    """The effects that new levels unlock, and what the next level gives."""
    box, state, seat = change.box, change.after, change.seat
    for key in dict.fromkeys(change.facts_of(Happened.ADVANCED, "corporation")):
        corporation, level = box.corporations[key], state.players[seat].levels[key]
        had = change.before.players[seat].levels[key]
        if not change.acts_again(seat):
            return
        for number, space in enumerate(corporation.levels[had:level], had + 1):
            if space.effect:
                said = f"{corporation.name} level {number} unlocks an effect:"
                yield Prospect(f"{said} {describe.clause(box, space.effect)}.", A_LEVEL)
        for space in corporation.levels[level : level + 1]:
            reward = space.reward
            if space.department and state.department:
                reward += box.departments[state.department].rewards.get(level + 1, ())
            if reward:
                said = f"Next with {corporation.name}, at level {level + 1}:"
                yield Prospect(f"{said} {describe.clause(box, reward)}.", A_LEVEL / 2)


def _selection(change: Change, card: str) -> Iterator[Prospect]:
    state, seat = change.after, change.seat
    yield from _uses(change)
    if seat == state.first:
        yield Prospect("As first player you may use both of its sides.", AN_ASIDE, is_plain=True)
    for side in Side:
        effects = change.box.characters[card].skill(side).effects
        refusal = why_not_meet(state, change.box, seat, effects)
        if refusal and "missing" in refusal.facts:
            said = "As yet you are {missing:goods} short of the price of its {side:side}."
            yield Prospect(change.say(said, side=side, **refusal.facts), -AN_ASIDE)


def _uses(change: Change) -> Iterator[Prospect]:
    """What the face-down Character could do, if it were revealed on the table as it stands."""
    seat, box, before = change.seat, change.box, change.after
    if (after := _rehearsed(change)) is None:
        return
    had, has = (scoring.strengths(it, box) for it in (before, after))
    turned = [
        it for it in had if scoring.controller(had[it]) != seat == scoring.controller(has[it])
    ]
    if points := sum(change.board.regions[it] for it in turned):
        regions = f"{'region' if len(turned) == 1 else 'regions'} {listed(turned)}"
        yield Prospect(f"As things stand it could take {regions}, for {points} points.", points)
    within_reach = city.affordable(change, before, seat)
    opened = (it for it in city.affordable(change, after, seat) if it not in within_reach)
    if card := next((it for it in opened if it in before.market), None):
        yield Prospect(f"As things stand it could pay for {city.named(change, card)}.", A_SIDE)
    stock = before.players[seat].stock
    gains = {good: held - stock[good] for good, held in after.players[seat].stock.items()}
    if gained := {good: amount for good, amount in gains.items() if amount > 0}:
        spent = describe.goods({good: -amount for good, amount in gains.items() if amount < 0})
        price = f", for {spent}" * (min(gains.values()) < 0)
        yield Prospect(f"It could bring you {describe.goods(gained)}{price}.", A_SIDE / 2)


def _rehearsed(change: Change) -> State | None:
    """The table after its best use, unless that rests on an event."""
    seat, box = change.seat, change.box
    state = Start.at(change.action.after, box, Chance(0)).copy()
    state.step, state.queue = Step.ACT, [seat]
    # The same deal in every fork, so that no guess at a secret can tell.
    redeal(state, box, seat, Chance(0))
    lines = Planner(EVALUATION, state, box).reveals(Start.at(state, box, Chance(0)))
    best = max(lines, key=lambda it: it.lead).end.state
    return best if best.deposits == state.deposits else None
