"""Positions to test from. Company 0 is about to act, and the others follow in seat order."""

from engines.pampero.boards import Row
from engines.pampero.effects import TRACKS, Deed, Market, Zone
from engines.pampero.game import GAME
from engines.pampero.rules.bulldozers import occupied
from engines.pampero.rules.payment import book
from engines.pampero.state import Played, Step, Transformer
from engines.pampero.vocabulary import Account, Prompt
from tests import support
from tests.scene import offered, play

BOX = GAME.components
HOME, MILL, SHOP, SPA, FAR = TRACKS


def opening(players=2, **options):
    state = support.opening_state(GAME, players, 0, options)
    state.order.sort()
    state.stack = state.order[::-1]
    state.step = Step.ACT
    return state


def start(state):
    players = 1 if state.variant.solo else len(state.companies)
    return support.match_at(GAME, players, state)


def mine(match, who=0):
    return support.state_of(match).companies[who]


def hold(state, who=0, *, money=None, energy=None, batteries=None, **incomes):
    """Incomes are given in money."""
    company = state.companies[who]
    if money is not None:
        book(company, Account.CAPITAL, money - company.money)
    if energy is not None:
        company.energy = energy
    if batteries is not None:
        state.batteries += company.batteries - batteries
        company.batteries = batteries
    company.income.update({Market(m): BOX.grid.incomes.index(n) for m, n in incomes.items()})


def free_site(state, sector, *takes):
    sites = BOX.side(len(state.companies)).sites.items()
    return next(
        key
        for key, site in sites
        if sector in (None, site.sector)
        and set(takes) <= set(site.takes)
        and key not in occupied(state)
        and site.players <= len(state.companies)
    )


def build(state, *sectors, who=0, kind=Deed.TOWER):
    for sector in sectors:
        state.companies[who].buildings(kind).append(free_site(state, sector, kind))


def raise_to(state, level, who=0):
    build(state, *[None] * (level - state.companies[who].level), who=who)


def send_bulldozer(state, sector, who=0):
    site = free_site(state, sector, Deed.TOWER, Deed.WIND_FARM)
    state.companies[who].bulldozers[0] = site
    return site


def lay(state, row, *cards, who=0):
    """Put cards on the mat."""
    company = state.companies[who]
    for card in cards:
        company.hand.remove(card)
        company.rows[Row(row)].append(Played(card, Zone.A))


def open_zone_b(state, who=0):
    """The bottom row's next space then offers zone B for $10, and zone C."""
    lay(state, "bottom", "bulldozers_card", who=who)


def put(state, tile, space):
    """Lay that remote or solar contract on that space, swapping if it lies elsewhere."""
    for other, there in state.contracts.items():
        if there == tile:
            state.contracts[other] = state.contracts[space]
    state.contracts[space] = tile


def fulfilled(state, who=0, **cells):
    """`cell_1a="a2_space_1"` moves that space's contract to that cell."""
    for cell, space in cells.items():
        state.companies[who].grid[cell] = state.contracts.pop(space)
        state.transformers[space] = Transformer(who, BOX.grid.cells[cell].column)


def take(state, card, who=0):
    """Give the company a specialist or a foreign market card."""
    for pile in (*state.decks.values(), *state.displays.values()):
        if card in pile:
            pile.remove(card)
    company = state.companies[who]
    piles = (company.hand, company.scoring_cards, company.exports)
    kinds = (BOX.action_cards, BOX.scoring_cards, BOX.market_cards)
    next(pile for pile, kind in zip(piles, kinds, strict=True) if card in kind).append(card)


def show(state, card):
    deck = next(deck for deck, cards in BOX.decks.items() if card in cards)
    if card not in state.displays[deck]:
        state.decks[deck][state.decks[deck].index(card)] = state.displays[deck][0]
        state.displays[deck][0] = card


def lift(state, kind, zone=None):
    """Take a tower bonus tile of that kind off its board."""
    space = next(
        space
        for space, key in state.bonus_board.items()
        if BOX.bonus_tiles[key].kind == kind and zone in (None, BOX.bonus_tiles[key].zone)
    )
    return state.bonus_board.pop(space)


def own_bonus(state, kind, who=0, zone=None):
    state.companies[who].bonuses[kind] = lift(state, kind, zone)


def only_bonuses(state, **spaces):
    """`housing="bonus:0:0"` leaves the tower bonus board bare but for that tile there."""
    tiles = {space: lift(state, kind) for kind, space in spaces.items()}
    state.discarded += state.bonus_board.values()
    state.bonus_board = tiles


def before_scoring(state, number, *tiles):
    """The next step is that scoring, with these tiles."""
    state.scorings, state.step = number, Step.SCORE
    state.scoring_tiles[number : number + len(tiles)] = tiles


def last_turns(tile, left=1):
    """Company 0 moves last, with so many turns left, before a scoring of that tile."""
    state = opening()
    state.scorings, state.scoring_tiles[2:] = 2, [tile, "the_south"]
    state.order, state.turn = [1, 0], 7 - 2 * left
    for company in state.companies:
        company.time = 7
    return state


def finish_turn(match):
    """Take the first move, or decline if that is possible, until the next turn."""
    while support.prompt_of(match) not in (Prompt.TURN, None):
        match.play((offered(match, "decline") or match.decision.moves)[0])
    return match


def fulfil(match, tile, cell):
    """With the company's own tower, where the price has only one form."""
    play(match, "fulfil", tile, cell)
    play(match, "pay", target="bank")


def settle(match, verb, piece=None, target=None):
    """Play the move, unless it was the only one and so has been played already."""
    if offered(match, verb):
        play(match, verb, piece, target)


def goods(company):
    return company.money, company.energy, company.batteries
