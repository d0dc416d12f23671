"""A kept sheet looks like one that is drawn in every frame."""

import numpy as np
import pytest
from panda3d.core import ATS_none, Texture

from game.scene.render import CupModel, PieceLook
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.interface import Interface
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style
from tools.preview import NoOffscreenDriver, Preview, next_frame, offscreen_window

SIZE = (490, 360)
PAPER = (Rect(100, 60, 501, 403), (1, 0.9, 0.8, 1), (0.8, 0.7, 0.6, 1), 10, 10)


class Sheet(Layer):
    def __init__(self, kept):
        super().__init__()
        self.kept, self.words = kept, "Full House"

    def watch(self):
        return self.words

    def draw(self, canvas):
        if self.kept:
            canvas = canvas.kept_sheet(*PAPER)
        else:
            canvas.sheet(*PAPER)
        canvas.box(Rect(120, 200, 300, 80), (0, 0, 1, 0.4), 8)
        canvas.text(Rect(120, 100, 400, 80), self.words, 60, (0, 0, 0, 1))


@pytest.fixture
def window():
    Texture.set_textures_power_2(ATS_none)  # as the game's window has it
    try:
        window = offscreen_window(SIZE)
    except NoOffscreenDriver as error:
        pytest.skip(str(error))
    yield window
    window.engine.remove_window(window)


def pictures(window, kept, first=False):
    """When it is up, changed, resized, replaced by another and gone."""
    window.set_size(*SIZE)
    interface, sheet, shown = Interface(Fonts(), Style(SIZE), lambda: None), Sheet(kept), []
    interface.show_in(window)

    def look(seconds):
        interface.update(seconds)
        interface.draw_sheet_first(first)
        shown.append(next_frame(window).astype(int))

    interface.add(sheet)
    look(1)
    look(1)
    sheet.words = "Chance"
    look(0)
    window.set_size(601, 455)
    interface.restyle(Style((601, 455)))
    look(0)
    interface.remove(sheet)
    interface.add(other := Sheet(kept))
    look(1)
    interface.remove(other)
    look(1)
    interface.close()
    return shown


@pytest.mark.parametrize("first", [False, True])
def test_it_looks_the_same_through_every_change_and_leaves_no_buffer(window, first):
    buffers = window.engine.get_num_windows()
    kept, plain = pictures(window, True, first), pictures(window, False)
    assert plain[0].max() > 240 and np.abs(plain[1] - plain[2]).max() > 100
    differences = [np.abs(one - other).max() for one, other in zip(kept, plain, strict=True)]
    assert max(differences) <= 2, differences
    assert window.engine.get_num_windows() == buffers


def test_it_is_painted_only_once(window):
    interface = Interface(Fonts(), Style(SIZE), lambda: None)
    interface.show_in(window)
    interface.add(Sheet(kept=True))
    interface.update(1)
    (buffer,) = (output for output in window.engine.get_windows() if output.name == "kept sheet")
    assert buffer.active
    next_frame(window)
    interface.update(1)
    assert not buffer.active
    interface.close()


def test_it_covers_the_scene_only_while_it_is_opaque(window):
    interface, sheet, covered = Interface(Fonts(), Style(SIZE), lambda: None), Sheet(kept=True), []
    interface.show_in(window)
    interface.add(sheet)
    interface.point((1, 1))  # which draws it, though it is never shown
    sheet.visible = False
    interface.update(1)
    covered.append(interface.covered)
    sheet.visible = True
    for seconds in (0.01, 1):
        interface.update(seconds)
        covered.append(interface.covered)
    interface.remove(sheet)
    for seconds in (0.01, 1):
        interface.update(seconds)
        covered.append(interface.covered)
    interface.close()
    assert covered == [None, None, Rect(53, 33, 244, 196), None, None]


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_scene_never_shows_through_it(quality):
    """Not the cup behind it, a shadow or the dimming, with the camera at rest or moving."""

    def pictures(first):
        shown, interface = Preview(SIZE, quality), Interface(Fonts(), Style(SIZE), lambda: None)
        renderer = shown.renderer
        shown.add_pieces()
        CupModel(renderer.moving, PieceLook()).node.set_pos(0, -14, 9)
        interface.show_in(shown.window)
        interface.add(Sheet(kept=True))
        interface.update(1)
        renderer.covered, renderer.fade = interface.covered, 0.7
        interface.draw_sheet_first(first)
        resting = shown.picture()
        shown.look((1, -20, 14), (0, 4, 2))
        renderer.prepare(0.0)
        moving = next_frame(shown.window)
        interface.close()
        shown.close()
        return np.array([resting, moving], int)

    assert np.abs(pictures(True) - pictures(False)).max() <= 1
