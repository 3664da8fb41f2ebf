"""A stop before the Crown acts: its plan, in the tray and on the board, and the favors on offer."""

from collections import Counter
from collections.abc import Mapping, Sequence

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Seal
from desktop.games.john_company.faces.crown import climate_art
from desktop.games.john_company.rows import in_short_list
from desktop.games.john_company.sheets.climates import about_climate, offer_climates
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray.favors import grouped, lay_slip, loss_by
from desktop.games.john_company.tray.parts import lay_portrait, open_tray
from desktop.games.john_company.tray.plans import Step, mark_steps, steps_of, trace_trade
from desktop.table.geometry import Box, clamp
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.log import INDENT, LogLine
from desktop.table.sight import Sight
from engines.core.wording import counted
from engines.john_company.components import Components
from engines.john_company.crown.cubes import on_offer
from engines.john_company.crown.rolls import DICE_FAVORS
from engines.john_company.crown.state import Offer, Stop
from engines.john_company.crown.vocabulary import Business, Climate, CrownPrompt, Favor
from engines.john_company.foresight.crown_stops import is_affected
from engines.john_company.view import View
from engines.john_company.wording.climates import AT_A_STOP
from engines.john_company.wording.favors import GROUPS

PLAN = "The Crown's plan"
NOTHING = "As things stand, it will do nothing."
CLIMATE = 122, 32
STEP = "step"
"""In the draft: the step of the plan whose reason is open."""
SLIP, GAP, RIM = 40, 5, 68
FEW_SLIPS, BRIEF = 6, 64
CLICKS = (Favor.DIRECTOR_PICK_ORDER, Favor.COMMANDER_PICK_TARGET, Favor.PARLIAMENT_OTHER_POLICY)
EXCHANGES = (Business.RETIREMENTS, Business.SEASON, Business.SHARES, Business.BOARD)
"""The Crown has nothing in mind at these: it only deals."""


def _stop(sketch: CompanySketch) -> Stop | None:
    crown = sketch.board.crown
    return crown.stop if crown is not None and sketch.sight.asks(CrownPrompt.CROWN_STOP) else None


def is_affected_by_crown(sight: Sight[View], components: Components) -> bool | None:
    if sight.seat is None or not sight.asks(CrownPrompt.CROWN_STOP):
        return None
    return is_affected(sight.view.board, components, sight.seat, sight.moves)


def _height(text: str, width: float) -> float:
    return max(24, text_height(text, theme.sans(16), width - INDENT))


def lay_stop(sketch: CompanySketch) -> None:
    stop, crown, family = _stop(sketch), sketch.board.crown, sketch.shown
    if stop is None or crown is None:
        return
    steps, width = steps_of(sketch, stop), sketch.band(0, 0).w
    groups = _slips(sketch, on_offer(sketch.board, sketch.components, family, sketch.moves))
    usual = sketch.regions.tray
    tallest = sketch.tray.h * (usual.bottom - sketch.regions.log.y) / usual.h
    shown = _steps_shown(sketch, steps, width, tallest - RIM - 28 - SLIP)
    lines = _lines(sketch, shown) or [NOTHING]
    plan = _heights(lines, width) * (stop.business not in EXCHANGES)
    height = clamp(RIM + plan + 28 + len(groups) * (SLIP + GAP), 200, tallest)
    title = "The Crown deals" if stop.business in EXCHANGES else PLAN
    inside = open_tray(sketch, title, height=height)
    _lay_climate(sketch, crown.climate, stop.business, inside)
    room, line, slips = inside.rows(plan, 28, ...)
    if steps:
        _lay_plan(sketch, shown, room)
    elif plan:
        sketch.write("advice", room, NOTHING)
    cubes = counted(crown.cubes[family], "cube")
    caption = f"Favors: you have {cubes}" if groups else "No favor can change this."
    sketch.write("favors", line, caption, style.LILAC)
    _lay_favors(sketch, groups, slips)
    trace_trade(sketch, [deed.move for deed in stop.plan])


def _slips(sketch: CompanySketch, offers: Sequence[Offer]) -> list[list[Offer]]:
    """Group offers by favor, splitting pairs while there are few; those within reach first."""
    # A favor of dice that is on sale has a slip to itself, which says what it comes to.
    alone = {it for it in sketch.moves if it.verb in DICE_FAVORS}
    groups = grouped(offers, lambda it: it.move if it.move in alone else it.move.verb)
    split: list[list[Offer]] = []
    for group in groups:
        brief = len(group) == 2 and all(len(sketch.words.offer(it)) < BRIEF for it in group)
        split += [[offer] for offer in group] if brief else [group]
    groups = split if len(split) <= FEW_SLIPS else groups
    return sorted(groups, key=lambda group: all(it.move not in sketch.moves for it in group))


def _lay_climate(sketch: CompanySketch, climate: Climate, business: Business, inside: Box) -> None:
    place = Box(inside.right - CLIMATE[0], inside.y - 38, *CLIMATE)
    name, detail = (
        sketch.words.climate(climate),
        about_climate(sketch, climate, AT_A_STOP.get(business)),
    )
    sketch.button(
        "tray climate", place, name, art=climate_art(climate), tone=style.FELT, detail=detail
    )
    offer_climates(sketch, "tray climate")


def _lines(sketch: CompanySketch, steps: Mapping[int, Step]) -> list[str]:
    explained = steps.get(sketch.sight.draft.get(STEP, -1))
    return [step.text for step in steps.values()] + ([explained.why] if explained else [])


def _heights(lines: Sequence[str], width: float) -> float:
    return sum(_height(line, width) + 4 for line in lines)


def _steps_shown(
    sketch: CompanySketch, steps: Sequence[Step], width: float, most: float
) -> dict[int, Step]:
    """By their numbers. Those furthest from an open reason give way to it."""
    shown, explained = dict(enumerate(steps)), sketch.sight.draft.get(STEP)
    while explained in shown and len(shown) > 1 and _heights(_lines(sketch, shown), width) > most:
        del shown[max(shown, key=lambda index: abs(index - explained))]
    return shown


def _lay_plan(sketch: CompanySketch, steps: Mapping[int, Step], room: Box) -> None:
    y, explained = room.y, sketch.sight.draft.get(STEP)
    for index, (_, text, why) in steps.items():
        id = f"step {index}"
        line = room._replace(y=y, h=_height(text, room.w))
        face = LogLine(*line.size, text, theme.sans(16), theme.CREAM)
        sketch.put(f"{id} number", Seal(24, 24, str(index + 1)), line.at(12, 12), 4)
        sketch.lay(id, face, line, 4, name=id, detail=Detail("Why", why))
        toggled = {STEP: None if index == explained else index}
        sketch.set_draft("Why the Crown will do this", toggled, piece=id, quiet=True)
        y = line.bottom + 4
        if index == explained:
            place = room._replace(y=y, h=_height(why, room.w))
            reason = LogLine(*place.size, why, theme.sans(16), style.LILAC)
            sketch.lay("step why", reason, place, 4)
            y = place.bottom + 4


def _lay_favors(sketch: CompanySketch, groups: list[list[Offer]], room: Box) -> None:
    seen: Counter[str] = Counter()
    for row, place in in_short_list(groups, room, SLIP, max(1, int((room.h + GAP) // (SLIP + 1)))):
        offers = [offer for group in row for offer in group]
        if len(row) > 1:
            text = "More favors…" if seen else "Ask a favor…"
            lay_slip(sketch, "more favors", place, offers, text)
            continue
        favor = offers[0].move.verb
        text = f"{GROUPS[favor]}…" if len(offers) > 1 and favor in GROUPS else ""
        seen[favor] += 1
        id = f"favor {favor}" + f" {seen[favor]}" * (seen[favor] > 1)
        lay_slip(sketch, id, place, offers, text)


def mark_plan(sketch: CompanySketch) -> None:
    """Number each step where it will happen, and let favors be asked by moving the pieces."""
    if (stop := _stop(sketch)) is None:
        return
    steps = steps_of(sketch, stop)
    mark_steps(sketch, PLAN, [((it.move.target, it.move.piece), it.text) for it in steps])
    for move in sketch.moves:
        if not sketch.find(move.target):
            continue
        if move.verb in CLICKS:
            sketch.offer(move, piece=move.target, quiet=True, warning=loss_by(sketch, move))
        elif sketch.find(move.piece):
            warning = loss_by(sketch, move)
            sketch.offer(move, piece=move.piece, target=move.target, quiet=True, warning=warning)


def lay_price_of_consent(sketch: CompanySketch) -> None:
    family = sketch.shown
    assert sketch.board.crown is not None
    favor, cubes = sketch.sight.fact("favor"), sketch.sight.fact("cubes")
    held = counted(sketch.board.crown.cubes[family], "cube")
    text = f"It wants {counted(cubes, 'cube')} for {sketch.words.favor(favor)}. You have {held}."
    lay_portrait(sketch, "The Crown's price", sketch.board.crown.family, text)
    for move in sketch.answers(favor):
        lay_slip(sketch, f"favor {favor}", sketch.band(300, SLIP), [Offer(family, move, -cubes)])
        sketch.offer(move, label=f"Pay {counted(cubes, 'cube')}", primary=True)
