import colorsys
import itertools

import numpy as np
import pytest
from panda3d.core import Quat
from scipy import ndimage

from game.cast import characters
from game.formats import Damaged, read_toml
from game.physics.faces import upright
from game.scene.render import QUALITIES, CupModel, DieModel, PieceLook, TrayModel, piece_sets, with_set
from game.scene.render.looks import SETS, PieceSet, palette
from game.scene.rooms import ROOMS
from game.scene.rooms.declaration import declaration

SET_IDS = sorted(path.stem for path in SETS.glob("*.toml"))
LOOKS = {room: declaration(room).look for room in ROOMS} | {
    key: with_set(PieceLook(), key) for key in SET_IDS
}
SIDE = 64


@pytest.fixture
def row_of_dice(preview):
    """Six dice seen from above, each showing its own number, and a way to get the pictures of their tops."""

    def lay_out(quality):
        shown = preview(quality, (6 * SIDE, SIDE))
        shown.look((0, -0.01, 41), (0, 0, 1), np.degrees(2 * np.arctan(0.5 / 40)))
        dice = [DieModel(shown.renderer.moving, PieceLook()) for _face in range(6)]
        for face, die in enumerate(dice, 1):
            die.node.set_pos_quat((face - 3.5, 0, 0.5), Quat(*upright(face)))
        return dice, lambda: [top[8:-8, 8:-8].astype(float) for top in np.hsplit(shown.picture(), 6)]

    return lay_out


def marks(top, ink):
    """The area of each patch of the ink's colour, as a share of the face."""
    body = np.median(top, axis=(0, 1))
    inked = np.linalg.norm(top - ink, axis=2) < 0.8 * np.linalg.norm(top - body, axis=2)
    patches, count = ndimage.label(ndimage.binary_opening(inked, np.ones((3, 3))))
    return np.bincount(patches.ravel(), minlength=count + 1)[1:] / SIDE**2


def ink_of(codes):
    return 255 * np.array(palette(codes)[2])


def is_yellow(top):
    hue, saturation, value = colorsys.rgb_to_hsv(*np.median(top, axis=(0, 1)) / 255)
    return 38 < 360 * hue < 62 and saturation > 0.55 and value > 0.6


@pytest.mark.parametrize("quality", QUALITIES)
def test_each_face_shows_the_number_that_the_physics_reads(row_of_dice, quality):
    _dice, tops = row_of_dice(quality)
    assert [len(marks(top, ink_of(PieceLook().dice.colours))) for top in tops()] == [1, 2, 3, 4, 5, 6]


def test_every_look_can_be_read_and_only_held_dice_are_yellow(row_of_dice):
    dice, tops = row_of_dice("low")
    for name, look in LOOKS.items():
        for die in dice:
            die.set_look(look), die.set_held(0), die.set_stars(None)
        plain = tops()
        assert [len(marks(top, ink_of(look.dice.colours))) for top in plain] == [1, 2, 3, 4, 5, 6], name
        dice[0].set_held(1), dice[1].set_stars([1]), dice[2].set_stars([1]), dice[2].set_held(1)
        held, wild, held_wild = tops()[:3]
        assert [is_yellow(top) for top in (held, held_wild, wild, plain[0])] == [True, True, False, False], (
            name
        )
        assert np.linalg.norm(np.median(wild, axis=(0, 1)) - np.median(plain[1], axis=(0, 1))) > 55, name


@pytest.mark.parametrize("starred", [{1}, {2, 5}, {3, 4, 6}])
def test_stars_take_the_place_of_the_pips_on_the_faces_named(row_of_dice, starred):
    dice, tops = row_of_dice("low")
    for die in dice:
        die.set_stars(starred)
    found = [marks(top[3:-3, 3:-3], ink_of(PieceLook().dice.wild)) for top in tops()]
    assert {face for face, areas in enumerate(found, 1) if areas.max() > 0.09} == starred
    assert [len(areas) for areas in found] == [1 if face in starred else face for face in range(1, 7)]


def test_every_set_looks_different_and_has_its_picture(preview):
    shown = preview("low", (96, 64))
    shown.look((0, -14, 12), (0, 0, 1))
    pieces = [TrayModel(shown.renderer.still, PieceLook()), CupModel(shown.renderer.moving, PieceLook())]
    pictures = {}
    for key in piece_sets():
        for piece in pieces:
            piece.set_look(LOOKS[key])
        shown.renderer.still_changed()
        pictures[key] = shown.picture().astype(int)
        assert (SETS / f"{key}.jpg").is_file()
    assert len(pictures) >= 12
    for one, other in itertools.combinations(pictures, 2):
        assert np.abs(pictures[one] - pictures[other]).mean() > 2, (one, other)


def test_each_rival_brings_dice_and_a_cup_and_leaves_the_felt():
    table = LOOKS["marble"]
    own = [with_set(table, rival.looks.pieces) for rival in characters()]
    assert {look.felt for look in own} == {table.felt}
    assert len({look.dice for look in own}) == len({look.cup for look in own}) == len(own)


def luminance(codes):
    """Of the dark and the light colour together, as WCAG measures it."""
    levels = np.mean(palette(codes)[:2], axis=0)
    return ((levels + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)


def test_each_rivals_dice_stand_out_on_every_felt():
    for rival, (name, table) in itertools.product(characters(), LOOKS.items()):
        look = with_set(table, rival.looks.pieces)
        contrast = (luminance(look.dice.colours) + 0.05) / (luminance(look.felt.colours) + 0.05)
        assert contrast >= 3, (rival.looks.pieces, name)


@pytest.mark.parametrize("line", ['colours = "red"', 'colours = ""', 'colours = "fff"', 'pattern = "plaid"'])
def test_a_mistake_in_a_set_is_named(tmp_path, line):
    (tmp_path / "mine.toml").write_text(f"[dice]\n{line}\n[cup]\n")
    with pytest.raises(Damaged, match=f"mine.toml.*{line.split()[0]}"):
        read_toml(tmp_path / "mine.toml", PieceSet)
