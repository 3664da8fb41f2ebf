"""The wheels, keys and focus of each system, with the events that Qt's plug-in for it sends."""

from functools import partial
from itertools import count
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QInputDevice,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

import engines
from desktop.bridge.storage import own_sets
from desktop.shell.app_object import application
from desktop.shell.review.replay import ReplayScreen
from engines.compania.vocabulary import Prompt
from engines.core.errors import ComponentError
from tests import support
from tests.shell import screens
from tests.shell.editing import Owner

Key, Held, Phase = Qt.Key, Qt.KeyboardModifier, Qt.ScrollPhase
MOUSE, TOUCHPAD = QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad
SECONDS = count(1)


class Device(NamedTuple):
    """What it sends for a short scroll away from the user: pairs of angle and pixels."""

    platform: str
    kind: QInputDevice.DeviceType
    steps: list[tuple[int, int]]
    phase: Phase = Phase.NoScrollPhase


WHEELS = {
    "Windows": Device("windows", MOUSE, [(120, 0)]),
    "Windows, in eighths": Device("windows", MOUSE, [(15, 0), (30, 0), (45, 0), (30, 0)]),
    "Windows, in thirds": Device("windows", MOUSE, [(40, 0), (80, 0)]),
    "macOS": Device("cocoa", MOUSE, [(120, 2)]),
    "macOS, beside a trackpad": Device("cocoa", TOUCHPAD, [(120, 2)]),
    "Wayland": Device("wayland", TOUCHPAD, [(120, 0)]),
    "Wayland, finely": Device("wayland", TOUCHPAD, [(16, 0), (24, 0), (56, 0), (24, 0)]),
    "X11": Device("xcb", MOUSE, [(120, 120)]),
}
"""Each is turned by one notch."""
FINGERS = {
    "Windows": Device("windows", MOUSE, [(7, 0), (23, 0), (30, 0), (60, 0)]),
    "macOS": Device("cocoa", TOUCHPAD, [(20, 10), (100, 50)], Phase.ScrollUpdate),
    "Wayland": Device("wayland", TOUCHPAD, [(120, 10), (600, 50)], Phase.ScrollUpdate),
    "Wayland, a pointing stick": Device("wayland", TOUCHPAD, [(120, 10), (600, 50)]),
    "X11": Device("xcb", TOUCHPAD, [(20, 20), (100, 100)]),
}
"""Each moves by 60 pixels."""


def pointing_device(kind):
    pointer, able = QPointingDevice.PointerType.Generic, QInputDevice.Capability.Scroll
    return QPointingDevice("pointer", 1, kind, pointer, able, 1, 3)


@pytest.fixture
def scroll(monkeypatch):
    def scroll(view, device, way=(0, 1), held=Held.NoModifier, at=(300, 200), second=None):
        monkeypatch.setattr(QGuiApplication, "platformName", lambda: device.platform)
        start, pointer = 1000 * (second or next(SECONDS)), pointing_device(device.kind)
        for number, (angle, pixels) in enumerate(device.steps):
            event = QWheelEvent(
                *(QPointF(*at), QPointF(*at), QPoint(*way) * pixels, QPoint(*way) * angle),
                *(Qt.MouseButton.NoButton, held, device.phase, False),
                *(Qt.MouseEventSource.MouseEventNotSynthesized, pointer),
            )
            event.setTimestamp(start + 8 * number)
            QApplication.sendEvent(view.viewport(), event)

    return scroll


@pytest.fixture
def planning(sit_down):
    return sit_down(support.play_to_prompt(engines.new_match("compania", 1, 2), Prompt.PLAN))


@pytest.fixture
def views(window, planning):
    """The table, and after it the editor's drawing."""

    def views():
        yield planning.view
        yield Owner(screens.editor(window)).view

    return views()


def change(view, act):
    """By what factor the view zooms, and by how many pixels the table moves under the pointer."""
    view.zoom_to_fit()
    view.zoom_by(2)
    pointer = QPointF(300, 200)
    under = QPointF(*view.on_table(pointer))
    act()
    moved = view.viewportTransform().map(under) - pointer
    return (
        pytest.approx(view.zoom / 2),
        pytest.approx(moved.x(), abs=3),
        pytest.approx(moved.y(), abs=3),
    )


def test_a_wheel_zooms_and_two_fingers_pan(views, scroll):
    for view in views:
        for devices, way, held, expected in (
            (WHEELS, (0, 1), Held.NoModifier, (1.2, 0, 0)),
            (WHEELS, (0, -1), Held.ControlModifier, (1 / 1.2, 0, 0)),
            (WHEELS, (1, 0), Held.NoModifier, (1, 60, 0)),
            (FINGERS, (0, 1), Held.NoModifier, (1, 0, 60)),
            (FINGERS, (-1, 0), Held.NoModifier, (1, -60, 0)),
            # This is also how Windows sends a pinch.
            (FINGERS, (0, 1), Held.ControlModifier, (1.2, 0, 0)),
        ):
            found = {
                name: change(view, partial(scroll, view, device, way, held))
                for name, device in devices.items()
            }
            assert found == dict.fromkeys(devices, expected)


def test_a_pinch_zooms_about_the_pointer(window, views):
    def pinch(view):
        at, device = view.viewport().mapTo(window, QPointF(300, 200)), pointing_device(TOUCHPAD)
        places = at, at, window.mapToGlobal(at)
        kind = Qt.NativeGestureType.ZoomNativeGesture
        event = QNativeGestureEvent(kind, device, 2, *places, 0.25, QPointF())
        QApplication.sendEvent(window.windowHandle(), event)

    assert [change(view, partial(pinch, view)) for view in views] == [(1.25, 0, 0)] * 2


def test_a_die_turns_a_face_for_each_notch_but_lets_a_pan_pass_over_it(planning, scroll):
    view, faces = planning.view, []

    def over_the_die(device, way=(0, 1), **more):
        scroll(view, device, way, at=planning.spot("die").toTuple(), **more)
        planning.wait()
        faces.append(view.controller.dial().dial)

    for device in (*WHEELS.values(), *FINGERS.values()):
        over_the_die(device)
        over_the_die(device, (0, -1))
    assert faces == [2, 1] * (len(WHEELS) + len(FINGERS))

    faces.clear()
    trackpad, second = FINGERS["macOS"], next(SECONDS)
    over_the_die(trackpad._replace(phase=Phase.ScrollMomentum))
    scroll(view, trackpad, at=(5, 5), second=second)
    over_the_die(trackpad, second=second)
    over_the_die(trackpad, (1, 0))
    assert faces == [1, 1, 1]


def test_the_keypad_works_at_the_table(window, planning):
    def press(key, held=Held.NoModifier):
        QTest.keyClick(planning.view, key, held | Held.KeypadModifier)
        planning.wait()

    press(Key.Key_3)
    assert planning.view.controller.dial().dial == 3
    zooms = []
    for key in (Key.Key_Plus, Key.Key_Plus, Key.Key_Minus, Key.Key_0):
        press(key, Held.ControlModifier)
        zooms.append(planning.view.zoom)
    assert zooms == pytest.approx([1.2, 1.44, 1.2, 1])

    main_button = next(it for it in planning.screen.edit_actions if "main" in it.text())
    pressed = []
    main_button.triggered.connect(lambda: pressed.append(True))
    press(Key.Key_Enter, Held.ControlModifier)
    assert pressed == [True]


def test_the_arrow_keys_of_a_mac_open_a_list_in_the_editor(window, blank_pieces):
    window.show_editor("compania", "")
    owner = Owner(window.page)
    owner.turn_to("Buildings")
    box = next(it for it in owner.bench.form.findChildren(QComboBox) if it.isVisible())
    box.setFocus()
    QTest.keyClick(box, Key.Key_Down, Held.AltModifier | Held.KeypadModifier)
    assert box.view().isVisible()
    box.hidePopup()


def at_a_table(window, look_back):
    window.play(support.play_to_prompt(engines.new_match("compania", 1, 2), Prompt.PLAN))
    if look_back:
        window.look_back()
    assert isinstance(window.page, ReplayScreen) == look_back
    return window.page


def tab_stops():
    stops = []
    while (focused := QApplication.focusWidget()) not in stops:
        stops.append(focused)
        QTest.keyClick(focused, Key.Key_Tab)
    assert focused is stops[0], f"Tab is caught in {focused}"
    return set(stops)


@pytest.mark.parametrize(
    "open_screen",
    [partial(at_a_table, look_back=False), partial(at_a_table, look_back=True), screens.statistics],
    ids=["table", "looking back", "statistics"],
)
def test_tab_reaches_every_control_on_a_mac(window, blank_pieces, open_screen):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    application()
    screen = open_screen(window)
    QApplication.processEvents()
    stops = tab_stops()
    controls = {
        it
        for it in screen.findChildren(QWidget)
        if it.isVisible() and it.isEnabled() and it.focusProxy() is None
        if it.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    assert stops == controls and len(controls) > 3


@pytest.mark.parametrize("name", ["aux.old", "Con .2", "COM¹", "conin$"])
def test_a_name_that_windows_reserves_is_refused_unless_a_stored_set_has_it(name):
    with pytest.raises(ComponentError, match="would do for a file"):
        own_sets.path_of("colony", name)
    own_sets.store(stored := own_sets.path_of("colony", "Console").with_stem(name), b"")
    assert own_sets.path_of("colony", name) == stored
