"""The answer to each question outside planning."""

from functools import cache

from engines.compania.ai import abilities, tiles
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.projects import HOPED_FOR, Projects, Stock, added, stock_of
from engines.compania.components import Components
from engines.compania.effects import Convert, Count, Double, Gain, Overtime, Presence, Trigger
from engines.compania.goods import NOTHING, RESOURCES, Goods
from engines.compania.layout import ROUNDS, Phase
from engines.compania.rules.abilities import on_offer
from engines.compania.rules.area import COLLECT, action_at
from engines.compania.rules.asking import ACCEPT, DECLINE, FINISH
from engines.compania.rules.gains import REROLL
from engines.compania.rules.points import prices_now
from engines.compania.rules.scoring import sponsor_income
from engines.compania.state import State
from engines.compania.vocabulary import Verb
from engines.core.moves import Move
from engines.core.table import Question

SPENT_BY_BUILDING = (Count.MACHINES, Count.ELECTRICITY, Count.CRYSTAL, Count.RESOURCES, Count.HAND)
USEFUL_RESERVE = 2
"""How much of each resource the next round can be trusted to use."""


def keep(outlook: Outlook, question: Question) -> Move:
    box = outlook.box

    def worth(move: Move) -> float:
        if move.piece in box.cards:
            return outlook.card(move.piece) / (2 + outlook.units(box.cards[move.piece].cost))
        if move.piece in box.sponsors:
            sponsor = box.sponsors[move.piece]
            return sponsor_income(box, sponsor, round(outlook.ahead(sponsor.count, ROUNDS)))
        company = box.companies[move.piece]
        lasting = sum(abilities.worth(outlook, effect) for effect in company.effects)
        return outlook.price(company.start) * 2 + lasting

    return max(question.moves, key=worth)


def develop(outlook: Outlook, question: Question) -> Move:
    def worth(move: Move) -> float:
        return tiles.harvest(outlook, outlook.box.tiles[move.piece].action).worth(outlook)

    return max(question.moves, key=worth)


def use_area(outlook: Outlook, question: Question) -> Move:
    """Choose the next area to use. Gains go first, so that there is more to double and convert."""

    def lateness(move: Move) -> int:
        action = action_at(outlook.state, outlook.box, move.piece)
        return 2 if isinstance(action, Convert) else isinstance(action, Double)

    if COLLECT in question.moves:
        return COLLECT
    return min((move for move in question.moves if move != FINISH), key=lateness, default=FINISH)


def gain(outlook: Outlook, question: Question) -> Move:
    projects = Projects(outlook, HOPED_FOR)
    stock = expected_stock(outlook.state, outlook.box, outlook.seat)

    def worth(move: Move) -> float:
        if move.piece in RESOURCES:
            return projects.worth(added(stock, stock_of(Goods.of(move.piece, move.amount))))
        return projects.worth(stock) + outlook.worth(move.piece) * move.amount

    return max(question.moves, key=worth)


def convert(outlook: Outlook, question: Question) -> Move:
    """Choose a conversion, looking through all that are left, since one may not be enough."""
    active, left = outlook.player.ledger.active, question.prompt.facts["left"]
    assert active is not None and isinstance(left, int)
    action = action_at(outlook.state, outlook.box, active)
    assert isinstance(action, Convert)
    projects = Projects(outlook, HOPED_FOR)
    changes = {}
    for move in question.moves:
        if move != DECLINE:
            m, e, c = stock_of(Goods.of(move.piece, action.pay[move.piece]))
            changes[move] = added((-m, -e, -c), stock_of(Goods.of(move.target, move.amount)))

    @cache
    def best(stock: Stock, times: int) -> tuple[float, Move]:
        options = [(projects.worth(stock), DECLINE)]
        for move, change in changes.items() if times else ():
            if min(after := added(stock, change)) >= 0:
                options.append((best(after, times - 1)[0], move))
        return max(options, key=lambda option: option[0])

    return best(projects.stock, min(left, 4))[1]


def spend(outlook: Outlook, question: Question) -> Move:
    return basket(outlook, question)[0]


def basket(outlook: Outlook, question: Question) -> tuple[Move, ...]:
    """The best purchases for the points. Non-resources go first, and are worth less each time."""
    box, points = outlook.box, outlook.player.ledger.points
    prices = prices_now(outlook.state, box)
    projects = Projects(outlook, HOPED_FOR)
    stock = expected_stock(outlook.state, outlook.box, outlook.seat)
    wares: list[tuple[Move, int, Stock, float]] = []
    for move in question.moves:
        if move.verb == Verb.GAIN:
            wares.append((move, prices[move.piece], *_split(outlook, Gain(Goods.of(move.piece)))))
        elif move.verb == Verb.CHARACTER:
            character = box.characters[move.piece]
            wares.append((move, character.points, *_split(outlook, character.effect)))
    wares.sort(key=lambda ware: any(ware[2]))

    @cache
    def best(first: int, stock: Stock, points: int) -> tuple[float, tuple[Move, ...]]:
        if first == len(wares) or not points:
            return projects.worth(stock), ()
        move, price, resources, other = wares[first]
        options, worth = [best(first + 1, stock, points)], 0.0
        for bought in range(points // price):
            stock, worth = added(stock, resources), worth + other * outlook.params.crowding**bought
            more, rest = best(first + 1, stock, points - price * (bought + 1))
            options.append((worth + more, (move,) * (bought + 1) + rest))
        return max(options, key=lambda option: option[0])

    return best(0, stock, min(points, 12))[1] or (DECLINE,)


def claim(outlook: Outlook, question: Question) -> Move:
    def worth(move: Move) -> float:
        if move.verb != Verb.CLAIM:
            return 0
        return _claim(outlook, Presence(**{move.piece: move.amount}))

    return max(question.moves, key=worth)


def run_company(outlook: Outlook, question: Question) -> Move:
    return company_moves(outlook, question)[0]


def company_moves(outlook: Outlook, question: Question) -> tuple[Move, ...]:
    """Order a Company Phase: count the stock, earn, invest if it helps to build, build, invest."""
    box, offered = outlook.box, question.moves
    agenda = []
    if any(move.verb in (Verb.BUILD, Verb.EXTEND, Verb.REVENUE) for move in offered):
        projects = Projects(outlook)
        agenda = [move for move in projects.best(projects.stock).moves if move in offered]
    builds = [move for move in agenda if move.verb != Verb.REVENUE]
    extended = {move.target for move in builds}
    earnings = [m for m in agenda if m.verb == Verb.REVENUE and m.piece not in extended]

    def counted(move: Move) -> Count | None:
        return counted_by(box.cards[move.piece])

    stocktaking = [move for move in earnings if counted(move) in SPENT_BY_BUILDING]
    islands = [move for move in builds if box.cards[move.piece].presence is not None]
    gifts = [m for m in earnings if _yields(outlook, m.piece)]
    if first := (*stocktaking, *islands, *gifts, *earnings):
        return tuple(dict.fromkeys(first))
    return tuple(abilities.investments(outlook, offered, len(builds)) or builds or [FINISH])


def pay(outlook: Outlook, question: Question) -> Move:
    """Pay with what is most plentiful, and save what is scarcest."""
    sign = 1 if question.moves[0].verb == Verb.PAY else -1
    return max(question.moves, key=lambda move: sign * outlook.player.stock(move.piece))


def discard(outlook: Outlook, question: Question) -> Move:
    return Move(Verb.DISCARD, min(outlook.player.hand, key=outlook.card))


def trade_in(outlook: Outlook, question: Question) -> Move:
    move = discard(outlook, question)
    worth = _gain_on_top(outlook, _ability_on_offer(outlook, question).gain)
    return move if worth > outlook.hand[move.piece] else DECLINE


def buy(outlook: Outlook, question: Question) -> Move:
    ability = _ability_on_offer(outlook, question)
    return ACCEPT if _gain_on_top(outlook, ability.gain) > ability.pay.kilogold else DECLINE


def reroll(outlook: Outlook, question: Question) -> Move:
    needed = 4
    for effect in outlook.effects if outlook.state.phase is Phase.PLANNING else ():
        if isinstance(effect, Overtime):
            needed = effect.at_least
        elif isinstance(effect, Trigger) and effect.only_if is not None:
            needed = effect.only_if.at_least if effect.only_if.count is Count.ROLL else needed
    return (
        REROLL if outlook.state.roll is not None and outlook.state.roll.face < needed else DECLINE
    )


def reinforce(outlook: Outlook, question: Question) -> Move:
    return ACCEPT if abilities.cost_of_straying(outlook) < outlook.unit else DECLINE


def _gain_on_top(outlook: Outlook, gain: Gain) -> float:
    """The worth of a gain at the end of a round, when resources join those that found no use."""
    if not gain.goods.resources and not gain.one_of.resources:
        return outlook.gain(gain)
    player = outlook.player
    idle = max(0, (player.machines + player.electricity) / 2 + player.crystal - USEFUL_RESERVE)
    return outlook.gain(gain) * float(outlook.params.glut**idle)


def _yields(outlook: Outlook, host: str) -> bool:
    stack = outlook.player.stack_of(host)
    return stack is not None and bool(outlook.box.totals(stack.cards).yields)


def _ability_on_offer(outlook: Outlook, question: Question) -> Trigger:
    return on_offer(outlook.box, outlook.player.investments, question.prompt)


def expected_stock(state: State, box: Components, seat: int) -> Stock:
    """The stock once the fixed resources of the unused tiles are in."""
    player = state.players[seat]
    coming = NOTHING
    for space in player.ledger.unused:
        action = action_at(state, box, space)
        if isinstance(action, Gain) and action.per is None:
            coming += action.goods
    return added((player.machines, player.electricity, player.crystal), stock_of(coming))


def _split(outlook: Outlook, effect: Gain | Presence) -> tuple[Stock, float]:
    """An effect's fixed resources, and the worth of all the rest."""
    if isinstance(effect, Presence):
        return (0, 0, 0), _claim(outlook, effect)
    m, e, c, other = tiles.harvest(outlook, effect)
    return (int(m), int(e), int(c)), other


def _claim(outlook: Outlook, presence: Presence) -> float:
    """What further areas add to this round's revenue."""
    more = {Count.CONTROLLED: presence.controlled + presence.solely, Count.SOLELY: presence.solely}
    worth = sum(outlook.bounties[what] * number for what, number in more.items())
    for totals in outlook.stacks:
        if (what := counted_by(totals.top)) in more:
            now = outlook.now(what)
            worth += outlook.takings(totals, now + more[what]) - outlook.takings(totals, now)
    return worth + 0.1
