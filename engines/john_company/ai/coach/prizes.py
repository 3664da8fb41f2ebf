"""What the rules say will follow for prizes: their upkeep, and the cash that buys them."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import counted, listed
from engines.john_company import ids
from engines.john_company.ai.coach.business import RETIRING, Business, Words
from engines.john_company.ai.coach.matter import is_retirement, is_talk
from engines.john_company.ai.valuation.forecast import ORDER
from engines.john_company.common import holdings
from engines.john_company.components import Components, Prize
from engines.john_company.foresight.retirements import within_reach
from engines.john_company.names import Phase
from engines.john_company.rules import dues, upkeep
from engines.john_company.rules.deals import assets
from engines.john_company.rules.london import retirement, season
from engines.john_company.state import Deal, State, copy_of
from engines.john_company.vocabulary import Verb

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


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
