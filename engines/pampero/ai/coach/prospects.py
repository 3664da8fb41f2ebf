"""What the rules say an action will bring: income, scorings, unlocks, and the game's end."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import counted, listed
from engines.pampero.ai.coach.plans import has_a_turn_left
from engines.pampero.ai.coach.steps import Turn, Words, told
from engines.pampero.effects import Deed
from engines.pampero.game import GAME
from engines.pampero.projection import Line, Projection
from engines.pampero.rules import finance, scoring, year
from engines.pampero.rules.grid import production, yearly_income
from engines.pampero.state import Step
from engines.pampero.vocabulary import Happened, Prompt
from engines.pampero.wording import describe

A_TOWER, A_SPECIALIST, A_PERK, A_BATTERY = 40, 12, 8, 2
"""Their rough worth in dollars."""


class Point(NamedTuple):
    text: str
    worth: float
    """Roughly in dollars, and below zero if it is bad. It decides only what is told first."""
    cuts_both_ways: bool = False

    @property
    def fact(self) -> Fact:
        if self.cuts_both_ways or not self.worth:
            return Fact(self.text, Tone.PLAIN)
        return Fact(self.text, Tone.GOOD if self.worth > 0 else Tone.BAD)


def ending(words: Words, action: Turn) -> Iterator[Fact]:
    """The result, once nothing is left to choose but how the scoring cards are played."""
    state, totals, seat = action.after, action.preview.after.totals, action.seat
    if state.step is not Step.CONSOLIDATE or year.has_next(state, words.components):
        return
    rival = max((it for it in range(len(totals)) if it != seat), key=totals.__getitem__)
    if totals[seat] != totals[rival]:
        verb = "wins" if totals[seat] > totals[rival] else "loses"
        said = f"This {verb} the game, ${totals[seat]} to ${totals[rival]}"
        has_cards = any(it.scoring_cards for it in state.companies)
        proviso = ", if each scoring card is played where it pays most" * has_cards
        yield Fact(f"{said}{proviso}.", Tone.DECISIVE)


def prospects(words: Words, action: Turn) -> Iterator[Point]:
    box = words.components
    before, after = (Projection(GAME, it, box) for it in (action.before, action.after))
    yield from _income(words, action)
    yield from _scorings(words, action, before, after)
    yield from _awards(words, action, before, after)
    yield from _loans(words, action)
    if has_a_turn_left(action.after, box, action.seat):
        yield from _growth(words, action)


def _income(words: Words, action: Turn) -> Iterator[Point]:
    box, state = words.components, action.after
    old, new = (it.companies[action.seat] for it in (action.before, state))
    years = year.years_until(state, box, scoring.FINAL)
    was, now = (yearly_income(it, box.grid) for it in (old, new))
    if now > was:
        gain = (now - was) * years
        more = f": up to ${gain} more in {years} years" if years > 1 else ", and is paid once more"
        yield Point(f"Your income rises from ${was} to ${now} a year{more}.", gain)
    was, now = (production(it.level, it.energy, box.grid) for it in (old, new))
    if now != was and years > 1:
        made = counted(now, "battery|batteries")
        said = f"With {new.energy} energy you produce {made} a year, in place of {was}."
        yield Point(said, A_BATTERY * (now - was))


def _scorings(words: Words, action: Turn, before: Projection, after: Projection) -> Iterator[Point]:
    seat, earlier = action.seat, {it.number: it for it in before.scorings}
    for event in told(action, Happened.MAJORITY_WON):
        said = words.format("You score ${money} for the most {line:counted}.", **event.facts)
        yield Point(said, int(str(event.facts["money"])))
    for coming in (it for it in after.scorings if not it.is_paid):
        when, gains = f"at the {words.scoring(coming.number)}", dict[str, int]()
        nearness = 1 / (1 + coming.year - action.before.year)
        for old, new in zip(earlier[coming.number].lines, coming.lines, strict=True):
            what = new.criterion.award.per
            assert what is not None
            things = describe.tally(what, plural=True, brief=True)
            if new.criterion.majority:
                for point in _majority(words, seat, old, new, things, when):
                    yield point._replace(worth=point.worth * nearness)
            elif change := new.money[seat] - old.money[seat]:
                gains[things] = gains.get(things, 0) + change
        if total := sum(gains.values()):
            more = f"${abs(total)} {'more' if total > 0 else 'less'}"
            said = f"You are on course for {more} {when}, for {listed(gains)}."
            yield Point(said, total * nearness)


def _majority(
    words: Words, seat: int, old: Line, new: Line, things: str, when: str
) -> Iterator[Point]:
    rivals = [it for it in range(len(new.counts)) if it != seat]
    leader = next((it for it in rivals if old.money[it]), None)
    counts = f"{new.counts[seat]} to {max(new.counts[it] for it in rivals)}"
    if new.money[seat] and not old.money[seat]:
        said = f"You are on course for the most {things}, {counts}: ${new.money[seat]} {when}."
        yield Point(said, new.money[seat])
    elif old.money[seat] and not new.money[seat]:
        said = f"You give up the lead in {things}, which pays ${old.money[seat]} {when}."
        yield Point(said, -old.money[seat])
    elif seat in new.tied and leader is not None:
        said = f"A tie in {things} would cost {words.name(leader)} ${old.money[leader]} {when}."
        yield Point(said, old.money[leader])


def _awards(words: Words, action: Turn, before: Projection, after: Projection) -> Iterator[Point]:
    """What end-game bonus tiles and scoring cards would pay."""
    seat = action.seat
    for tile, money in after.bonuses[seat].items():
        if (gain := money - before.bonuses[seat].get(tile, 0)) > 0:
            yield Point(f"As things stand your {words.bonus(tile)} pays ${money} at the end.", gain)
    had = {it.move.piece: it.money for it in before.plans[seat].cards}
    is_scoring = action.played[0].prompt.kind in (Prompt.CROWN, Prompt.SCORE)
    for use in after.plans[seat].cards:
        gain = use.money - had.get(use.move.piece, 0) * (not is_scoring)
        if gain > 0:
            card, when = words.card(use.move.piece), words.scoring(use.scoring)
            yield Point(f"As things stand your {card} pays ${use.money} at the {when}.", gain)
    for event in told(action, Happened.SPECIALIST_SCORED):
        card = str(event.facts["card"])
        if action.before.scorings < scoring.FINAL:
            yield Point(f"The {words.card(card)} is then spent for any later scoring.", 0)


def _loans(words: Words, action: Turn) -> Iterator[Point]:
    for event in told(action, Happened.BORROWED):
        owed = finance.next_repayment(action.before.companies[action.seat], words.components)
        money = int(str(event.facts["money"]))
        yield Point(f"The loan of ${money} costs ${owed} at the end of the game.", money - owed)


def _growth(words: Words, action: Turn) -> Iterator[Point]:
    box = words.components
    if any(it.facts["building"] == Deed.TOWER for it in told(action, Happened.BUILT)):
        level = action.after.companies[action.seat].level
        tower = box.grid.towers[level - 1]
        opened = [*(f"zone {it}" for it in tower.zones), *tower.markets]
        said = f"Tower {level} lets each income rise to ${tower.incomes[-1]}"
        unlocks = f", and unlocks {listed(opened)} contracts" if opened else ""
        yield Point(f"{said}{unlocks}.", A_TOWER)
    for event in told(action, Happened.HIRED):
        if (card := box.action_cards.get(str(event.facts["card"]))) and card.deeds:
            held = action.after.companies[action.seat].action_cards
            count = sum(card.deeds[0] in box.action_cards[it].deeds for it in held)
            said = f"With the {card.name} you have {counted(count, 'card')} that can"
            yield Point(f"{said} {describe.task(card.deeds[:1])}.", A_SPECIALIST)
    for event in told(action, Happened.BONUS_TAKEN):
        if (face := box.bonus_tiles[str(event.facts["tile"])].face).perk:
            yield Point(f"With {face.name}, {describe.perk(face.perk)} from now on.", A_PERK)
