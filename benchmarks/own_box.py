"""Counts the clicks and keys that an owner of Pampero needs, and estimates the whole box.

The "printed" board is ours in a mirror, so that it has another shape and as many things on it. It
is drawn in the editor, over a picture of it, by mouse. Then ten cards go through the checklist,
and every value of theirs is typed.

    python -m benchmarks.own_box [--out FILE.boardroom-box]
"""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from PySide6.QtGui import QTransform

from desktop.games.pampero.editor.map.page import SITES, TITLES
from desktop.games.pampero.faces.board import MAP
from desktop.games.pampero.faces.land import URUGUAY
from desktop.games.pampero.map_pieces import map_face
from desktop.games.pampero.panels import USUAL
from desktop.shell.app_object import application
from desktop.shell.editor.form.fields import ChoiceField, ListField, RowField, SwitchField
from desktop.shell.window import Window
from desktop.table.geometry import Point
from desktop.table.view.sprites import render
from engines.core.components import Source
from engines.pampero.maps import Panel, Side, Site, Space
from engines.registry import find_game
from tests.shell.editing import Owner

BOX = find_game("pampero").components
CARDS = {"Action cards": 2, "Scoring cards": 2, "Contracts": 4, "Foreign market cards": 2}
SECONDS_A_CLICK, SECONDS_A_KEY, SECONDS_TO_READ = 3.0, 0.5, 3.0
"""Assumed, not measured: to aim and click, to strike a key, and to find a value on the box."""


def mirrored(point: Point) -> Point:
    return MAP.w - point[0], point[1]


def draw_map(owner: Any, name: str, folder: Path) -> None:
    side: Side = getattr(BOX, name)
    photo = folder / f"{name}.png"
    picture = render(map_face(BOX, side), 1).copy(20, 20, int(MAP.w), int(MAP.h))
    picture.transformed(QTransform.fromScale(-1, 1)).save(str(photo))
    owner.turn_to(TITLES[name])
    owner.lay_photo(photo)
    owner.choose(owner.bench.stage.more, "Clear the map")
    # The utility area and the parking change places, so one of them waits in the middle.
    grips = {panel: box.at(box.w / 2, 12) for panel, box in USUAL.items()}
    owner.drag(utility := grips.pop(Panel.UTILITY_AREA), MAP.centre)
    for grip in grips.values():
        owner.drag(grip, mirrored(grip))
    owner.drag(MAP.centre, mirrored(utility))
    owner.take("Sector")
    for outline in URUGUAY.values():
        owner.click(*map(mirrored, (*outline, outline[0])))
    _place_things(owner, side)
    _join_things(owner, side)


def _place_things(owner: Any, side: Side) -> None:
    for (tool, _), takes in SITES.items():
        owner.take(tool)
        owner.click(*(mirrored(it.at) for it in side.sites.values() if it.takes == takes))
    things: list[Site | Space] = [*side.sites.values(), *side.spaces.values()]
    places = {
        "Contract": [it.at for it in side.spaces.values() if it.tile],
        "Remote": [it.at for it in side.spaces.values() if not it.tile],
        "Connection": [it.at for it in side.junctions.values()],
        "Start": [it.at for it in side.sites.values() if it.start],
        "4 players": [it.at for it in things if it.players == 4],
    }
    for tool, points in places.items():
        if points:
            owner.take(tool)
            owner.click(*map(mirrored, points))


def _join_things(owner: Any, side: Side) -> None:
    at = {key: mirrored(space.at) for key, space in side.spaces.items()}
    for tool, couples in (("Link", side.links), ("Pair", side.pairs)):
        owner.take(tool)
        owner.click(*(at[key] for couple in couples for key in couple))
    owner.take("Red line")
    for junction in side.junctions.values():
        for first, *others in (line.spaces for line in junction.lines):
            owner.click(mirrored(junction.at), at[first])
            for other in others:
                owner.click(at[first], at[other])


def type_another(owner: Any, field: Any) -> None:
    """Another number or switch. A word is typed again, since not every other would do."""
    if isinstance(field, RowField):
        for number, part in enumerate(field.fields):
            owner.press(*["Tab"] * bool(number))
            type_another(owner, part)
    elif isinstance(field, ChoiceField):
        owner.type(field.box.currentText()[:4])
    elif isinstance(field, SwitchField):
        owner.press("Space")
    elif isinstance(field, ListField):
        owner.type(",".join(word.strip()[:4] for word in field.line.text().split(",")))
    elif field is not None:
        owner.type("1" if field.line.text() != "1" else "2")


def go_through_cards(owner: Any) -> int:
    """Says how many values that was."""
    values = 0
    for title, cards in CARDS.items():
        owner.turn_to(title)
        owner.push(owner.editor.walk)
        seen = {owner.field[:2]}
        while len(seen := seen | {owner.field[:2]}) <= cards:
            type_another(owner, owner.bench.form.current.field)
            owner.press("Return")
            values += 1
        owner.push(owner.editor.walk)
    return values


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="where to export the set, as a box")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["QT_QPA_PLATFORM"], os.environ["BOARDROOM_HOME"] = "offscreen", home
        application()
        window = Window()
        window.resize(1366, 768)
        window.show()
        window.activateWindow()
        window.show_editor("pampero", "")
        clicks = 0
        for name, title in TITLES.items():
            draw_map(owner := Owner(window.page), name, Path(home))
            print(f"{title}: {owner.clicks} clicks and drags, {owner.keys} keys")
            clicks += owner.clicks
        draft = owner.editor.draft
        print(f"Left to mend: {owner.bench.scene.findings or 'nothing'}")
        left = sum(value.source == Source.STAND_IN for value in draft.values)
        if arguments.out is not None:
            owner.editor.exchange.export_file(".boardroom-box", arguments.out)
        values = go_through_cards(owner := Owner(window.page))
        print(f"Ten cards: {values} values, {owner.clicks} clicks, {owner.keys} keys")
        keys = left * owner.keys / values
        seconds = clicks * SECONDS_A_CLICK + keys * SECONDS_A_KEY + left * SECONDS_TO_READ
        print(f"The whole box: {clicks} clicks, then {left} values and about {keys:.0f} keys")
        print(f"At the assumed pace that is {seconds / 60:.0f} minutes")


if __name__ == "__main__":
    main()
