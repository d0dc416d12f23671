"""The whole stage, drawn small and off screen."""

from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
import pytest
from scipy.ndimage import uniform_filter

from game.cast import character
from game.engine import Game, Hold, Land, Roll, Write, seat_players
from game.match import events
from game.match.remarks import Mood, Remark
from game.physics import starting_poses
from game.rules import built_in
from game.scene import ROOMS, Stage
from game.scene.render import pieces
from game.scene.stage import scenery
from tools.preview import NoOffscreenDriver, next_frame, offscreen_window

SIZE = (240, 180)


@pytest.fixture(scope="module")
def window():
    try:
        window = offscreen_window(SIZE)
    except NoOffscreenDriver as error:
        pytest.skip(str(error))
    yield window
    window.engine.remove_window(window)


@pytest.fixture(scope="module")
def _stage(window):
    stage = Stage(window, "club", "low")
    yield stage
    stage.destroy()


@pytest.fixture
def stage(_stage):
    _stage.set_reduced_motion(False)
    _stage.set_room("club")
    _stage.set_guest(None)
    _stage.hide_dice(False)
    _stage.show_title(None)
    return _stage


def game_of(players="Ann,ai:casual", rules="classic", faces=(6, 6, 6, 6, 6)):
    return Game.new(built_in(rules), seat_players(players.split(","))).play(Roll()).play(Land(faces))


def rest(stage):
    """The frames that it took."""
    return next(frame for frame in range(200) if not stage.update(0.1, resting=True))


def show(stage, game):
    stage.hear(events.GameOpened(game))
    rest(stage)
    return game


def picture(window):
    return next_frame(window).astype(int)


def sharp_picture(stage, window):
    """The software renderer takes a few frames to smooth what stands still."""
    for _frame in range(8):
        stage.update(0.0)
        window.engine.render_frame()
    return picture(window)


def differ(one, other, rect=(0, 0, *SIZE)):
    """The share of the pixels that do. They are blurred first, since edges sharpen over several frames."""
    one, other = (uniform_filter(each, (5, 5, 1)) for each in (one, other))
    x, y, width, height = (max(round(side), 0) for side in rect)
    return (np.abs(one - other)[y : y + height, x : x + width].max(axis=2) > 24).mean()


def middle(rect):
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def test_a_new_table_is_loaded_in_the_dark_one_thing_at_a_time(stage, window):
    stage.hear(events.GameOpened(game_of("Ann,ai:casual,ai:novice")))
    stage.update(0.02)
    assert not stage.loaded and picture(window).max() == 0
    rest(stage)
    assert stage.loaded and picture(window).mean() > 30


def test_the_same_seats_open_again_at_once(stage):
    show(stage, game_of())
    stage.hear(events.GameOpened(game_of(faces=(1, 2, 3, 4, 5))))
    assert stage.loaded and stage.die_at(*middle(stage.die_rect(3))) == 3


def test_it_lives_until_it_rests_and_then_draws_nothing(stage):
    show(stage, game_of())
    assert all(stage.update(0.1) for _frame in range(30))
    assert 0 < rest(stage) < 60
    stage.highlight(None, False, ())
    assert not stage.update(0.1, resting=True)
    stage.highlight(2, False, ())
    assert stage.update(0.1, resting=True)


def test_the_first_frame_after_a_hold_shows_it(stage, window):
    game = show(stage, game_of())
    before = sharp_picture(stage, window)
    stage.hear(events.HoldsChanged(0, game.state, game.play(Hold(2)).state, 0.3))
    stage.update(0.0)
    assert differ(before, picture(window), stage.die_rect(2)) > 0.3


def test_hidden_dice_are_neither_seen_nor_clicked(stage, window):
    show(stage, game_of())
    shown, rect = picture(window), stage.die_rect(2)
    stage.hide_dice(True)
    rest(stage)
    assert differ(shown, picture(window), rect) > 0.7
    assert stage.die_at(*middle(rect)) is None


def test_the_camera_is_still_through_a_person_s_turn_and_moves_once_for_a_rival_s(stage, record):
    told = record("Ann,ai:casual", "classic", ("sixes", "chance"))
    moving = []
    for frame in told:
        for event in frame:
            stage.hear(event)
        before = stage.head_rect(1)
        stage.update(1 / 30)
        moving.append(stage.head_rect(1) != before)
    starts = sum(now and not was for was, now in pairwise(moving))
    assert starts == 4 and sum(moving) <= 4 * 22  # three changes of turn, and the end


def test_with_reduced_motion_the_camera_and_the_dice_keep_still(stage, window):
    stage.set_reduced_motion(True)
    game = show(stage, game_of())
    head, calm = stage.head_rect(1), picture(window)
    stage.hear(events.AllAlike(0))
    stage.update(0.6, resting=True)
    # Only the light round the dice changes.
    assert differ(calm, picture(window)) > 0 and differ(calm, picture(window), (0, 85, 240, 25)) == 0
    stage.hear(events.TurnBegan(1, game.state, 0.8))
    rest(stage)
    assert stage.head_rect(1) == head


def ended(winning_faces):
    rules = built_in("classic")
    game = Game.new(replace(rules, boxes=rules.boxes[-1:]), seat_players(["Ann", "ai:casual"]))
    for face in winning_faces:
        game = game.play(Roll()).play(Land((face,) * 4 + (1,))).play(Write(0))
    return events.GameEnded(game)


def test_a_room_s_pictures_are_gone_before_the_next_room_s_are_sent(stage, window):
    def rooms_in_the_driver():
        next_frame(window)
        names = [Path(texture.name) for texture in window.gsg.get_prepared_textures()]
        return {name.parent.name for name in names if name.name == "room.glb"}

    rest(stage)
    seen = [rooms_in_the_driver()]
    stage.set_room("midnight")
    while not stage.loaded:
        assert stage.update(0.1)
        seen.append(rooms_in_the_driver())
    assert [rooms for rooms, _frames in groupby(seen)] == [{"club"}, set(), {"midnight"}]


def brightness_after(stage, window, frames):
    for _frame in range(frames):
        stage.update(0.1)
    return next_frame(window).mean()


def test_a_room_fades_out_for_another_and_comes_back_if_it_is_wanted_after_all(stage, window):
    rest(stage)
    lit = brightness_after(stage, window, 1)
    stage.set_room("midnight")
    assert 0.2 * lit < brightness_after(stage, window, 3) < 0.6 * lit
    stage.set_room("club")
    assert brightness_after(stage, window, 5) == pytest.approx(lit, rel=0.1) and stage.loaded


def test_slow_frames_of_loading_do_not_use_up_the_fade(stage, window):
    rest(stage)
    stage.set_room("cabin")
    while stage._fade.target or stage._fade.value:
        stage.update(0.5)
    while not stage._fade.target:
        stage.update(0.5)
    levels = []
    for dt in (0.5, 0.5, *[0.05] * 6):
        stage.update(dt)
        levels.append(next_frame(window).mean())
    assert stage.loaded and np.diff([0, *levels]).max() < 0.3 * levels[-1]


def test_a_stage_at_rest_wakes_for_another_room(stage):
    rest(stage)
    stage.set_room("midnight")
    rest(stage)
    assert stage.loaded


def test_an_empty_chair_is_not_seen_when_room_and_rival_change_together(stage, window):
    rest(stage)
    stage.set_room("midnight")
    stage.show_title("expert")
    assert brightness_after(stage, window, 1) == 0


def test_each_moment_looks_like_itself_and_leaves_no_trace(stage, window):
    show(stage, game_of(rules="mania"))
    felt, pictures = (0, 85, 240, 95), []
    calm = sharp_picture(stage, window)
    moments = [
        events.AllAlike(0),
        events.BonusEarned(0, 35),
        events.TimeRanOut(0),
        ended((6, 2)),
        ended((2, 6)),
    ]
    for moment in moments:
        stage.hear(moment)
        stage.update(0.5, resting=True)
        pictures.append(picture(window))
        rest(stage)
        assert differ(calm, sharp_picture(stage, window), felt) < 0.002
    for index, one in enumerate(pictures):
        assert all(differ(one, other, felt) > 0.01 for other in [calm, *pictures[:index]])


def test_a_tense_throw_dims_the_room_until_the_dice_land(stage, window):
    game = show(stage, game_of())
    bright = picture(window)[:60].mean()
    stage.hear(events.RollBegan(0, tuple(range(5)), starting_poses(5), 1.3, tense=True))
    stage.update(0.8, resting=True)
    assert picture(window)[:60].mean() < 0.8 * bright
    stage.hear(events.DiceLanded(0, game.state, game.state, None, 0.3))
    rest(stage)
    assert picture(window)[:60].mean() == pytest.approx(bright, rel=0.05)


def test_the_player_throws_with_the_chosen_set_and_a_rival_with_its_own(stage, window):
    def cup_of(players, pieces):
        stage.set_pieces(pieces)
        show(stage, game_of(players))
        x, y = map(round, middle(stage.cup_rect()))
        return picture(window)[y + 4 : y + 10, x - 3 : x + 3].mean(axis=(0, 1))

    assert abs(cup_of("Ann", "seaglass") - cup_of("Ann", None)).max() > 20
    assert abs(cup_of("Ann", "no such set") - cup_of("Ann", None)).max() < 5
    assert abs(cup_of("ai:novice", "seaglass") - cup_of("ai:novice", None)).max() < 10


def test_a_guest_and_a_rival_with_no_model_both_sit_at_the_table(stage, window, monkeypatch):
    show(stage, game_of("Ann"))
    empty = picture(window)
    bruno = character("casual")
    monkeypatch.setattr(
        scenery, "character", lambda _id: replace(bruno, looks=replace(bruno.looks, model=None))
    )
    stage.set_guest("casual")
    show(stage, game_of("Ann"))
    stage.say(Remark(1, "", Mood.HAPPY))
    rest(stage)
    assert stage.head_rect(0) is None
    assert differ(empty, picture(window), stage.head_rect(1)) > 0.3


def test_changes_of_room_and_rival_leave_nothing_behind(stage):
    def nodes_after(room, rival):
        stage.set_room(room)
        stage.show_title(rival)
        rest(stage)
        return stage._scenery.renderer.moving.get_top().count_num_descendants()

    first = nodes_after("club", "casual")
    nodes_after(next(room for room in ROOMS if room != "club"), "novice")
    assert nodes_after("no such room", "casual") == first


def test_the_last_table_s_patterns_leave_the_driver_with_it(stage, window):
    rest(stage)
    for _frame in range(2):
        next_frame(window)
    cloth, driver = pieces._patterns["cloth"], window.gsg.prepared_objects
    assert cloth.is_prepared(driver) and not cloth.has_ram_image()
    stage.hear(events.GameOpened(game_of()))
    assert not cloth.is_prepared(driver)
