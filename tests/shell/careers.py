"""Results that are written as if their games had been played."""

from datetime import UTC, date, datetime, timedelta
from itertools import count

from msgspec import json
from msgspec.structs import replace

from desktop.bridge.storage import results
from desktop.bridge.storage.folders import results_folder
from engines.core.seats import seats_for

_numbers = count(1)


def result(game, *rivals, scores, name="Amber", scenario=None, **fields):
    """The highest score wins. Gives the result's name."""
    number, (own, *others) = next(_numbers), seats_for(["human", *rivals])
    seats = (replace(own, name=name), *others)
    usual = {
        "format": results.FORMAT,
        "day": date.today(),
        "options": scenario.start.options if scenario else {},
        "own_components": False,
        "stage": None,
        "winners": (scores.index(max(scores)),),
        "dice": ((0,) * 6,) * len(seats),
        "marks": (),
        "scenario": scenario.id if scenario else "",
        "kind": scenario and scenario.kind,
        "seed": number,
        "ended": datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=number),
    }
    record = results.Record(game=game, seats=seats, scores=scores, **usual | fields)
    return write(f"{game}-{number}", json.encode(record))


def write(name, data):
    results_folder().mkdir(exist_ok=True)
    (results_folder() / f"{name}.json").write_bytes(data)
    return name
