"""Dealing with the Crown: what its favors are worth, against the cubes that they cost."""

from collections.abc import Iterable

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids, names, previews
from engines.john_company.ai.phases import army, firms, laws, posts, shipping
from engines.john_company.ai.phases.budget import Budget
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, recall
from engines.john_company.common.company import holder_of
from engines.john_company.crown import cubes, exchanges
from engines.john_company.crown.state import Offer
from engines.john_company.crown.survey import conduct, crown_of
from engines.john_company.crown.vocabulary import Business, CrownPrompt, Favor
from engines.john_company.crown_steps.previews import cubes_for
from engines.john_company.firms import charter
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.names import Phase
from engines.john_company.previews import odds
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

CONTROL = company(8)
"""What the Company gains by having a thinking Chairman."""
WORTH_ASKING = 0.15
TIMES_TO_TRADE = (CrownPrompt.BUY_CONSENT, Prompt.HIRE, Prompt.DIVIDENDS)
BUSINESS_TO_TRADE = (Business.HIRE, Business.ELECTION, Business.CHAIRMAN, Business.DIVIDENDS)


def cube_gains(outlook: Outlook, family: int, number: int) -> Gains:
    def count(state: State) -> None:
        crown_of(state).cubes[family] += number

    return outlook.after(count, ("cubes", family, number))


def rewards(outlook: Outlook, question: Question, move: Move) -> Gains:
    """The cubes that an ordinary move earns."""
    earned = cubes_for(outlook.state, outlook.box, question.seat, question.prompt, move)
    if earned is None or move.verb in cubes.FAVORS:
        return NOTHING
    return cube_gains(outlook, question.seat, earned.cubes) * (1 if earned.certain else 0.7)


def at_a_stop(outlook: Outlook, question: Question) -> Appraisal:
    appraisal = {PASS: NOTHING}
    for offer in _offers(outlook, question):
        gains = _net(outlook, offer) if offer.move in question.moves else None
        if gains is not None and outlook.interest(question.seat, gains) > WORTH_ASKING:
            appraisal[offer.move] = gains
    return appraisal


def exchange(outlook: Outlook, window: Question) -> Move | None:
    """A favor to ask now, of those always at hand: for itself, or to raise cubes for another."""
    at_hand = exchanges.at_hand(outlook.state, outlook.box, outlook.seat)
    affordable = (it for it in at_hand if cubes.can_pay(outlook.state, it))
    kinds = {(it.move.verb, _kind(outlook, it)): it for it in affordable}
    values = exchange_values(outlook, window, kinds.values())
    best = max(values, key=values.__getitem__, default=None)
    return best if best is not None and values[best] > WORTH_ASKING else None


def exchange_values(
    outlook: Outlook, window: Question, offers: Iterable[Offer]
) -> dict[Move, float]:
    """What each exchange is worth, with any favor that its cubes bring within reach."""
    state, family = outlook.state, outlook.seat
    held = crown_of(state).cubes[family]
    wanted = [
        (offer.cubes + held, outlook.interest(family, gains))
        for offer in (_offers(outlook, window) if window.seat == family else ())
        if not cubes.can_pay(state, offer) and (gains := _net(outlook, offer)) is not None
    ]

    def value(offer: Offer) -> float:
        within_reach = (gain for short, gain in wanted if offer.cubes + short >= 0)
        gains = _exchanged(outlook, offer)
        return outlook.interest(family, gains) + max([0.0, *within_reach])

    return {offer.move: value(offer) for offer in offers}


def is_time_to_trade(state: State, window: Question) -> bool:
    """Whether to look at the Crown's family board now, which is done only a few times in a turn."""
    if state.crown is None:
        return False
    business = None if state.crown.stop is None else state.crown.stop.business
    if state.phase is Phase.LONDON_SEASON or business in BUSINESS_TO_TRADE:
        return True
    return window.prompt.kind in TIMES_TO_TRADE


def _kind(outlook: Outlook, offer: Offer) -> str:
    return outlook.box.kind_of.get(ids.name_of(offer.move.piece), "")


def _offers(outlook: Outlook, question: Question) -> list[Offer]:
    """The favors offered to the deciding family, whether it can pay for them or not."""
    stop, family = crown_of(outlook.state).stop, question.seat
    if question.prompt.kind == CrownPrompt.BUY_CONSENT:
        price, favor = question.prompt.facts["cubes"], str(question.prompt.facts["favor"])
        assert isinstance(price, int)
        return [
            Offer(family, next((it for it in question.moves if it != PASS), Move(favor)), -price)
        ]
    return (
        [] if stop is None else cubes.on_offer(outlook.state, outlook.box, family, question.moves)
    )


def _net(outlook: Outlook, offer: Offer) -> Gains | None:
    if offer.move.verb in exchanges.AT_ONCE:
        return _exchanged(outlook, offer)
    gains = _consent(outlook, offer) or _change_of_plan(outlook, offer.family, offer.move)
    return None if gains is None else gains + cube_gains(outlook, offer.family, offer.cubes)


def _exchanged(outlook: Outlook, offer: Offer) -> Gains:
    family, move, crown = offer.family, offer.move, outlook.state.seats
    giver, taker = (crown, family) if move.verb in exchanges.TAKINGS else (family, crown)

    def grant(state: State) -> None:
        crown_of(state).cubes[family] += offer.cubes
        if move.verb != Favor.BOARD_PROMISE_CARD:
            holdings.transfer(state, move.piece, move.amount or 1, giver, taker)
            recall.give_up_least_prizes(state)

    if move.verb == Favor.BOARD_PROMISE_CARD and offer.cubes < move.amount:
        return NOTHING
    return outlook.after(grant)


def _consent(outlook: Outlook, offer: Offer) -> Gains | None:
    state, family, move = outlook.state, offer.family, offer.move
    match move.verb:
        case Favor.HIRING_NEPOTISM_BY_HUMAN if state.hiring is not None:
            own = posts.nepotism(outlook, family, state.hiring.office, state.hiring.nominee)
            return own - cube_gains(outlook, family, 1)
        case Favor.CHAIRMAN_FOURTH_DEBT | Favor.CHAIRMAN_FURTHER_DEBT:
            return Budget(outlook, family).loan()
        case Favor.FIRMS_FIT_CROWN_SHIP | Favor.FIRMS_BUY_BACK_CROWN_SHIP if move.piece:
            return firms.acquisition(outlook, family, move.piece)
        case Favor.COMMANDER_ALLIANCE_CONSENT if move.piece:
            answers = army.alliance_answers(outlook, move.piece)
            return answers[YES] - answers[NO]
    return None


def _change_of_plan(outlook: Outlook, family: int, favor: Move) -> Gains | None:
    """The gains of a favor that changes the Crown's plan. None for one that is never asked."""
    state, box, stop = outlook.state, outlook.box, crown_of(outlook.state).stop
    plan = [] if stop is None else [deed.move for deed in stop.plan]
    meant = {move.verb: move for move in reversed(plan)}
    match favor.verb:
        case Favor.HIRING_DECIDE if state.hiring is not None and Verb.HIRE in meant:
            chosen, instead = (
                posts.hired(outlook, state.hiring.office, it.piece)
                for it in (favor, meant[Verb.HIRE])
            )
            nepotism = holdings.is_crown(state, ids.number_of(meant[Verb.HIRE].piece))
            return chosen - instead - cube_gains(outlook, family, 2 * nepotism) * 0.5
        case Favor.FIRMS_INVITE_INVESTMENT:
            stakes = charter.stakes(state, box, state.seats, state.firms[family])
            return firms.investment(outlook, state.seats, family, stakes[0])
        case Favor.HIRING_BUY_CHAIR:
            return _chair(outlook, family) - posts.chaired(outlook, state.seats)
        case Favor.HIRING_BUY_SUPPORT if not cubes.bought(state, Favor.HIRING_BUY_SUPPORT):
            if state.families[family].shares + favor.amount >= holdings.majority(state):
                return _chair(outlook, family) - posts.election_result(outlook, {})
        case Favor.CHAIRMAN_DIRECT_FUNDS:
            return _funding(outlook, favor, plan)
        case Favor.CHAIRMAN_MORE_DEBT:
            loans = sum(move.verb == Verb.BORROW for move in plan)
            return company(8 if state.balance + loans * box.money.loan < 10 else 1)
        case Favor.DIRECTOR_PICK_ORDER | Favor.DIRECTOR_OPEN_CHINA if Verb.OPEN_ORDER in meant:
            openings = {it.target: gains for it, gains in shipping.envoy_gains(outlook).items()}
            return openings[favor.target] - openings.get(meant[Verb.OPEN_ORDER].target, NOTHING)
        case Favor.DIRECTOR_PICK_TRANSFER | Favor.DIRECTOR_BLOCK_TRANSFER:
            return _transfer(outlook, favor, plan)
        case Favor.SHIPPING_PICK_ZONE:
            return _rerouting(outlook, favor, plan)
        case Favor.TRADE_DICE:
            return _trade_dice(outlook, favor, meant.get(Verb.TRADE))
        case Favor.TRADE_MY_WRITER:
            return outlook.cash({family: 1, state.seats: -1})
        case Favor.REVENUE_MORE_DIVIDENDS | Favor.REVENUE_FEWER_DIVIDENDS:
            paid = previews.dividends(state, box, 1)
            gains = outlook.cash(dict(enumerate(paid.cash))) + company(
                -paid.total * outlook.reserve
            )
            return gains * (1 if favor.verb == Favor.REVENUE_MORE_DIVIDENDS else -1)
        case Favor.PARLIAMENT_OTHER_POLICY if Verb.TURN_DIAL in meant:
            chosen, instead = (
                laws.policy_gains(outlook, ids.number_of(it.target))
                for it in (favor, meant[Verb.TURN_DIAL])
            )
            return (chosen - instead) * 0.6
    return None


def _chair(outlook: Outlook, family: int) -> Gains:
    return posts.chaired(outlook, family) + CONTROL * (-1 if outlook.wants_failure(family) else 1)


def _trade(outlook: Outlook, home: str, treasury: int) -> Gains:
    """What a Presidency can expect of so much money, were it all spent."""
    state, box = outlook.state, outlook.box
    president, ships = holder_of(state, names.president_of(home)), markets.fleet(state, box, home)
    trip = markets.voyage(state, box, home, ships)
    if president is None or not trip.value:
        return NOTHING
    prize = company(trip.value) + outlook.cash({president: ships})
    return prize * odds(treasury - trip.penalty).success


def _funding(outlook: Outlook, favor: Move, plan: list[Move]) -> Gains | None:
    office = ids.name_of(favor.target)
    if (home := names.presided_by(office)) is None:
        return None
    treasury = outlook.state.offices[office].treasury
    treasury += sum(
        it.amount for it in plan if it.verb == Verb.ALLOCATE and it.target == favor.target
    )
    gains = _trade(outlook, home, treasury + favor.amount) - _trade(outlook, home, treasury)
    return gains + company(-0.5 * favor.amount)


def _transfer(outlook: Outlook, favor: Move, plan: list[Move]) -> Gains | None:
    transfers = [move for move in plan if move.verb == Verb.TRANSFER]
    if cubes.bought(outlook.state, Favor.DIRECTOR_PICK_TRANSFER, Favor.DIRECTOR_BLOCK_TRANSFER):
        return None
    if favor.amount != 1:
        return None
    chosen = NOTHING
    if favor.verb == Favor.DIRECTOR_PICK_TRANSFER:
        chosen = shipping.transferred(outlook, favor)
    return chosen - (shipping.transferred(outlook, transfers[0]) if transfers else NOTHING)


def _rerouting(outlook: Outlook, favor: Move, plan: list[Move]) -> Gains | None:
    launches = [move for move in plan if move.verb == Verb.LAUNCH]
    meant = next((move for move in reversed(launches) if move.piece == favor.piece), None)
    if meant is None:
        return None

    def berth(sea: str, others: int) -> Gains:
        ships = len(outlook.state.seas[ids.name_of(sea)]) + others
        ships += sum(move.target == sea for move in launches)
        return shipping.berth(outlook, ids.name_of(sea), ships)

    life = shipping.ship_life(outlook, ids.name_of(favor.piece))
    return (berth(favor.target, 0) - berth(meant.target, -1)) * life


def _trade_dice(outlook: Outlook, favor: Move, meant: Move | None) -> Gains | None:
    """The gains of changing the dice that a Trade needs, which may allow it or stop it."""
    state, home = outlook.state, outlook.state.task.subject
    treasury = state.offices[names.president_of(home)].treasury
    printed = conduct(state, outlook.box).trade_dice
    needed = cubes.dice_needed(state, Favor.TRADE_DICE, favor.piece, printed)
    if meant is None and favor.amount < 0:
        return _trade(outlook, home, treasury) * min(1, -favor.amount / max(1, needed - treasury))
    if meant is not None and needed + favor.amount > treasury:
        return _trade(outlook, home, treasury) * -1
    return None
