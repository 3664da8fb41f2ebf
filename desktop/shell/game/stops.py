"""The switch in the ribbon by which the player chooses the plans at which play stops."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from desktop.shell.widgets.controls import Chips
from desktop.shell.widgets.style import label
from desktop.table.stops import Stops

SUBJECT = "Stop at rivals’ plans"
CHOICES = {
    Stops.ALWAYS: ("Always", "Play stops at every plan."),
    Stops.IF_AFFECTED: ("If affected", "Play stops when a plan touches your interests."),
    Stops.NEVER: ("Never", "Play goes on to your own next decision."),
}


class StopsSwitch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.choice = Chips({stops: name for stops, (name, _) in CHOICES.items()}, SUBJECT)
        for stops, chip in self.choice.chips.items():
            chip.setProperty("low", True)
            chip.setToolTip(CHOICES[stops][1])
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.choose(Stops.IF_AFFECTED)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 2)
        column.setSpacing(0)
        column.addWidget(label(SUBJECT, "legend"), alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.choice)
