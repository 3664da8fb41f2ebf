"""What the rules say will follow for the Company: its Trades, its Revenue and its Standing."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.preview import Halt
from engines.core.wording import counted, listed, percent
from engines.john_company import ids, names, previews
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.planning import BUDGETING
from engines.john_company.common import holdings, india
from engines.john_company.common.company import expectations, holder_of
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.names import Phase
from engines.john_company.rules import revenue, upkeep
from engines.john_company.rules.deals.interests.prospects import still_to_trade
from engines.john_company.rules.india import armies
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb


def budget(words: Words, action: Business) -> Iterator[Fact]:
    before, state, box = action.before, action.after, words.components
    if action.played[0].prompt.kind not in BUDGETING or state.phase is not before.phase:
        return
    dice = {
        home: state.offices[names.president_of(home)].treasury
        for home, base in box.presidencies.items()
        if holder_of(state, names.president_of(home)) is not None
        and base.home_port not in state.closed
    }
    unfunded = [words.region(home) for home, number in dice.items() if not number]
    dice = {home: number for home, number in dice.items() if number}
    if dice and not state.balance:
        odds = (
            f"{percent(previews.odds(n).success)} in {words.region(it)}" for it, n in dice.items()
        )
        yield Fact(f"These treasuries buy a Trade at up to {listed(odds)}.")
    if unfunded and not state.balance:
        yield Fact(f"That leaves no money to trade in {listed(unfunded, 'or')}.", Tone.BAD)
    if state.debt != before.debt:
        had, has = (revenue.expenses(it, box).total for it in (before, state))
        yield Fact(f"With {state.debt} Debt, expenses rise from £{had} to £{has} a turn.", Tone.BAD)
    if (ships := unfitted(state, box)) and holder_of(state, names.SHIPPING) is not None:
        fitted = state.offices[names.SHIPPING].treasury // cost_of(state, box, ships[0])
        said = (
            f"Shipping can fit {min(fitted, len(ships))} of {counted(len(ships), 'waiting ship')}."
        )
        yield Fact(said, Tone.GOOD if fitted else Tone.BAD)


def routes(words: Words, action: Business) -> Iterator[Fact]:
    """What new ships and opened orders add to the Trades that are still to come this turn."""
    before, after, box = action.before, action.after, words.components
    is_changed = (before.seas, before.closed) != (after.seas, after.closed)
    if action.played[0].prompt.kind == CrownPrompt.CROWN_STOP:
        # The preview runs on into the Crown's own deeds.
        return
    if not is_changed or before.phase is not Phase.COMPANY_OPERATION or before.operation is None:
        return
    incomes = {
        home: [_richest(it, box, home) for it in (before, after)]
        for home, _ in still_to_trade(before, box)
    }
    changed = {home: (had, has) for home, (had, has) in incomes.items() if had != has}
    if changed:
        said = (f"£{had} → £{has} from {words.region(it)}" for it, (had, has) in changed.items())
        gain = sum(has - had for had, has in changed.values())
        yield Fact(f"The richest route goes {listed(said)}.", Tone.GOOD if gain > 0 else Tone.BAD)
    elif incomes:
        yield Fact("No Trade that is still to come this turn grows by it.", Tone.PLAIN)


def _richest(state: State, box: Components, home: str) -> int:
    return max((it.balance for it in previews.trade_plans(state, box, home)), default=0)


def forces(words: Words, action: Business) -> Iterator[Fact]:
    """An Army's new strength, beside the regions that it has to hold."""
    box, tables = words.components, (action.before, action.after)
    for home in box.presidencies if action.before.phase is action.after.phase else ():
        had, has = (armies.ready_strength(it, box, home) for it in tables)
        if had != has and action.moves[-1].verb != Verb.ROLL:
            held = counted(len(india.controlled(action.after, home)), "region")
            said = f"The Army of {words.region(home)} goes from a strength of {had} to {has}"
            yield Fact(f"{said}, with {held} to hold.", Tone.GOOD if has > had else Tone.BAD)


def yields(words: Words, action: Business) -> Iterator[Fact]:
    """What comes of a Governor's choice, and of ships that are taken away."""
    before, after, verb = action.before, action.after, action.moves[0].verb
    for home in words.components.presidencies if verb == Verb.TAX else ():
        had, has = (it.offices[names.president_of(home)].treasury for it in (before, after))
        if has > had:
            odds = " to ".join(percent(previews.odds(it).success) for it in (had, has))
            yield Fact(f"The best odds that {words.region(home)} can buy a Trade go from {odds}.")
    for name, region in after.regions.items():
        if region.unrest > before.regions[name].unrest:
            said = (
                f"{words.region(name)} then has {region.unrest} unrest, which adds to any attack."
            )
            yield Fact(said, Tone.BAD)
    if verb == Verb.LAY_KEEL:
        yield Fact("The ship is half built, and 1 more such choice here launches it.")
    if verb == Verb.REQUISITION and before.seas != after.seas:
        bases = words.components.presidencies.items()
        fleets = (f"{len(after.seas[it.sea])} for {words.region(home)}" for home, it in bases)
        yield Fact(f"The ships that are left are {listed(fleets)}.", Tone.PLAIN)


def takings(words: Words, action: Business) -> Iterator[Fact]:
    """How far a Trade would go toward Revenue."""
    for stake in action.preview.remarks:
        if stake.kind in (Stake.TRADE, Stake.CHINA_TRADE):
            balance = action.after.balance + int(str(stake.facts["income"]))
            said = f"The Balance would be £{balance}, {_demands(action.after, words.components)}."
            yield Fact(said, Tone.PLAIN)


def balance(words: Words, action: Business) -> Iterator[Fact]:
    state = action.after
    if state.phase is Phase.COMPANY_OPERATION and action.preview.halt is not Halt.ROLL:
        said = f"The Balance stands at £{state.balance}, {_demands(state, words.components)}."
        yield Fact(said, Tone.PLAIN)


def _demands(state: State, box: Components) -> str:
    due = revenue.expenses(state, box).total
    return f"against £{due} of expenses and £{expectations(state, box)} of Expectations"


def dividends(words: Words, action: Business) -> Iterator[Fact]:
    state, box, move = action.before, words.components, action.moves[-1]
    if move.verb != Verb.PAY_DIVIDENDS or action.after.plan is not None:
        return
    paid, expected = previews.dividends(state, box, move.amount), expectations(state, box)
    if paid.total:
        shares = f"{holdings.shares_of(state, action.seat)} of {holdings.total_shares(state)}"
        yield Fact(f"Each share is paid £{move.amount}, and you hold {shares}.", Tone.PLAIN)
    if paid.raises_standing:
        yield Fact(f"£{paid.total} beats the Expectations of £{expected}, so Standing rises.")
    elif paid.total <= expected:
        said = (
            f"Standing does not rise, since £{paid.total} does not beat the £{expected} expected."
        )
        yield Fact(said, Tone.PLAIN)
    if upkeep.goes_on(state, box):
        yield Fact(f"£{state.balance - paid.total} stays for next turn's budget.", Tone.PLAIN)


def new_policy(words: Words, action: Business) -> Iterator[Fact]:
    """Who pays and who is paid, which a preview cannot show past a family that is short."""
    move = action.moves[0]
    if action.played[0].prompt.kind == Prompt.NEW_POLICY and move.verb == Verb.TURN_DIAL:
        cash = previews.policy_cash(action.before, words.components, ids.number_of(move.target))
        if any(cash):
            yield Fact(f"The policy {words.pays(cash)}.", Tone.PLAIN)


def standing(words: Words, action: Business) -> Iterator[Fact]:
    had, has = action.before.standing, action.after.standing
    if 0 < has < had:
        yield Fact(f"The Company is then {counted(has, 'space')} from failure.", Tone.BAD)
