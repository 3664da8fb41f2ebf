"""The Director of Trade and the Manager of Shipping: where orders are opened and ships sent."""

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids, names
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of
from engines.john_company.names import CHINA, COMPANY_SHIP, EXTRA_SHIP, Phase
from engines.john_company.previews import odds
from engines.john_company.rules.offices import director, trade
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

BOTHER = 0.06
"""The least gain for which a transfer is made."""


def ship_life(outlook: Outlook, ship: str) -> float:
    """The number of turns for which a ship is expected to earn."""
    if ship == EXTRA_SHIP:
        return 1.0
    return 1 + min(outlook.forecast.later, 2.5) * (0.8 if ship == COMPANY_SHIP else 0.65)


def envoy_gains(outlook: Outlook) -> Appraisal:
    state, box = outlook.state, outlook.box
    turns, appraisal = 0.7 * min(3, outlook.forecast.to_come(Phase.COMPANY_OPERATION)), {}
    for move in director.envoy_results(state, box):
        if move.verb == Verb.OPEN_CHINA:
            appraisal[move] = company((0.6 * trade.china_income(state, box) - 3) * turns)
        else:
            order = ids.name_of(move.target)
            earns = markets.opening(state, box, [order]) + 0.1 * box.orders[order].value
            appraisal[move] = company(earns * turns)
    return appraisal


def envoy_result(outlook: Outlook, question: Question) -> Appraisal:
    return {move: it for move, it in envoy_gains(outlook).items() if move in question.moves}


def check(outlook: Outlook, office: str, dice: int, prize: Gains) -> Gains:
    chances = odds(dice)
    risk = chances.catastrophe * outlook.params.prudence
    return prize * chances.success + outlook.dismissal(office) * risk


def berth(outlook: Outlook, sea: str, ships: int) -> Gains:
    """What one more ship brings in a turn to a sea zone that has so many."""
    state, box = outlook.state, outlook.box
    if sea == CHINA:
        chance = odds(ships + 1).success - odds(ships).success
        return company(chance * trade.china_income(state, box) * (1 if ships else 0.7))
    home = next(name for name, it in box.presidencies.items() if it.sea == sea)
    office = state.offices[names.president_of(home)]
    earns = markets.next_ship(state, box, home, ships)
    if office.holder is None or not earns:
        return NOTHING
    penalty = markets.voyage(state, box, home, ships + 1).penalty
    chance = odds(office.treasury - penalty).success
    return (company(1.2 * earns) + outlook.cash({office.holder: 1})) * chance


def direct(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise the Director's moves. Envoys come first, so a transfer waits until none pays."""
    family = question.seat
    envoys: Appraisal = {}
    if spends := [move for move in question.moves if move.verb == Verb.ENVOY]:
        prize = outlook.outcome(family, list(envoy_gains(outlook).values()))
        for move in spends:
            cost = company(-move.amount * outlook.reserve)
            envoys[move] = check(outlook, names.DIRECTOR, move.amount, prize) + cost
    first = outlook.outcome(family, [NOTHING, *envoys.values()])
    appraisal = {move: NOTHING for move in question.moves if move.verb == Verb.FINISH}
    for move in question.moves:
        if move.verb == Verb.TRANSFER:
            appraisal[move] = transferred(outlook, move) + points(family, -BOTHER)
    if first is not NOTHING:
        best = outlook.outcome(family, list(appraisal.values()))
        envoys = {move: gains + best for move, gains in envoys.items()}
    return appraisal | envoys


def transferred(outlook: Outlook, move: Move) -> Gains:
    seas, origin, goal = (
        outlook.state.seas,
        ids.place_of(move.piece),
        ids.name_of(move.target),
    )
    if ids.kind_of(move.piece) != "ship":
        return _writer_moved(outlook, ids.number_of(move.piece), origin, goal)
    return berth(outlook, goal, len(seas[goal])) - berth(outlook, origin, len(seas[origin]) - 1)


def _writer_moved(outlook: Outlook, family: int, origin: str, goal: str) -> Gains:
    def move(state: State) -> None:
        state.presidencies[origin].writers.remove(family)
        state.presidencies[goal].writers.append(family)

    def cover(home: str, writers: int) -> float:
        """The worth of a Presidency's having any writer, without whom no President can be hired."""
        vacant = holder_of(outlook.state, names.president_of(home)) is None
        return (writers > 0) * (6 if vacant else 2.5) * min(1, outlook.forecast.later)

    here, there = (len(outlook.state.presidencies[it].writers) for it in (origin, goal))
    gained = cover(goal, there + 1) - cover(goal, there) + cover(origin, here - 1)
    return outlook.after(move) + company(gained - cover(origin, here))


def launched(outlook: Outlook, move: Move) -> Gains:
    state, ship, sea = outlook.state, ids.name_of(move.piece), ids.name_of(move.target)
    each_turn = outlook.known(("berth", sea), lambda: berth(outlook, sea, len(state.seas[sea])))
    each_turn += company(-1)
    if (owner := holdings.owner_of(state, ship)) is not None:
        each_turn += outlook.cash({owner: outlook.box.cards[ship].bonus})
    return each_turn * ship_life(outlook, ship) + company(-move.amount * outlook.reserve)


def launch(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise each launch for its cost, since the treasury seldom runs to every ship."""
    appraisal = {move: NOTHING for move in question.moves if move.verb == Verb.FINISH}
    for move in question.moves:
        if move.verb == Verb.LAUNCH:
            appraisal[move] = launched(outlook, move) * (outlook.box.prices.fit / move.amount)
    return appraisal


def requisition(outlook: Outlook, question: Question) -> Appraisal:
    def gains(piece: str) -> Gains:
        state, turns, place = (
            outlook.state,
            min(1.5, outlook.forecast.later),
            ids.place_of(piece),
        )
        if ids.kind_of(piece) == "officer":
            return outlook.cash({ids.number_of(piece): -0.5 * turns})
        if ids.kind_of(piece) != "ship":
            return NOTHING
        lost = berth(outlook, place, len(state.seas[place]) - 1)
        owner = holdings.owner_of(state, ids.name_of(piece))
        return (lost + (company(2) if owner is None else outlook.cash({owner: 1}))) * -turns

    return {move: gains(move.piece) for move in question.moves if move.verb == Verb.REQUISITION}
