"""Why a piece cannot be used, or cannot go where it was dropped."""

from desktop.games.pampero import contracts
from desktop.games.pampero.mat import CLOSED_SPACES
from desktop.games.pampero.sketch import PamperoSketch
from engines.core.moves import Move
from engines.pampero import previews
from engines.pampero.boards import Row
from engines.pampero.effects import BUILDINGS, Deed
from engines.pampero.ids import LOAN, UTILITY, bulldozer_id
from engines.pampero.rules.table import DECLINE
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import explain

PAY_FIRST = "First choose how to pay, with one of these buttons."
ONLY_PARTICULAR = "Take a lit contract, or press Cancel to do something else."
ASKED: dict[str, str] = {
    Prompt.TURN: "No card can be played now. Use a button under your hand",
    Prompt.DEED: "First carry out the card that you played, with something that is lit",
    Prompt.PRICE: "First choose how to pay",
    Prompt.CONTRACT_COST: "First choose how to pay",
    Prompt.NETWORK: "First click a lit network line",
    Prompt.SPARE_NETWORK: "First take the free way, or pay for a network line",
    Prompt.LINK: "First drag the linked contract to your grid",
    Prompt.SOLAR: "First drag a lit solar contract to your grid",
    Prompt.FIRST_BONUS: "First click a lit tower bonus space",
    Prompt.SECOND_BONUS: "First click a second tower bonus space, next to the first",
    Prompt.STOW: "First click the lit slot that the new tile will cover",
    Prompt.DISCARD: "First click a lit tower bonus tile to discard it",
    Prompt.BULLDOZER: "First move a bulldozer to a lit place",
    Prompt.CLEAR_SITE: "First move your bulldozer off the built site, to a lit place",
    Prompt.CONNECTION: "First click a lit connection tile",
    Prompt.ADVANCE: "First click a lit income marker to advance it",
    Prompt.SPECIALIST: "First click a lit specialist to take it",
    Prompt.TAKE_BACK: "First click a lit card on your mat to take it back",
    Prompt.CROWN: "Crowns come first. Click a lit card to play its crown",
    Prompt.SCORE: "Click a lit scoring card to play it for money",
}
"""What to do instead, for a player who tries something that has no part in the open question."""
MOST_REASONS = 2


def refusal(sketch: PamperoSketch, piece: str, target: str) -> str:
    """`target` is empty for a piece that was only clicked. No answer leaves it to the table."""
    sight = sketch.sight
    if sight.prompt is None or not sketch.mine:
        return ""
    if sight.moves_to(Verb.PAY):
        return PAY_FIRST
    lit = {move.piece for play in sketch.plays for move, usual in play.proposals.items() if usual}
    if sketch.is_particular and sight.asks(Prompt.TURN) and piece not in lit:
        return ONLY_PARTICULAR
    if piece in sketch.state.contracts.values():
        return _contract(sketch, piece, target if target in sketch.components.grid.cells else "")
    if sight.asks(Prompt.TURN):
        return _at_turn(sketch, piece, target)
    move = _meant(sketch, piece, target)
    return (move and sight.why_not(move)) or _asked(sketch) * (not target)


def _asked(sketch: PamperoSketch) -> str:
    sight = sketch.sight
    assert sight.prompt is not None
    way_out = f", or press {sight.label(DECLINE)}" if DECLINE in sight.offered else ""
    return f"{ASKED[sight.prompt.kind]}{way_out}."


def _contract(sketch: PamperoSketch, tile: str, cell: str) -> str:
    sight = sketch.sight
    check = previews.contract_check(sketch.view, sketch.components, sketch.owner, tile, cell)
    if sight.asks(Prompt.TURN) or (sight.asks(Prompt.DEED) and check.card and not check.tab):
        return " ".join(contracts.reasons(sketch, check)[:MOST_REASONS])
    if tile in sketch.named and not cell:
        return ""
    solar = sight.asks(Prompt.SOLAR) and sketch.components.contracts[tile].kind is Deed.SOLAR
    if not (tile in sketch.named or solar or sight.asks(Prompt.DEED)):
        return _asked(sketch)
    cell = cell or next(iter(sketch.figures.open_cells or sketch.components.grid.cells))
    return sight.why_not(Move(Verb.FULFIL, tile, cell)) or ""


def _at_turn(sketch: PamperoSketch, piece: str, target: str) -> str:
    view, components, who = sketch.view, sketch.components, sketch.owner
    if piece in BUILDINGS:
        site = target if target in sketch.side.sites else ""
        reason = previews.why_not_build(view, components, who, Deed(piece), site)
        return explain(components, reason) if reason else ""
    is_card_or_space = piece in sketch.company.hand or piece in CLOSED_SPACES.values()
    if is_card_or_space and (row := _row_of(sketch, target or piece)):
        return explain(components, previews.why_not_space(view, components, who, row))
    if target:
        return ""
    if piece in sketch.company.hand:
        reason = previews.why_not_play(view, components, who, piece)
        return explain(components, reason) if reason else ""
    if piece == Verb.RETRIEVE_ALL:
        return sketch.sight.why_not(Move(Verb.RETRIEVE_ALL)) or ""
    if piece in sketch.side.sites or piece in sketch.side.parking or piece == UTILITY:
        return "Drag a tower or a wind farm to a bulldozer, or play a card that moves bulldozers."
    if piece in sketch.company.scoring_cards:
        return sketch.sight.why_not(Move(Verb.SCORE, piece)) or ""
    if not sketch.sight.moves_to(Verb.PLAY):
        return _asked(sketch)
    return "Begin by dragging a card from your hand to a tab of your mat."


def _row_of(sketch: PamperoSketch, place: str) -> Row | None:
    """The row of a space that can take no card, or of the card that lies on one."""
    for row, played in sketch.company.rows.items():
        if place in (CLOSED_SPACES[row], *(it.card for it in played)):
            return row
    return None


def _meant(sketch: PamperoSketch, piece: str, target: str) -> Move | None:
    """The move that the player was after, for the rules to say what is wrong with it."""
    components, side, sight = sketch.components, sketch.side, sketch.sight
    place = target or piece
    if sight.asks(Prompt.BULLDOZER, Prompt.CLEAR_SITE):
        drivers = [move.piece for move in sight.moves_to(Verb.MOVE)]
        if piece.startswith(bulldozer_id("")) and piece not in drivers:
            return Move(Verb.MOVE, piece, UTILITY)
        if drivers and (place in side.sites or place in side.parking):
            return Move(Verb.MOVE, piece if target else drivers[0], place)
    elif place in side.sites and (builds := sight.moves_to(Verb.BUILD)):
        return Move(Verb.BUILD, piece if piece in BUILDINGS else builds[0].piece, place)
    elif piece in components.bonus_spaces and sight.moves_to(Verb.SELECT, Verb.DISCARD):
        return Move(Verb.DISCARD if sight.asks(Prompt.DISCARD) else Verb.SELECT, piece)
    elif piece in components.market_cards and sight.moves_to(Verb.EXPORT):
        return Move(Verb.EXPORT, piece)
    elif piece in components.grid.loans and sight.moves_to(Verb.BORROW):
        return Move(Verb.BORROW, LOAN, piece)
    elif piece in components.action_cards and sight.asks(Prompt.TAKE_BACK):
        return Move(Verb.TAKE_BACK, piece)
    return None
