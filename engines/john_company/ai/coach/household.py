"""What the rules say will follow for a family: its posts, income, power and cubes."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import counted, listed, percent
from engines.john_company import ids, previews
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.coach.prizes import best_prize, still_to_come
from engines.john_company.common import holdings, routes
from engines.john_company.common.ships import unfitted
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.names import CHAIRMAN, Action, Phase
from engines.john_company.rules import revenue, scoring
from engines.john_company.rules.offices import hiring, trade

MOST_NAMED = 2


def posts(words: Words, action: Business) -> Iterator[Fact]:
    """Who gains an office, which is the way to a prize."""
    before, after, seat = action.before, action.after, action.seat
    for name, office in after.offices.items():
        old, family = before.offices.get(name), office.holder
        if family is None or (old is not None and old.holder == family):
            continue
        if family != seat and action.played[0].prompt.kind == CrownPrompt.CROWN_STOP:
            continue
        odds = percent(previews.retirement_odds(after, name))
        whose = "Your" if family == seat else f"{words.name(family)}'s"
        said = (
            f"{whose} {words.office(name)} has a {odds} chance of a pension at the next attrition."
        )
        yield Fact(said[0].upper() + said[1:], Tone.GOOD if family == seat else Tone.PLAIN)
        if (prize := best_prize(after, words.components, family)) and prize.vp:
            whose = whose.replace("Your", "your", family == seat)
            cash = after.families[family].cash
            yield Fact(
                f"A pensioner could retire for {prize.vp} VP on {whose} £{cash}.", Tone.PLAIN
            )


def enlistments(words: Words, action: Business) -> Iterator[Fact]:
    state, box, seat = action.after, words.components, action.seat
    verbs = {it.verb: it for it in action.moves}
    if (move := verbs.get(Action.ENLIST_WRITER)) is not None:
        home = ids.name_of(move.target)
        writers = state.presidencies[home].writers
        said = f"You then have {_beside_rivals(writers, seat, 'writer')}"
        orders = max(map(len, routes.best_routes(state, box, home).values()), default=0)
        wage = trade.bonuses(state, box, 1, [seat])[1].get(seat, 0)
        pay = f". Its ships reach {counted(orders, 'order')}, each £{wage} to a writer"
        yield Fact(f"{said} in {words.region(home)}{pay * bool(wage and orders)}.")
    if Action.ENLIST_OFFICER in verbs:
        armies = state.presidencies.values()
        officers = [*state.trainees, *(family for it in armies for family in it.officers)]
        said = f"You then have {_beside_rivals(officers, seat, 'officer')}"
        yield Fact(f"{said}, from whom Commanders and Governors are made.")
    if verbs.keys() & {Action.ENLIST_WRITER, Action.ENLIST_OFFICER}:
        vacant = (it for it, office in state.offices.items() if office.holder is None)
        if hopes := [
            it for it in vacant if it != CHAIRMAN and seat in hiring.families_in_pool(state, it)
        ]:
            named = listed(map(words.office, hopes))
            named = named if len(hopes) <= MOST_NAMED else f"{len(hopes)} offices"
            yield Fact(f"You have a candidate in this turn's hiring for {named}.")


def _beside_rivals(pieces: list[int], seat: int, noun: str) -> str:
    own = pieces.count(seat)
    return f"{own} of the {len(pieces)} {noun}s" if own < len(pieces) else counted(own, noun)


def income(words: Words, action: Business) -> Iterator[Fact]:
    box, seat, tables = words.components, action.seat, (action.before, action.after)
    times = still_to_come(action.before, box, Phase.BONUSES)
    had, has = (revenue.bonus_of(it, box, seat) for it in tables)
    if had != has and times:
        gap = f"£{abs(has - had) * times} {'more' if has > had else 'less'}"
        said = f"Your bonuses go from £{had} to £{has}: {gap} over {counted(times, 'turn')}."
        yield Fact(said, Tone.GOOD if has > had else Tone.BAD)
    waiting, own = unfitted(action.after, box), [it.families[seat].enterprises for it in tables]
    if times and (
        bonus := sum(box.cards[it].bonus for it in {*own[1]} - {*own[0]} if it in waiting)
    ):
        queue = f"{counted(len(waiting), 'ship')} to fit"
        yield Fact(f"Once fitted it pays £{bonus} a turn. Shipping then has {queue}.")
    had, has = (scoring.workshop_points(it, box, seat) for it in tables)
    if has > had:
        yield Fact(f"Your workshops then score {has} VP if the Company fails.")
    had, has = (holdings.shares_of(it, seat) + it.exchange.count(seat) for it in tables)
    if has != had:
        value = action.after.share_value
        said = (
            f"A share earns dividends, and {value} VP if the Company survives, or −{value} if not."
        )
        yield Fact(said, Tone.PLAIN)


def power(words: Words, action: Business) -> Iterator[Fact]:
    box, seat = words.components, action.seat
    before, after = (
        [
            holdings.power_of(holdings.with_known_blackmail(state, seat), box, family)
            for family in range(len(state.families))
        ]
        for state in (action.before, action.after)
    )
    if before[seat] != after[seat] and not holdings.is_over(action.after):
        rival = max((it for it in range(len(after)) if it != seat), key=after.__getitem__)
        first = scoring.award_for(box, action.after.turn).first
        said = f"You then have {after[seat]} power, and {words.name(rival)} shows {after[rival]}."
        tone = Tone.GOOD if after[seat] > before[seat] else Tone.BAD
        yield Fact(f"{said} The most now wins {first} VP.", tone)


def cubes(words: Words, action: Business) -> Iterator[Fact]:
    before, after, seat = action.before.crown, action.after.crown, action.seat
    if before is None or after is None or holdings.is_over(action.after):
        return
    if before.stop is not None or before.cubes[seat] != after.cubes[seat]:
        held = counted(after.cubes[seat], "promise cube")
        yield Fact(f"You then have {held} for the Crown's favors.", Tone.PLAIN)
