"""Declaring a City Style, and its special action."""

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.goods import POINTS
from engines.nomad_city.ids import cells_id, cells_in
from engines.nomad_city.rules.acting import NO_MARKERS, Act, resolve, resolve_all
from engines.nomad_city.rules.payment import can_pay, gain, pay, why_not_pay
from engines.nomad_city.state import Declaration
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def declarations(act: Act) -> list[Move]:
    player, box = act.player, act.box
    if not player.markers:
        return []
    hues = box.hues(player.cells, player.used)
    return [
        Move(Verb.DECLARE, style, cells_id(cells))
        for style in act.state.styles
        for cells in box.matches(style, hues)
    ]


def foretell_declarable(act: Act, cell: int) -> None:
    """The styles that the facility on this cell completes."""
    if act.is_previewed:
        met = (move.piece for move in declarations(act) if cell in cells_in(move.target))
        if styles := tuple(dict.fromkeys(met)):
            act.table.foretell(Remark.DECLARABLE, styles=styles)


def why_not_declare(act: Act, move: Move) -> Note | None:
    name = act.box.styles[move.piece].name
    return note(Refusal.NO_PATTERN, name=name) if act.player.markers else NO_MARKERS


def declare(act: Act, move: Move) -> None:
    player, key, cells = act.player, move.piece, cells_in(move.target)
    style = act.box.styles[key]
    if act.is_previewed:
        act.table.foretell(Remark.USES_FACILITIES, cards=tuple(player.cells[it] for it in cells))
        if style.action and key not in player.styles:
            act.table.foretell(Remark.UNLOCKS_SPECIAL, style=key)
    player.used += cells
    player.markers -= 1
    player.styles.setdefault(key, Declaration(markers=0)).markers += 1
    player.stock[POINTS] += style.points
    act.tell(Happened.DECLARED, style=key, cells=cells, points=style.points)
    gain(act, style.on_declare)


def why_not_special(act: Act, key: str) -> Note | None:
    style, declared, turn = act.box.styles[key], act.player.styles.get(key), act.state.turn
    if not style.action:
        return note(Refusal.NO_SPECIAL_ACTION, style=key)
    if declared is None:
        return note(Refusal.NOT_DECLARED, style=key)
    if declared.used:
        return note(Refusal.USED_THIS_ROUND)
    if declared.uses == style.uses:
        return note(Refusal.USED_UP, uses=style.uses)
    if style.bars_character and turn.character_used:
        return note(Refusal.AFTER_CHARACTER)
    if style.costs and not any(can_pay(act.player, act.box, cost) for cost in style.costs):
        return why_not_pay(act.player, act.box, style.costs[0])
    return None


def specials(act: Act) -> list[Move]:
    return [Move(Verb.SPECIAL, key) for key in act.player.styles if not why_not_special(act, key)]


async def take_special(act: Act, key: str) -> None:
    style, declared, act = act.box.styles[key], act.player.styles[key], act.using(key)
    declared.used = True
    declared.uses += 1
    act.state.turn.character_barred |= style.bars_character
    act.tell(Happened.SPECIAL, style=key)
    act.table.foretell(Remark.SPECIAL, style=key)
    if style.costs:
        moves = [
            Move(Verb.PAY, key, amount=index)
            for index, cost in enumerate(style.costs)
            if can_pay(act.player, act.box, cost)
        ]
        await pay(act, style.costs[(await act.ask(Prompt.PAY, moves)).amount])
        # Again, for the preview that begins at the choice of payment.
        act.table.foretell(Remark.SPECIAL, style=key)
    await resolve_all(style.action, act)


@resolve.register
async def _per_marker(effect: fx.PerMarker, act: Act) -> None:
    markers = act.player.styles[act.card].markers
    times = effect.each.times * min(markers, effect.most or markers)
    await resolve(replace(effect.each, times=times), act)
