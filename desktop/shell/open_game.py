"""The game on the table: its session, its screen and its autosave, which begin and end together."""

from desktop.bridge import lobby, results
from desktop.bridge.autosave import Autosave
from desktop.bridge.session import Session
from desktop.games.registry import covers, presenter_for
from desktop.shell.game.screen import GameScreen
from desktop.table.theme import Motion
from engines import Match, SaveError


def lay_table(match: Match, motion: Motion) -> tuple[Session, GameScreen]:
    session = Session(match)
    screen = GameScreen(session, presenter_for(lobby.game_of(match)), motion)
    # Left to the garbage collector, it could be deleted on a thread that is not its own.
    session.setParent(screen)
    return session, screen


class OpenGame:
    def __init__(self, autosave: Autosave, motion: Motion) -> None:
        self.autosave = autosave
        self.title = covers()[autosave.game_id].title
        self.session, self.screen = lay_table(autosave.match, motion)
        self.session.moved.connect(self._moved)

    def start(self) -> None:
        if self.autosave.is_new:
            self.autosave.save()
        self._show_ending()
        self.session.start()

    def close(self) -> None:
        self.session.moved.disconnect(self._moved)
        self.session.close()
        self.autosave.close()
        self.autosave.deleteLater()

    def _moved(self) -> None:
        self.autosave.save()
        if self.session.result is not None:
            try:
                results.keep(self.autosave.match, self.autosave.slot.path.stem)
            except SaveError as error:
                self.session.failed.emit(str(error))
            self._show_ending()

    def _show_ending(self) -> None:
        match, scores = self.autosave.match, self.screen.scores
        scores.has_rematch = lobby.rematch(match) is not None
        if len(match.seats) == 1:
            scores.show_best(results.best_solo_games(match.game))
