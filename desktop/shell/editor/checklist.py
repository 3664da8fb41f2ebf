"""The walk through a set's stand-ins, by keyboard."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from desktop.shell.editor.workbench import Workbench
from engines.core.components import Place, Source, is_within


class Checklist(QObject):
    finished = Signal()
    turned = Signal(str)
    """With the title of the page to which the walk has gone on."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench, self._draft, self._strip = bench, bench.draft, bench.inspector.strip
        self.is_on = False
        self._visited: list[tuple[int, Place, Place]] = []
        """Each stop's page, selection and value, for going back."""
        self._skipped: set[Place] = set()
        self._strip.hide()
        self._strip.same.clicked.connect(self._confirm)
        self._keys = []
        for made, act, keys in (
            (self._strip.all_same, self._confirm_all, ("Shift+Return", "Shift+Enter")),
            (self._strip.skip, self._skip, ("PgDown",)),
            (self._strip.back, self._go_back, ("PgUp",)),
        ):
            made.clicked.connect(act)
            key = QShortcut(bench)
            key.setKeys([QKeySequence(it) for it in keys])
            key.setEnabled(False)
            key.activated.connect(act)
            self._keys.append(key)
        bench.form.entered.connect(self._entered)
        bench.shown.connect(self._count)
        bench.picked.connect(lambda: self._take_up(*bench.entries))
        bench.contents.clicked.connect(lambda: self._take_up(*bench.page.places))

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        self._strip.setVisible(is_on)
        for key in self._keys:
            key.setEnabled(is_on)
        if is_on:
            self._bench.stage.tools.take()
            self._count()
            self._take_up(())

    def _take_up(self, *places: Place) -> None:
        """Go to the first stand-in of what the owner has turned to, if it has any."""
        if self.is_on and self._draft.stand_ins(*places):
            self._skipped.clear()
            self._go_on()

    def _count(self) -> None:
        if self.is_on:
            here, in_all = (
                self._draft.stand_ins(*self._bench.page.places),
                self._draft.stand_ins(()),
            )
            self._strip.show_count(len(here), len(in_all))

    def _entered(self) -> None:
        if self.is_on:
            self._confirm()
        else:
            self._bench.form.step(1)

    def _confirm(self) -> None:
        """What was typed is the owner's already. If it is not a value at all, the walk waits."""
        bench = self._bench
        bench.finish_typing()
        if (row := bench.form.current) is None:
            self._go_on()
        elif not self._draft.mistake_at(row.line.place):
            self._accept([row.line.value_place])

    def _confirm_all(self) -> None:
        self._bench.finish_typing()
        if not any(map(self._draft.mistake_at, self._bench.entries)):
            self._accept(self._draft.stand_ins(*self._bench.entries))

    def _accept(self, places: Sequence[Place]) -> None:
        bench = self._bench
        if open_ones := set(places) & set(self._draft.stand_ins(*bench.entries)):
            self._draft.confirm(open_ones)
            bench.refresh(bench.place)
            bench.changed.emit("")
        self._go_on()

    def _skip(self) -> None:
        if (row := self._bench.form.current) is not None:
            self._skipped.add(row.line.value_place)
        self._go_on()

    def _go_on(self) -> None:
        """To the next in the form, and else to the next entry that has one."""
        bench = self._bench
        bench.finish_typing()
        rows, current = bench.form.rows, bench.form.current
        if current is not None:
            self._visited.append((bench.number, bench.place, current.line.place))
            rows = rows[rows.index(current) + 1 :] + rows[: rows.index(current)]
        waiting = (it for it in rows if it.line.value_place not in self._skipped)
        if row := next((it for it in waiting if it.mark.source == Source.STAND_IN), None):
            bench.form.begin(row.line.place)
        elif found := self._beyond(next(iter(bench.entries), ()) if bench.place else ()):
            number = bench.number
            bench.turn_to(*found)
            bench.begin(found[1])
            if bench.number != number:
                self.turned.emit(bench.page.title)
        else:
            self.finished.emit()

    def _beyond(self, entry: Place) -> tuple[int, Place] | None:
        """The next stand-in and its page: this page first, and what was skipped last."""
        bench, pages = self._bench, self._bench.scene.pages
        here = [it for place in bench.page.places for it in self._draft.values_within(place)]
        passed = [at for at, it in enumerate(here) if entry and is_within(it.place, entry)]
        start = passed[-1] + 1 if passed else 0
        walk = [
            (bench.number, it.place)
            for it in here[start:] + here[:start]
            if it.source == Source.STAND_IN
        ]
        for number in (*range(bench.number + 1, len(pages)), *range(bench.number)):
            walk += [(number, it) for it in self._draft.stand_ins(*pages[number].places)]
        if all(place in self._skipped for _, place in walk):
            self._skipped.clear()
        return next((stop for stop in walk if stop[1] not in self._skipped), None)

    def _go_back(self) -> None:
        if self._visited:
            number, selected, value = self._visited.pop()
            self._bench.turn_to(min(number, len(self._bench.scene.pages) - 1), selected)
            self._bench.form.begin(value)
