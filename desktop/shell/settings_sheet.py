"""The sheet on which the settings are changed."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QHBoxLayout, QLineEdit, QWidget

from desktop.shell.settings import SPEEDS, TEXT_SIZES, THINKING_TIMES, Settings
from desktop.shell.widgets.controls import Chips, Slider
from desktop.shell.widgets.dialogs import Reply, Sheet
from desktop.shell.widgets.style import button, label
from desktop.sound.speaker import FULL_VOLUME

ABOUT_ART = (
    "Scans or photos in this folder replace the cards and tiles that they are named after, "
    "such as “Toy Shop.jpg”."
)
ABOUT_THINKING = "For each decision of a hard or master seat, and for a hint."


class SettingsSheet(Sheet):
    changed = Signal()
    volume_tried = Signal(int)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window, "Settings", "settings", [Reply("Done")], width=700)
        self.speed = Chips({speed: speed.title() for speed in SPEEDS}, "Animation speed")
        self.speed.choose(settings.animation_speed)
        self.reduced = QCheckBox("Reduced motion: movements are brief, and nothing pulses")
        self.reduced.setChecked(settings.reduced_motion)
        self.rival_forecasts = QCheckBox("Show rivals’ scores if the game ended now")
        self.rival_forecasts.setChecked(settings.rival_forecasts)
        self.production = QCheckBox("Produce and store in Colony unasked when there is no choice")
        self.production.setChecked(settings.automatic_production)
        self.text_size = Chips({size: size.title() for size in TEXT_SIZES}, "Text size")
        self.text_size.choose(settings.text_size)
        times = sorted({*THINKING_TIMES, settings.thinking_time})
        self.thinking_time = Chips({time: f"{time:g} s" for time in times}, "Thinking time")
        self.thinking_time.choose(settings.thinking_time)
        self.volume = Slider(Qt.Orientation.Horizontal)
        self.volume.setAccessibleName("Volume")
        self.volume.setRange(0, FULL_VOLUME)
        self.volume.setSingleStep(5)
        self.volume.setValue(settings.volume)
        self.volume.valueChanged.connect(self._try_volume)
        self.muted = QCheckBox("Mute")
        self.muted.setChecked(settings.muted)
        sound = QHBoxLayout()
        sound.addWidget(self.volume, 1)
        sound.addSpacing(12)
        sound.addWidget(self.muted)
        self.art_folder = QLineEdit(settings.art_folder, placeholderText="No folder")
        self.art_folder.setAccessibleName("Folder of your own art")
        self.art_folder.setClearButtonEnabled(True)
        browse = button("Choose…", "open")
        browse.setAutoDefault(False)
        browse.clicked.connect(self._browse)
        folder = QHBoxLayout()
        folder.addWidget(self.art_folder, 1)
        folder.addWidget(browse)

        self.body.addWidget(label("Volume", "field"))
        self.body.addLayout(sound)
        self.body.addSpacing(10)
        self.body.addWidget(label("Animation speed", "field"))
        self.body.addWidget(self.speed)
        self.body.addWidget(self.reduced)
        self.body.addSpacing(10)
        self.body.addWidget(label("Text size", "field"))
        self.body.addWidget(self.text_size)
        self.body.addSpacing(10)
        self.body.addWidget(label("Help at the table", "field"))
        self.body.addWidget(self.rival_forecasts)
        self.body.addWidget(self.production)
        self.body.addSpacing(10)
        self.body.addWidget(label("Thinking time", "field"))
        self.body.addWidget(self.thinking_time)
        self.body.addWidget(label(ABOUT_THINKING, "caption", wrap=True))
        self.body.addSpacing(10)
        self.body.addWidget(label("Your own art", "field"))
        self.body.addLayout(folder)
        self.body.addWidget(label(ABOUT_ART, "caption", wrap=True))
        for chips in (self.speed, self.text_size, self.thinking_time):
            chips.chosen.connect(self.changed)
        for box in (self.muted, self.reduced, self.rival_forecasts, self.production):
            box.toggled.connect(self.changed)
        self.finished.connect(self.changed)

    @property
    def values(self) -> dict[str, Any]:
        return {
            "volume": self.volume.value(),
            "muted": self.muted.isChecked(),
            "animation_speed": self.speed.value,
            "reduced_motion": self.reduced.isChecked(),
            "text_size": self.text_size.value,
            "thinking_time": self.thinking_time.value,
            "rival_forecasts": self.rival_forecasts.isChecked(),
            "automatic_production": self.production.isChecked(),
            "art_folder": self.art_folder.text().strip(),
        }

    def _try_volume(self, volume: int) -> None:
        self.muted.setChecked(False)
        self.volume_tried.emit(volume)

    def _browse(self) -> None:
        dialog = QFileDialog(self, "Folder of your own art", self.art_folder.text())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(self.art_folder.setText)
        dialog.open()
