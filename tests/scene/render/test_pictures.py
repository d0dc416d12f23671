import gc
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from panda3d.core import Point2, Point3

from game import mesa
from game.resources import resource
from game.scene.render import (
    QUALITIES,
    CupModel,
    DieModel,
    Light,
    Lighting,
    PieceLook,
    TrayModel,
    discard_model,
    load_model,
)
from game.scene.rooms.declaration import declaration
from tools.preview import next_frame

BRUNO = resource("models/rivals/bruno-light.glb")
FROM_THE_LEFT = Lighting(key=Light((-20, 0, 20), (1.3, 1.3, 1.3)))


def pixel(shown, place):
    """The row and column at which a place is seen."""
    camera, spot = shown.renderer.camera, Point2()
    assert camera.node().get_lens().project(camera.get_relative_point(camera.get_top(), Point3(*place)), spot)
    return int((1 - spot.y) / 2 * shown.window.get_y_size()), int(
        (1 + spot.x) / 2 * shown.window.get_x_size()
    )


def one_frame(shown):
    shown.renderer.prepare(0.0)
    return next_frame(shown.window).astype(int)


def furnished(preview, quality, size=(320, 180)):
    shown = preview(quality, size)
    shown.add_room("club")
    shown.add_pieces()
    return shown


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_cup_throws_its_shadow_away_from_the_light(preview, quality):
    shown = preview(quality)
    shown.renderer.set_lighting(FROM_THE_LEFT)
    shown.look((0, -8, 22), (0, 0, 0))
    TrayModel(shown.renderer.still, PieceLook())
    bare = shown.picture().sum(axis=2)
    CupModel(shown.renderer.moving, PieceLook()).node.set_z(0.2)
    left = shown.picture().sum(axis=2) / bare
    assert left[pixel(shown, (3.4, 0, 0))] < 0.8
    assert left[pixel(shown, (-3.4, 0, 0))] > 0.97


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_still_tray_hides_a_die_behind_it_and_not_one_before_it(preview, quality):
    shown = preview(quality)
    shown.look((0, -20, 1), (0, 0, 0.5))
    TrayModel(shown.renderer.still, PieceLook())
    die = DieModel(shown.renderer.moving, PieceLook())
    blue = []
    for y in (-4.5, -8):
        die.node.set_pos(0, y, 0.5)
        blue.append(shown.picture()[pixel(shown, (0.25, y - 0.5, 0.25))][2])
    assert blue[0] < 90 and blue[1] > 130


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_skin_follows_its_bones(preview, quality):
    shown = preview(quality)
    shown.look((0, -40, 4), (0, 0, 4))
    rival = shown.add(BRUNO)
    paw = rival.find("**/paw.L")
    before = paw.get_pos(rival)
    rival.find("**/upper_arm.L").set_r(-40)
    rival.find("**/forearm.L").set_r(-50)
    after, picture = paw.get_pos(rival), shown.picture()
    assert after.z > before.z + 4
    assert picture[pixel(shown, after)][0] > 60 > picture[pixel(shown, before)][0]


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_slanting_edge_has_no_steps(preview, quality):
    shown = preview(quality, (160, 120))
    DieModel(shown.renderer.moving, PieceLook()).node.set_pos_hpr((0, 0, 3), (7, 0, 0))
    shown.look((0, -0.01, 15), (0, 0, 3), 8)
    red = shown.picture()[40:80, :80, 0].astype(int)
    first = red[np.arange(40), (red > 25).argmax(axis=1)]
    # With steps, the first pixel of every row would be the die's own colour.
    assert np.mean(first < 0.7 * red[np.arange(40), (red > 25).argmax(axis=1) + 1]) > 0.4


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_picture_of_a_moving_camera_is_like_that_of_one_at_rest(preview, quality):
    shown = furnished(preview, quality)
    start = shown.picture().astype(int)
    for eye, target in [((1, -19.5, 13), (0, 4, 1.5)), ((6, -16, 12), (-8, 4, 3))]:
        shown.look(eye, target)
        moving = one_frame(shown)
        resting = shown.picture()
        assert np.abs(moving - resting).mean() < 5 < 10 < np.abs(start - resting).mean()


def test_the_qualities_show_the_same_room(preview):
    high, medium, low = (furnished(preview, quality).picture().astype(int) for quality in QUALITIES[::-1])
    assert np.abs(high - medium).mean() < 7 and np.abs(high - low).mean() < 8


def test_a_frame_that_was_prepared_and_never_drawn_loses_no_change(preview):
    shown = preview()
    shown.picture()
    TrayModel(shown.renderer.still, PieceLook())
    shown.renderer.still_changed()
    for _frame in range(20):
        shown.renderer.prepare(0.0)
    red, green, _blue = one_frame(shown)[pixel(shown, (2, 2, 0))]
    assert green > red + 40


def test_only_the_covered_pixels_are_left_undrawn(preview):
    shown = preview()
    shown.renderer.fade = 0.0
    assert shown.picture().max() == 0
    shown.renderer.fade, shown.renderer.covered = 1.0, (200, 10, 100, 120)
    undrawn = np.argwhere(shown.picture().max(axis=2) == 0)
    assert (*undrawn.min(axis=0), *undrawn.max(axis=0), len(undrawn)) == (10, 200, 129, 299, 12000)


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_resized_window_is_filled(preview, quality):
    resized, fresh = preview(quality), preview(quality, (100, 180))
    for shown in (resized, fresh):
        shown.add_pieces()
    resized.picture()
    resized.window.set_size(100, 180)
    for shown in (resized, fresh):
        shown.look((0, -21, 14), (0, 0, 0))
    assert np.abs(resized.picture().astype(int) - fresh.picture()).max() <= 1


def test_changes_of_quality_and_model_leave_nothing_behind(preview):
    shown = preview("low", (64, 36))
    objects = shown.window.get_gsg().get_prepared_objects()

    def census():
        for quality in QUALITIES:
            shown.renderer.set_quality(quality)
            rival = load_model(BRUNO)
            rival.reparent_to(shown.renderer.moving)
            one_frame(shown)
            rival.remove_node()
        gc.collect()
        for _frame in range(4):
            one_frame(shown)
        return (
            shown.window.engine.get_num_windows(),
            objects.get_num_prepared_textures(),
            objects.get_num_prepared_vertex_buffers(),
            shown.renderer.camera.get_top().find_all_matches("**").get_num_paths(),
        )

    first = census()
    census()
    assert all(later <= earlier for later, earlier in zip(census(), first, strict=True))


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_fade_dims_everything_and_the_spotlight_spares_the_tray(preview, quality):
    shown = preview(quality)
    shown.add_pieces()
    shown.add(BRUNO, (0, 14, 0))
    full, places = shown.picture().sum(axis=2), [pixel(shown, place) for place in ((-2, 1, 0), (0, 11, 9))]
    shown.renderer.fade = 0.5
    assert [shown.picture().sum(axis=2)[at] / full[at] for at in places] == pytest.approx(
        [0.5, 0.5], abs=0.03
    )
    shown.renderer.fade, shown.renderer.spotlight = 1.0, 1.0
    tray, head = (shown.picture().sum(axis=2)[at] / full[at] for at in places)
    assert tray > 0.97 and head < 0.8


def test_the_preview_tool_saves_its_picture_and_ends_well(preview, tmp_path, pytestconfig):
    preview("medium")  # which skips the test where nothing can be drawn
    command = [sys.executable, "-m", "tools.preview", "--quality", "medium", "--size", "64", "36"]
    assert subprocess.run([*command, "-o", tmp_path / "new.png"], cwd=pytestconfig.rootpath).returncode == 0
    assert (tmp_path / "new.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("quality", "size"), [("low", (320, 180)), ("medium", (642, 361))])
def test_a_patched_copy_looks_as_if_every_pixel_were_drawn(preview, monkeypatch, quality, size):
    def pictures():
        shown, taken = furnished(preview, quality, size), []
        shown.renderer.set_lighting(replace(declaration("club").lighting, flicker=0.25))
        pencil = load_model(resource("models/pieces/seat-things.glb")).find("pencil")
        pencil.reparent_to(shown.renderer.moving)
        shown.picture()
        for step in range(12):
            shown.cup.node.set_pos(9 - 1.7 * step, 8 - step, 0.6 * step)
            pencil.set_pos_hpr((step - 6, 11.5 - 0.4 * step, 1), (35 * step, 20, 0))
            shown.renderer.prepare(0.1)
            taken.append(next_frame(shown.window).astype(int))
        return np.array(taken)

    if not mesa.draws(preview().window):
        pytest.skip("only Mesa's software renderer on Linux patches a copy")
    pasted, paste = [], mesa.QuickCopy.paste
    monkeypatch.setattr(
        mesa.QuickCopy, "paste", lambda copy, boxes: paste(copy, boxes) or pasted.extend(boxes)
    )
    patched = pictures()
    monkeypatch.setattr(mesa, "draws", lambda window: False)
    drawn = pictures()
    assert len(pasted) >= 4 * len(patched)
    assert np.ptp(drawn[:, : size[1] // 8], axis=0).max() > 6  # the firelight on the wall
    # A pixel on the table's outline may have the floor's depth, and so a shadow that belongs elsewhere.
    wrong = np.abs(patched - drawn).max(axis=3) > 3
    assert not (wrong[:, 1:, 1:] & wrong[:, :-1, 1:] & wrong[:, 1:, :-1] & wrong[:, :-1, :-1]).any()


@pytest.mark.parametrize("quality", QUALITIES)
def test_nothing_is_drawn_in_the_dark_and_nothing_is_lost_by_it(preview, quality):
    shown = furnished(preview, quality)
    lit = shown.picture()
    shown.renderer.fade = 0.0
    assert one_frame(shown).max() == 0
    assert not any(output.active for output in shown.window.engine.windows if output.name == "picture")
    shown.renderer.fade = 1.0
    assert np.array_equal(shown.picture(), lit)


def test_a_wall_that_is_edge_on_to_the_light_casts_as_high_as_it_is(preview):
    shown = preview("medium", (64, 36))
    shown.renderer.set_lighting(Lighting(key=Light((-15, -15, 28), (1, 1, 1))))
    top = TrayModel(shown.renderer.still, PieceLook()).node.get_tight_bounds()[1].z
    one_frame(shown)
    cover = shown.renderer.still.get_top().get_shader_input("sharp_shadow_map").get_texture()
    shown.window.engine.extract_texture_data(cover, shown.window.gsg)
    assert max(cover.get_ram_image_as("G").get_data()) / 255 * 16 == pytest.approx(top, abs=0.1)


def test_a_discarded_model_s_pictures_leave_the_driver_at_once(preview):
    shown = preview("low", (64, 36))
    rival, objects = shown.add(BRUNO, (0, 14, 0)), shown.window.gsg.prepared_objects
    picture = rival.find("**/fur.rival").get_shader_input("colour_map").get_texture()
    one_frame(shown)
    assert picture.is_prepared(objects)
    discard_model(rival)
    assert not picture.is_prepared(objects) and rival.is_empty()
