"""Joins what the bridge knows of a moment to what the screen knows of itself."""

from collections.abc import Mapping
from typing import Any

from desktop.bridge.snapshots import Snapshot
from desktop.table.sight import Sight
from desktop.table.stops import Stops
from desktop.table.view.camera import Camera


def sight_of(
    snapshot: Snapshot,
    camera: Camera,
    draft: Mapping[str, object] | None = None,
    stops: Stops = Stops.IF_AFFECTED,
) -> Sight[Any]:
    return Sight(
        **snapshot._asdict(),
        draft=draft or {},
        room=camera.room,
        text_size=camera.text_size,
        stops=stops,
    )
