"""Setup and Initial Entry."""

from engines.core.chance import Chance
from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components
from engines.nomad_city.goods import Good
from engines.nomad_city.ids import CITY
from engines.nomad_city.rules import cooperation
from engines.nomad_city.rules.acting import DECLINE, Act, only
from engines.nomad_city.rules.exploration import resolve_event
from engines.nomad_city.rules.influence import place_on, placements, why_not_place
from engines.nomad_city.rules.payment import gain
from engines.nomad_city.rules.reach import open_places, rival_cities
from engines.nomad_city.state import Cards, Player, State, Step, Turn
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def lay_out(box: Components, players: int, module: bool, chance: Chance) -> State:
    deck = box.deck(module)
    market = [chance.draw(deck) for _ in range(min(box.rules.market, len(deck)))]
    aside = [key for key, card in box.cards.items() if card.facility.set_aside]
    towers = [key for key in aside if box.cards[key].kind == box.city.tower]
    state = State(
        module=module,
        players=[_player(box, tower, module) for tower in towers[:players]],
        first=chance.below(players),
        step=Step.DRAFT if module else Step.SETTLE,
        queue=[],
        turn=Turn(),
        influence=dict.fromkeys(box.boards[players].spaces, ()),
        events={terrain: box.event_deck(terrain, players, module) for terrain in Terrain},
        deck=deck,
        market=market,
        set_aside=[key for key in aside if key not in towers],
        styles=_styles(box, module, chance),
        boards=sorted(box.corporations) if module else [],
    )
    state.queue = state.clockwise(state.first)
    return state


def _player(box: Components, tower: str, module: bool) -> Player:
    cells = [tower if cell == box.city.tower_cell else "" for cell in box.city.cells]
    hand = box.starting_hand(module)
    # Without the module nothing goes to the box, so everybody knows what a player holds.
    cards = Cards(hand, shown=[] if module else hand.copy())
    return Player(dict.fromkeys(Good, 0), box.rules.markers, cells, cards)


def _styles(box: Components, module: bool, chance: Chance) -> list[str]:
    if not module:
        return [key for key, style in box.styles.items() if not style.module]
    drawn = []
    for level, count in enumerate(box.rules.styles_drawn, 1):
        pile = [key for key, style in box.styles.items() if style.level == level]
        drawn += [chance.draw(pile) for _ in range(count)]
    return drawn


async def draft(act: Act) -> None:
    state, player = act.state, act.player
    seating = act.box.seatings[len(state.players)]
    player.offer = sorted(act.table.chance.draw(state.boards) for _ in range(seating.boards_drawn))
    for _ in range(seating.boards_kept):
        move = await act.ask(Prompt.PARTNER, lambda: [Move(Verb.PARTNER, c) for c in player.offer])
        player.offer.remove(move.piece)
        player.partners.append(move.piece)
        _bring_in(act, move.piece)
        cooperation.foretell_levels(act, move.piece)
        if act.box.corporations[move.piece].has_departments:
            act.table.foretell(Remark.PICKS_DEPARTMENT)
        act.tell(Happened.PARTNERED, corporation=move.piece)
    player.passed_over, player.offer = player.offer, []


def _bring_in(act: Act, corporation: str) -> None:
    state = act.state
    state.corporations.append(corporation)
    for player in state.players:
        player.levels[corporation] = 0
        player.markers -= 1
    if act.box.corporations[corporation].has_operators:
        state.operators = act.box.operators()


async def line_up(act: Act) -> None:
    """Make the corporations up to their number, and give each player their starting levels."""
    state, box, chance = act.state, act.box, act.table.chance
    while len(state.corporations) < box.rules.corporations:
        _bring_in(act, corporation := chance.draw(state.boards))
        act.table.tell(Happened.BOARD_DRAWN, corporation=corporation)
        if box.corporations[corporation].has_departments:
            state.department = chance.pick(list(box.departments))
            act.table.tell(Happened.DEPARTMENT_DRAWN, department=state.department)
    state.boards = []
    for player in state.players:
        player.passed_over = []
    for seat in state.clockwise(state.first):
        for corporation in state.players[seat].partners:
            if box.corporations[corporation].has_departments:
                await cooperation.choose_department(act.by(seat))
            await cooperation.rise(act.by(seat), corporation)


def _why_not_settle(act: Act, move: Move) -> Note | None:
    site = move.target
    if act.board.sites[site].terrain is not Terrain.GREEN:
        return note(Refusal.NOT_GREEN)
    if (rival := rival_cities(act.state, act.seat).get(site)) is not None:
        return note(Refusal.RIVAL_CITY, place=site, rival=rival)
    if site == act.box.rules.bonus_site and act.box.seatings[len(act.state.players)].duel:
        return note(Refusal.NO_BONUS_SITE, place=site)
    return None


async def settle(act: Act) -> None:
    every = [Move(Verb.SETTLE, CITY, site) for site in act.board.sites]
    moves = [move for move in every if _why_not_settle(act, move) is None]
    why_not = only(Verb.SETTLE, lambda move: _why_not_settle(act, move))
    site = act.player.city = (await act.ask(Prompt.SETTLE, moves, why_not)).target
    act.tell(Happened.SETTLED, place=site)
    if site == act.box.rules.bonus_site:
        gain(act, act.box.rules.bonus)
    if site not in act.state.deposits:
        await resolve_event(act, site)


async def head_start(act: Act) -> None:
    """Let the second of two players place one influence."""
    moves = [*placements(act, open_places(act.state, act.box, act.seat)), DECLINE]
    why_not = only(Verb.PLACE, lambda move: why_not_place(act, move.target))
    move = await act.ask(Prompt.PLACE, moves, why_not, left=1, where=fx.Where.ANYWHERE)
    if move != DECLINE:
        place_on(act, move.target)


async def fund(act: Act) -> None:
    state = act.state
    position = state.clockwise(state.first).index(act.seat)
    gain(act, act.box.seatings[len(state.players)].funds[position])
