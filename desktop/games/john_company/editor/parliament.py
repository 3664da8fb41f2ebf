"""Parliament in the editor: the policy dial and the Power track."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.london import Ledger
from desktop.games.john_company.faces.parliament import DialHub, DialPlate
from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.parliament import DIAL, POLICY, on_dial, policy_space
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Edit
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from desktop.table.parts.labels import Button
from engines.core.components import Place
from engines.core.wording import capitalised
from engines.john_company.components import Components, Policy
from engines.john_company.names import Consequence, Target
from engines.john_company.wording import describe

GAP, POWER = 16, 330
MOST_POLICIES = 20
"""With more, their words are too small to read on the table."""


class ParliamentBoard(Board[Components]):
    title = "Parliament"
    places = ("dial",), ("power",)
    size = DIAL + GAP + POWER, DIAL + 40

    def lay(self, drawing: Drawing) -> None:
        dial, power = Box(0, 0, *self.size).columns(DIAL, ..., gap=GAP)
        self._lay_dial(drawing, dial)
        drawing.lay("power", Ledger(*power.size, "Power"), power)
        rows = self._power_rows()
        for (place, text, art, figure), box in in_list(rows, power.inset(14).rows(30, ...)[1], 50):
            drawing.show_at(place, Button(*box.size, text, art, figure, style.IVORY), box.centre, 1)

    def commands(self) -> Sequence[Command]:
        place = ("dial", "spaces", len(self.components.dial.spaces))
        added = Edit(
            {place: Policy(consequence=Consequence.TAX, target=Target.SHARE)},
            place,
            guesses=(place,),
        )
        return [Command("Add a policy", "It is the last, going clockwise.", lambda: added)]

    def flaws(self) -> Iterator[str]:
        if (count := len(self.components.dial.spaces)) > MOST_POLICIES:
            yield f"dial.spaces: its {count} are too small to read; have at most {MOST_POLICIES}"

    def _lay_dial(self, drawing: Drawing, dial: Box) -> None:
        spaces, words = self.components.dial.spaces, "The policy dial"
        drawing.lay("dial", DialPlate(DIAL, DIAL), dial)
        for index, space in enumerate(spaces):
            place, (_, box) = ("dial", "spaces", index), on_dial(dial.centre, index, len(spaces))
            face = policy_space(space, drawing.is_selected(place))
            piece = Piece(f"policy {index}", face, box.centre, 1, scale=box.w / POLICY)
            removed = partial(self._remove_policy, index)
            drawing.show(place, piece, title=f"Policy {index + 1}", removed=removed)
            words = capitalised(describe.policy(space)) if face.current else words
        drawing.lay("hub", DialHub(176, 176, words), dial, 1)

    def _power_rows(self) -> list[tuple[Place, str, str, str]]:
        track = self.components.power
        rows: list[tuple[Place, str, str, str]] = [
            (
                ("power", "spaces", index),
                capitalised(describe.TARGETS[it.starts]),
                catalogue.TARGET_ICONS[it.starts],
                str(it.power),
            )
            for index, it in enumerate(track.spaces)
        ]
        rows.append((("power", "prime_minister"), "Prime Minister", "", str(track.prime_minister)))
        for index, it in enumerate(track.awards):
            text, figure = f"Ending by turn {it.until_turn}", f"{it.first} and {it.second} VP"
            rows.append((("power", "awards", index), text, "", figure))
        return rows

    def _remove_policy(self, index: int) -> Edit:
        """A scenario that starts on it starts on the next."""
        changes: dict[Place, Any] = {("dial", "spaces", index): None}
        left = max(1, len(self.components.dial.spaces) - 1)
        for key, it in self.components.scenarios.items():
            changes["scenarios", key, "policy"] = (it.policy - (it.policy > index)) % left
        return Edit(changes, remark="Removed the policy.")
