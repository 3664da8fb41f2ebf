"""Presidents, Governors and the Superintendent: trading and governing."""

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids, names, previews
from engines.john_company.ai.phases.shipping import berth, check, ship_life
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import india, routes
from engines.john_company.common.company import acting
from engines.john_company.previews import TradePlan, odds
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import presidency, trade
from engines.john_company.vocabulary import Verb

MOST_DICE = 8
PLANS_WEIGHED = 5


def _attempt(outlook: Outlook, home: str, plan: TradePlan, spend: int, treasury: int) -> Gains:
    """The gains of a Trade, with a second try from the rest of the treasury after a failure."""
    office, prize = names.president_of(home), company(plan.balance) + outlook.cash(plan.cash)

    def roll(pounds: int) -> Gains:
        gains = check(outlook, office, pounds - plan.penalty, prize)
        return gains + company(-pounds * outlook.reserve)

    left = min(treasury - spend, plan.penalty + 4)
    again = odds(spend - plan.penalty).failure * (left > plan.penalty + 1)
    return roll(spend) + roll(left) * again if again else roll(spend)


def _best_attempt(outlook: Outlook, home: str, plan: TradePlan, treasury: int) -> Gains:
    president = outlook.state.offices[names.president_of(home)].holder
    assert president is not None
    spends = range(plan.penalty + 1, min(treasury, plan.penalty + MOST_DICE) + 1)
    return outlook.outcome(
        president, [_attempt(outlook, home, plan, it, treasury) for it in spends]
    )


def trade_prospects(outlook: Outlook, home: str, treasury: int) -> Gains:
    """What the Presidency can still make of this turn's Trade with so much money."""
    state = outlook.state
    president = state.offices[names.president_of(home)].holder
    if president is None or acting(state).traded:
        return NOTHING
    plans = previews.trade_plans(state, outlook.box, home)[:PLANS_WEIGHED]
    attempts = [_best_attempt(outlook, home, plan, treasury) for plan in plans]
    return outlook.outcome(president, [NOTHING, *attempts])


def preside(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise the order of acting.

    Governors go first, as they may add ships or money, and a Commander last, as he may spend it.
    """
    state, family, home = outlook.state, question.seat, outlook.state.task.subject
    treasury = state.offices[names.president_of(home)].treasury
    appraisal: Appraisal = {}
    if any(move.verb == Verb.TRADE for move in question.moves):
        for plan in previews.trade_plans(state, outlook.box, home):
            move = Move(Verb.TRADE, ids.several(plan.regions))
            if move in question.moves and (plan.penalty < 2 or len(appraisal) < PLANS_WEIGHED):
                appraisal[move] = _best_attempt(outlook, home, plan, treasury)
    trading = outlook.outcome(family, [NOTHING, *appraisal.values()])
    others: Appraisal = {}
    idle = presidency.idle_commander(state, outlook.box, home)
    for move in question.moves:
        if move.verb == Verb.FINISH:
            others[move] = NOTHING
        elif move.verb == Verb.CALL_ON and move.piece != idle:
            strong = (
                armies.ready_strength(state, outlook.box, home) > india.strength(state, home) + 1
            )
            early = ids.kind_of(move.piece) == "holder" or strong
            others[move] = trading * (1.0 if early else 0.9)
    return others | appraisal


def spend(outlook: Outlook, question: Question) -> Appraisal:
    state, home = outlook.state, outlook.state.task.subject
    treasury, regions = state.offices[names.president_of(home)].treasury, acting(state).regions
    return {
        move: _attempt(outlook, home, plan, move.amount, treasury)
        for plan in previews.trade_plans(state, outlook.box, home)
        if list(plan.regions) == regions
        for move in question.moves
        if move.verb == Verb.SPEND
    }


def fill(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise filling orders: the richest route, with the President's own writers first."""
    fills = [move for move in question.moves if move.verb == Verb.FILL]
    if trade.FILL_ALL in question.moves:
        return {trade.FILL_ALL: NOTHING} | {
            it: _first_writer(outlook, question, it) for it in fills
        }

    def gains(move: Move) -> Gains:
        value = company(outlook.box.orders[ids.name_of(move.target)].value)
        if move.piece == ids.TOKEN:
            return value
        return value + outlook.cash({ids.number_of(move.piece): 1})

    return {move: gains(move) for move in fills}


def _first_writer(outlook: Outlook, question: Question, move: Move) -> Gains:
    """The gains of placing this writer by hand, which may displace the last one in turn."""
    state, home, president = outlook.state, outlook.state.task.subject, question.seat
    ships = markets.fleet(state, outlook.box, home)
    placed = routes.writers_in_turn(state, home, president)[:ships]
    gains = points(president, -0.05)
    if placed and move.piece != ids.TOKEN and ids.number_of(move.piece) not in placed:
        gains += outlook.cash({ids.number_of(move.piece): 1, placed[-1]: -1})
    return gains


def china(outlook: Outlook, question: Question) -> Appraisal:
    stakes = previews.china_stakes(outlook.state, outlook.box)
    prize = company(stakes.balance) + outlook.cash({question.seat: stakes.bonus})
    return {
        move: check(outlook, names.SUPERINTENDENT, move.amount, prize)
        if move.verb == Verb.TRADE_IN_CHINA
        else NOTHING
        for move in question.moves
        if move.verb in (Verb.TRADE_IN_CHINA, Verb.FINISH)
    }


def unrest(outlook: Outlook, region: str) -> Gains:
    """The cost of one more cube, which is the more when the Army could not put it down."""
    place = outlook.state.regions[region]
    ready = armies.ready_strength(outlook.state, outlook.box, place.presidency or region)
    return company(-1.0 if ready > place.unrest + 2 else -2.5)


def administer(outlook: Outlook, question: Question) -> Appraisal:
    region, stakes = outlook.state.task.subject, previews.administer_stakes(outlook.state)
    prize = company(outlook.box.prices.tax) + outlook.cash({question.seat: stakes.bonus})
    appraisal = {move: NOTHING for move in question.moves if move.verb == Verb.FINISH}
    for move in question.moves:
        if move.verb == Verb.ADMINISTER:
            trouble = unrest(outlook, region) * (stakes.unrest * (1 - odds(move.amount).success))
            appraisal[move] = (
                check(outlook, names.governor_of(region), move.amount, prize) + trouble
            )
    return appraisal


def govern(outlook: Outlook, question: Question) -> Appraisal:
    state, stakes = outlook.state, previews.govern_stakes(outlook.state, outlook.box)
    prize = company(3 * stakes.choices) + outlook.cash({question.seat: stakes.bonus})
    trouble = sum((unrest(outlook, region) for region in india.controlled(state)), NOTHING)
    for home in state.presidencies:
        cubes = sum(state.regions[it].unrest + 1.0 for it in india.controlled(state, home))
        if cubes > armies.ready_strength(state, outlook.box, home):
            trouble += outlook.standing * -0.5
    appraisal = {move: NOTHING for move in question.moves if move.verb == Verb.FINISH}
    for move in question.moves:
        if move.verb == Verb.GOVERN:
            cubes = move.amount / previews.FACES + stakes.unrest * (1 - odds(move.amount).success)
            gains = check(outlook, names.GOVERNOR_GENERAL, move.amount, prize) + trouble * cubes
            appraisal[move] = gains + company(-move.amount * outlook.reserve)
    return appraisal


def reward(outlook: Outlook, question: Question) -> Appraisal:
    state, box, appraisal = outlook.state, outlook.box, {}
    stirs = acting(state).taxes > 0 or acting(state).office == names.GOVERNOR_GENERAL
    life = ship_life(outlook, names.COMPANY_SHIP)
    for move in question.moves:
        place = ids.name_of(move.target)
        if move.verb == Verb.TAX:
            worth = move.amount * (1 if move.target == ids.BALANCE else outlook.reserve)
            appraisal[move] = company(worth - 2 * stirs)
        elif move.verb == Verb.RECRUIT:
            regions = india.controlled(state, place)
            threat = sum(state.regions[it].unrest + 2 for it in regions)
            weak = armies.ready_strength(state, box, place) < threat
            appraisal[move] = company((3.5 if weak else 0.5) - 0.5 * life)
        elif move.verb == Verb.BUILD_SHIP:
            appraisal[move] = (berth(outlook, place, len(state.seas[place])) + company(-1)) * life
        elif move.verb == Verb.LAY_KEEL:
            home = state.regions[place].presidency or place
            earns = markets.next_ship(state, box, home, markets.fleet(state, box, home))
            appraisal[move] = company((0.8 * earns - 1) * (life - 0.5) / 2)
    return appraisal


def place_unrest(outlook: Outlook, question: Question) -> Appraisal:
    stirred = (move for move in question.moves if move.verb == Verb.STIR)
    return {move: unrest(outlook, ids.name_of(move.target)) for move in stirred}
