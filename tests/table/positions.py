"""Positions to lay tables from, and the screens that show them."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from desktop.bridge.foresight import Foresight
from desktop.games.registry import presenter_for
from desktop.shell.frame import Frame
from desktop.shell.open_game import lay_table
from desktop.table.paint.theme import Motion
from desktop.table.sight import Sight
from engines.ai.trials import variations
from engines.core import internals
from engines.registry import find_game
from tests import cases, support
from tests.conformance.playthrough import playthrough
from tests.scene import recaps_for

MOMENTS = {"early": 0.03, "middle": 0.5, "late": 0.93}


def presenter_of(match):
    return presenter_for(match.game)(internals.setup_of(match).components, match.seats)


def layout_at_rest(match, draft=None, **screen):
    """As the deciding seat sees it. `screen` gives a `room` or a `text_size`."""
    seat = match.decision.seat
    moves = (*match.decision.moves, *match.asides(seat))
    prompt = support.question_of(match).prompt
    sight = Sight(
        match.view(seat),
        seat,
        None,
        prompt,
        moves,
        match.label,
        match.why_not,
        draft or {},
        match.log(seat),
        deciding=seat,
        standings=Foresight(seat).standings(match),
        recaps=recaps_for(match, seat),
        **screen,
    )
    return presenter_of(match).layout(sight)


def stops(game, per_prompt):
    """A few positions for each kind of question, from all the game's variations."""
    rules, found = find_game(game), {}
    for variation in reversed(range(len(variations(rules.info)))):
        for _, match in playthrough(rules, variation).stops():
            found.setdefault(support.prompt_of(match), []).append(match)
    return [match for matches in found.values() for match in matches[:per_prompt]]


def long_named(game, seats, moment):
    """A game of `normal` at the "fewest" or "most" seats, with 24-letter names. Seat 0 decides."""
    match = cases.load(f"long-names-{game}-{seats}")
    history = internals.history_of(match)
    own = [n for n, index in enumerate(history.decisions()) if history.answers[index].seat == 0]
    match.rewind(own[round(MOMENTS[moment] * len(own))])
    return match


@contextmanager
def on_screen(match, seat=0):
    """A window that stands still on the seat's view, and a way to give it any size."""
    frame = Frame()
    frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    session, screen = lay_table(match, Motion(speed=0))
    frame.setCentralWidget(screen)
    frame.show()
    session.show_as(seat)

    def resized(size, text_size=1):
        frame.set_text_size(text_size)
        frame.resize(*size)
        QApplication.processEvents()
        screen.arrange()
        screen.view.measure_room()
        return screen

    try:
        yield resized
    finally:
        session.close()
        frame.deleteLater()
        # No event loop is running that would do it.
        QApplication.sendPostedEvents(frame, QEvent.Type.DeferredDelete)
