"""What the rules say will follow for a family: its prizes, posts, income, power and purse."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import counted, listed, percent
from engines.john_company import ids, previews
from engines.john_company.ai.coach.business import RETIRING, Business, Words
from engines.john_company.ai.coach.matter import is_retirement, is_talk
from engines.john_company.ai.valuation.forecast import ORDER
from engines.john_company.common import holdings, routes
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components, Prize
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.foresight.retirements import within_reach
from engines.john_company.names import CHAIRMAN, Action, Phase
from engines.john_company.rules import dues, revenue, scoring, upkeep
from engines.john_company.rules.deals import assets
from engines.john_company.rules.london import retirement, season
from engines.john_company.rules.offices import hiring, trade
from engines.john_company.state import Deal, State, copy_of
from engines.john_company.vocabulary import Verb

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
MOST_NAMED = 2


def still_to_come(state: State, box: Components, phase: Phase) -> int:
    """How often the phase will yet begin, if the Company lasts."""
    if holdings.is_over(state):
        return 0
    later = box.scenarios[state.scenario].last_turn - state.turn
    return later + (ORDER[state.phase] < ORDER[phase])


def upkeep_of(state: State, box: Components, family: int) -> int:
    return dues.total(upkeep.charges(state, box, family))


def best_prize(state: State, box: Components, family: int) -> Prize | None:
    """The best that the family's cash and spouses would buy one pensioner."""
    means = state.families[family].cash + max(retirement.discounts(state, box, family))
    within = (it for it in retirement.prizes_open_to(state, box, family) if it.cost <= means)
    return max(within, key=lambda it: it.vp, default=None)


def retirements(words: Words, action: Business) -> Iterator[Fact]:
    state, box, question = action.before, words.components, action.start.question
    assert question is not None
    if not is_retirement(action):
        return
    if holdings.is_over(state):
        cash = action.after.families[action.seat].cash
        yield Fact(
            f"No more upkeep is due, and the £{cash} that is left scores nothing.", Tone.PLAIN
        )
        return
    taken, offered = (
        [ids.number_of(it.target) for it in moves if it.verb == Verb.RETIRE]
        for moves in (action.moves, question.moves)
    )
    turns = still_to_come(state, box, Phase.UPKEEP)

    def course(due: int) -> str:
        return f"£{due} a turn, or £{due * turns} over the {counted(turns, 'turn')} left"

    if due := sum(box.prizes[it].upkeep for it in taken):
        said = course(due) if turns > 1 else f"£{due}, which is due once"
        yield Fact(f"It adds upkeep of {said}.", Tone.BAD)
    elif taken and (due := box.prizes[max(offered)].upkeep):
        said = course(due) if turns > 1 else f"£{due}"
        yield Fact(f"It needs no upkeep. That of {words.prize(max(offered))} is {said}.")
    yield from _season_pick(words, action)


def _season_pick(words: Words, action: Business) -> Iterator[Fact]:
    cards, order = action.before.display, season.picking_order(action.after, words.components)
    if action.seat not in order:
        yield Fact(f"With nobody retired you pick none of the {len(cards)} Season cards.", Tone.BAD)
    elif (place := order.index(action.seat)) < len(cards):
        shown = (words.thing(it) if ids.kind_of(it) == "card" else "blackmail" for it in cards)
        names = listed(dict.fromkeys(shown), "or")
        yield Fact(f"It earns a Season card, and so far you pick {PLACES[place]}: {names}.")
    else:
        yield Fact(f"{counted(place, 'family|families')} pick a Season card before you.", Tone.BAD)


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


def purse(words: Words, action: Business) -> Iterator[Fact]:
    state, box, seat = action.after, words.components, action.seat
    had, has = (it.families[seat].cash for it in (action.before, state))
    if had == has or ORDER[state.phase] >= ORDER[Phase.UPKEEP]:
        return
    if due := upkeep_of(state, box, seat):
        tone = Tone.BAD if has < due else Tone.PLAIN
        yield Fact(f"You then have £{has}, with £{due} of upkeep to pay this turn.", tone)
    elif (prize := best_prize(state, box, seat)) and prize.vp:
        yield Fact(
            f"You then have £{has}, which keeps a prize of {prize.vp} VP within reach.", Tone.PLAIN
        )
    else:
        yield Fact(f"You then have £{has}, too little for a prize that scores.", Tone.PLAIN)


def cubes(words: Words, action: Business) -> Iterator[Fact]:
    before, after, seat = action.before.crown, action.after.crown, action.seat
    if before is None or after is None or holdings.is_over(action.after):
        return
    if before.stop is not None or before.cubes[seat] != after.cubes[seat]:
        held = counted(after.cubes[seat], "promise cube")
        yield Fact(f"You then have {held} for the Crown's favors.", Tone.PLAIN)


def raised_cash(words: Words, action: Business) -> Iterator[Fact]:
    """What a deal or a favor adds to the retirements that are at hand."""
    if action.played[0].prompt.kind not in RETIRING and not is_talk(action):
        return
    box, seat, tables = words.components, action.seat, (action.before, action.after)
    own = [it.families[seat] for it in tables]
    if action.before.phase is Phase.LONDON_SEASON and own[0].pensioners == own[1].pensioners > 0:
        had, has = (sum(within_reach(it, box, seat, 0)) for it in tables)
        if has > had:
            yield Fact(f"You can then retire for {has} VP in place of {had}.")


def rivals_purse(words: Words, action: Business, deal: Deal) -> str:
    """What the deal would let the other family do with its cash, if that is anything new."""
    state, rival = action.before, deal.partner_of(action.seat)
    box, name, struck = words.components, words.name(rival), copy_of(state)
    assets.exchange(struck, deal)
    had, has = (it.families[rival].cash for it in (state, struck))
    if had < (due := upkeep_of(struck, box, rival)) <= has:
        return f"{name} meet £{due} of upkeep, and so keep a prize"
    is_retiring = state.phase is Phase.LONDON_SEASON and state.families[rival].pensioners > 0
    old, new = (sum(within_reach(it, box, rival, not is_retiring)) for it in (state, struck))
    if has > had and new > old:
        return f"{name} retire for {new} VP in place of {old}" + ", given a pensioner" * (
            not is_retiring
        )
    return ""
