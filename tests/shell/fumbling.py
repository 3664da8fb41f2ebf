"""An owner who clicks, drags and types anywhere in the editor."""

from PySide6.QtWidgets import QApplication

from desktop.table.editing.tools import Edit
from tests.sets.edits import small_edit

KEYS = ("Return", "Del", "Esc", "Down", "Shift+Left", "Ctrl+D", "Ctrl+Z", "Shift+Return", "PgUp")


def fumble(owner, random):
    """Do one thing, and say what."""
    bench, draft, drawing = owner.bench, owner.editor.draft, owner.view.drawing

    def somewhere():
        if drawing.handles and random.random() < 0.7:
            return random.choice(drawing.handles).box.centre
        return tuple(random.uniform(0, side) for side in owner.view.bounds.size)

    deed = random.choice(["turn", "edit", "edit", "tool", "click", "click", "drag", "key", "row"])
    if deed == "turn":
        bench.turn_to(random.randrange(len(bench.scene.pages)))
    elif deed == "edit" and not any(map(draft.mistake_at, [(it,) for it in draft.data])):
        place, changes = small_edit(draft, random)
        bench.apply(Edit(changes))
        bench.open(place)
        return deed, changes
    elif deed == "tool" and (tools := list(bench.stage.tools.buttons)):
        bench.stage.tools.take(random.choice(tools))
        owner.click(somewhere(), somewhere())
    elif deed == "click" and owner.view.isVisible():
        owner.click(somewhere())
    elif deed == "drag" and owner.view.isVisible():
        owner.drag(somewhere(), somewhere())
    elif deed == "row" and (rows := bench.form.rows):
        row = random.choice(rows)
        if row.line.unset:
            row.opened.emit(random.choice(row.line.unset).key)
        elif row.line.can_grow:
            row.grown.emit("")
        elif row.field is not None:
            row.begin()
            owner.enter(random.choice(["1", "4", "re", "d", "2, 3"]))
    else:
        owner.press(deed := random.choice(KEYS))
    if popup := QApplication.activePopupWidget():
        popup.close()
    return deed, bench.page.title, bench.place
