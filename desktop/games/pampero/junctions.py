"""What hovering tells of the red lines between contracts and a connection tile."""

from collections.abc import Iterator

from desktop.games.pampero.sketch import PamperoSketch
from engines.pampero.rules.contracts import LINES_TO_OPEN, open_lines


def how_to_win(sketch: PamperoSketch, key: str) -> str:
    junction = sketch.side.junctions[key]
    opened = "One is" if open_lines(sketch.state, junction) else "None is"
    said = [f"Whoever opens the second of its red lines gains it. {opened} open now."]
    said += (
        f"The line that forks to {len(line.spaces)} contracts counts as only one."
        for line in junction.lines
        if len(line.spaces) > 1
    )
    return " ".join(said)


def effects_of(sketch: PamperoSketch, space: str) -> Iterator[str]:
    """What fulfilling the contract on that space does for each tile that is still to be won."""
    state = sketch.state
    for key in sketch.side.junctions_of.get(space, ()):
        if key not in state.junctions:
            continue
        junction, name = sketch.side.junctions[key], sketch.wording.connection(state.junctions[key])
        line = next(line for line in junction.lines if space in line.spaces)
        if any(other in state.transformers for other in line.spaces):
            yield f"Its forked red line is open already, so it does not win the {name}."
        elif open_lines(state, junction) + 1 >= LINES_TO_OPEN:
            yield f"It opens the second red line to the {name}, and so wins that tile."
        else:
            yield f"It opens the first red line to the {name}."
