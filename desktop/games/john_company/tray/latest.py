"""What the tray shows of the latest event: a card, a tile or the dice."""

from collections.abc import Mapping
from typing import Any

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.sheets.crown import ai_card
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray import checks
from desktop.games.john_company.tray.parts import lay_card, lay_dice, open_tray
from desktop.table.layout import Detail
from desktop.table.paint import theme
from engines.core.events import LogEntry
from engines.core.wording import capitalised
from engines.john_company import previews
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.names import Blackmail, Moment, Result, Venture
from engines.john_company.vocabulary import Happened
from engines.john_company.wording.dice import CHECK_RULE, FIRM_CHECK_RULE

VERDICTS = {
    Result.SUCCESS: ("Success", style.GLOW),
    Result.FAILURE: ("Failure", style.MIST),
    Result.CATASTROPHE: ("Catastrophic failure", style.ROSE),
}
LONGEST_CHECK = 12
"""How many entries of the log a check's dice stay in the tray for, at most."""


def lay_latest_event(sketch: CompanySketch) -> None:
    if (entry := sketch.latest) is None:
        return
    board, components, log = sketch.board, sketch.components, sketch.sight.log
    facts: Mapping[str, Any] = entry.facts
    if entry.kind == Happened.BLAME_DRAWN or board.failure is not None:
        assert board.failure is not None
        lay_card(sketch, "The public's verdict", catalogue.failure(components, board.failure))
    elif board.playing is not None or entry.kind == Happened.BLACKMAILED:
        card = facts["card"] if board.playing is None else board.secrets[board.playing].card
        lay_card(sketch, "Blackmail", catalogue.card(components, Blackmail(card)))
    elif entry.kind == CrownEvent.AI_CARD and sketch.view.crown is not None:
        lay_card(sketch, "A new AI card", ai_card(sketch))
    elif entry.kind != Happened.CHECKED and ("face" in facts or "faces" in facts):
        open_tray(sketch, "Attrition" if "office" in facts else "The dice")
        faces = facts["faces"] if "faces" in facts else [facts["face"]]
        lay_dice(sketch, sketch.band(80, 70), faces, len(log))
        sketch.write("advice", sketch.band(180, 130), entry.text)
    elif board.events.current is not None:
        _lay_tile(sketch, catalogue.event(components, board.events.current), entry)
    elif board.check is not None:
        _lay_check(sketch)


def _lay_tile(sketch: CompanySketch, tile: Detail, entry: LogEntry) -> None:
    assert tile.face is not None
    open_tray(sketch, "Events in India")
    home = sketch.regions.on_chart.point(sketch.atlas.panels["events"].centre)
    head = sketch.band(42, 120)
    id = f"tile {sketch.board.events.current}"
    sketch.put(id, tile.face, head.at(58, 58), 4, home=home, detail=tile)
    sketch.write("tile rule", head.columns(126, ...)[1], tile.text, style.MIST, align="left")
    sketch.write("tile story", sketch.band(176, 170), entry.text, type=theme.sans(19, 600))


def _lay_check(sketch: CompanySketch) -> None:
    board, log = sketch.board, sketch.sight.log
    recent = range(len(log) - 1, max(-1, len(log) - 1 - LONGEST_CHECK), -1)
    rolled = next((number for number in recent if log[number].kind == Happened.CHECKED), None)
    result = previews.check_result(board)
    if board.check is None or result is None or (rolled is None and board.moment is None):
        return
    open_tray(sketch, f"{capitalised(board.check.venture)} check", sketch.name(board.check.family))
    lay_dice(sketch, sketch.band(70, 70), board.check.faces, 0 if rolled is None else rolled + 1)
    sketch.write("verdict", sketch.band(160, 50), *VERDICTS[result], theme.serif(32))
    text = FIRM_CHECK_RULE if board.check.venture is Venture.FIRM else CHECK_RULE
    if board.moment in (Moment.TRADE_CHECK, Moment.DEPLOY_CHECK):
        text += "\nBlackmail may still change it."
    sketch.write("advice", sketch.band(220, 110), text, style.MIST)
    if (plan := checks.plan_under_way(sketch)) is not None:
        sketch.route = plan.route
