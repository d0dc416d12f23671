"""What only the real window can show: it has other bits of depth than an offscreen one, and a pointer."""

import numpy as np
from PIL import Image

from game import mesa
from game.rules import built_in
from game.scene.render.kept import FRAMES_TO_SMOOTH


def test_quick_copies_give_the_picture_that_shaders_give(open_game, monkeypatch, tmp_path):
    def picture():
        robot = open_game(theme="midnight", reduced_motion=True, banter=False)
        robot.start(built_in("classic"), ["Ann"])
        robot.wait_until(lambda: robot.program.stage.loaded)
        robot.wait(1)
        for _frame in range(FRAMES_TO_SMOOTH + 4):
            robot.wait(0.01)
            robot.window.draw()
        robot.photograph(tmp_path / "window.png")
        return np.array(Image.open(tmp_path / "window.png"), int)

    pasted, paste = set(), mesa.QuickCopy.paste

    def noting(copy, boxes, *place):
        pasted.update([copy] if boxes else [])
        paste(copy, boxes, *place)

    monkeypatch.setattr(mesa.QuickCopy, "paste", noting)
    copied = picture()
    monkeypatch.setattr(mesa, "draws", lambda window: False)
    drawn = picture()
    assert len(pasted) == 2  # the room and the card
    assert (np.abs(copied - drawn).max(axis=2) > 3).mean() < 0.02  # the rain has moved on


def test_the_pointer_is_followed_out_of_the_window_and_in_again(robot):
    places = []
    for place in ((300, 200), (robot.window.size[0] + 20, 200), (310, 220)):
        robot.hands.move(*place)
        robot.wait(0.5)
        places.append(robot.window.ask_for_pointer())
    assert places == [(300, 200), None, (310, 220)]
