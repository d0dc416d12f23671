import errno
import os
import random
from dataclasses import replace

import pytest
from panda3d.core import Quat

from game import physics
from game.engine import Hold, Land, Phase, Refusal, Roll, Write
from game.match import events
from game.match.match import Activity
from game.store import Games, History
from tools.benchmarks.kills import survive_kills
from tools.window.offstage import run_until


def settle(match, frame=1 / 30):
    return run_until(match, lambda: match.waiting and not match.just_stopped, frame)


def on_disk(home):
    return Games(home).latest()


def turn(*faces, box):
    return [Roll(), Land(faces), Write(box)]


def test_a_throw_is_saved_before_any_of_it_is_shown(begin, home):
    saved_at_first_sight = []
    match = begin(
        hear=lambda event: (
            isinstance(event, events.RollBegan) and saved_at_first_sight.append(on_disk(home).game.state)
        )
    )
    match.roll()
    assert match.shown.faces == ()
    settle(match)
    assert saved_at_first_sight == [match.shown] and len(match.shown.faces) == 5


def test_the_faces_that_score_are_those_of_the_last_pose_shown(begin, told):
    match = begin(moves=[Roll(), Land((1, 2, 3, 4, 5)), Hold(1), Hold(3)])
    match.roll()
    settle(match)
    last = told.of(events.DiceMoved)[-1]
    assert last.dice == (0, 2, 4)
    lying = [physics.read_face(Quat(*pose[3:]).get_hpr()) for pose in last.poses[1:]]
    assert match.shown.faces == (lying[0], 2, lying[1], 4, lying[2])


def test_one_seed_gives_one_game_at_any_frame_rate_or_skipped(begin):
    games = []
    for rate in (30, 60, 165, None):
        match = begin("ai:casual,ai:expert", seed=7, speed="fast", boxes=("sixes", "chance"))
        match.study.wait()
        while not match.shown.finished:
            match.update(1 / rate) if rate else match.skip()
        games.append(match.game.moves)
    assert len(set(games)) == 1 and sum(isinstance(move, Land) for move in games[0]) > 4


def test_unseeded_games_differ(begin):
    matches = [begin(seed=None) for _ in range(4)]
    for match in matches:
        match.roll()
    assert len({match.game.state.faces for match in matches}) > 1


def test_every_seat_gets_the_same_throw(begin):
    person, computer = begin("Ann", seed=5), begin("ai:champion", seed=5)
    person.roll()
    run_until(computer, lambda: computer.game.moves)
    assert computer.game.moves[:2] == person.game.moves


def test_a_press_just_after_the_dice_stop_spends_no_roll(begin):
    match = begin()
    match.roll()
    match.skip()
    match.update(0.1)
    match.roll()
    assert match.shown.rolls_left == 2
    settle(match)
    match.roll()
    assert match.shown.rolls_left == 1


def test_skipping_the_celebration_of_five_alike_spends_no_roll(begin, monkeypatch):
    throw = physics.throw_dice
    monkeypatch.setattr(physics, "throw_dice", lambda *given: replace(throw(*given), faces=(5,) * 5))
    match = begin()
    match.roll()
    settle(match)
    match.update(0.4)
    assert match.animating
    match.roll(), match.grab_cup(0, 0), match.skip(), match.roll()
    assert match.shown.rolls_left == 2 and match.moment is None
    settle(match)
    match.roll()
    assert match.shown.rolls_left == 1


def test_the_last_throw_stays_on_the_table(begin, told):
    match = begin("Ann,ai:expert", moves=turn(6, 6, 6, 6, 5, box=0), boxes=("chance",))
    run_until(match, lambda: match.activity is Activity.OVER)
    assert [type(event) for event in told[-2:]] == [events.BoxWritten, events.GameEnded]


def test_a_rivals_turn_is_told_in_order(begin, told):
    match = begin("ai:expert,Ann", moves=[Roll(), Land((6, 6, 6, 6, 1))] * 2, boxes=("yatzy",))
    run_until(match, lambda: match.waiting)
    steps = [
        type(event).__name__ for event in told if not isinstance(event, events.DiceMoved | events.AllAlike)
    ]
    assert " ".join(steps) == (
        "GameOpened ThinkingBegan HoldsChanged RollBegan DiceLanded ThinkingBegan ThinkingBegan "
        "BoxChosen BoxWritten TurnBegan"
    )
    assert told.of(events.RollBegan)[0].tense and told.of(events.TurnBegan)[0].seat == 1


def test_nothing_that_is_told_before_a_throw_depends_on_its_result(begin, told):
    for seed in range(6):
        begin(seed=seed, moves=[Roll(), Land((6, 6, 6, 6, 1)), *map(Hold, range(4))]).roll()
    assert (
        len({(roll.poses.round(6).tobytes(), roll.seconds, roll.tense) for roll in told.of(events.RollBegan)})
        == 1
    )


def test_a_first_throw_can_win_outright(begin, told, home, monkeypatch):
    throw = physics.throw_dice
    monkeypatch.setattr(physics, "throw_dice", lambda *given: replace(throw(*given), faces=(2,) * 5))
    match = begin("ai:novice,Ann", first_throw_wins=True)
    run_until(match, lambda: match.activity is Activity.OVER)
    assert told.of(events.AllAlike) and told.of(events.GameEnded)[0].game.state.winners == (0,)
    assert len(History(home).games()) == 1


def test_one_skip_ends_one_opponents_turn(begin):
    match = begin("ai:expert,ai:novice,Ann")
    match.skip()
    run_until(match, lambda: match.shown.turn == 1, 0.0)
    match.update(0.1)
    assert [len(card.open_boxes) for card in match.shown.cards] == [4, 5, 5]


def test_nothing_can_be_done_in_an_opponents_turn(begin):
    match = begin("ai:expert,Ann", moves=[Roll(), Land((1, 2, 3, 4, 6))])
    before = match.game
    match.roll(), match.toggle_hold(0), match.write(0), match.grab_cup(0, 0)
    assert match.game == before


def test_a_refused_move_changes_nothing(begin, home):
    match = begin(moves=[Roll(), Land((1, 2, 3, 4, 6))] * 3)
    before = on_disk(home)
    with pytest.raises(Refusal, match="No rolls are left"):
        match.roll()
    assert match.waiting and on_disk(home) == before


def seconds_of_turns(match, told):
    def begun():
        return len(told.of(events.TurnBegan))

    run_until(match, begun)
    turns = range(1, len(match.shown.card.open_boxes))
    return [run_until(match, lambda turn=turn: begun() > turn) for turn in turns]


def test_the_pace_in_the_games_own_time(begin, told):
    turns = seconds_of_turns(begin("ai:expert"), told)
    assert min(turns) >= 5 and max(turns) <= 10
    for speed, least, most in (("normal", 1.5, 2.6), ("fast", 0.5, 1.0)):
        match = begin(speed=speed)
        match.roll()
        assert least <= settle(match, 1 / 120) <= most


def test_a_rivals_turn_of_tense_throws_takes_no_more_than_ten_seconds(begin, told, monkeypatch):
    monkeypatch.setattr("game.match.throwing.is_tense", lambda _state: True)
    turns = seconds_of_turns(begin("ai:expert"), told)
    assert all(roll.tense for roll in told.of(events.RollBegan)) and 9.5 < max(turns) <= 10


def test_each_impact_is_heard_once_and_none_after_a_skip(begin, told):
    match = begin()
    reported = physics.throw_dice(5, random.Random("1 throw 0")).impacts
    match.roll()
    settle(match)
    heard = [impact[1:] for moved in told.of(events.DiceMoved) for impact in moved.impacts]
    assert heard == [impact[1:] for impact in reported]
    told.clear()
    match.roll()
    match.skip()
    assert told.of(events.DiceMoved) and not any(moved.impacts for moved in told.of(events.DiceMoved))


def test_quitting_with_the_cup_in_hand_gives_no_second_try(begin, resume):
    match = begin()
    match.grab_cup(0, 0)
    match.update(0.5)
    again = resume()
    settle(again)
    assert (again.shown.rolls_left, again.shown.phase) == (2, Phase.CHOOSING)


@pytest.mark.parametrize(("faces", "bonuses"), [((6, 6, 6, 1, 1), [35]), ((6, 6, 1, 1, 1), [])])
def test_the_bonus_gets_its_moment(begin, told, faces, bonuses):
    begin(moves=[Roll(), Land(faces)], bonus_at=18).write(1)
    assert [bonus.points for bonus in told.of(events.BonusEarned)] == bonuses


def test_five_alike_gets_its_moment(begin, told):
    four = [Roll(), Land((6, 6, 6, 6, 1)), *map(Hold, range(4))]
    for seed in range(40):
        told.clear()
        match = begin(seed=seed, moves=four)
        match.roll()
        match.skip()
        alike = match.shown.faces == (6,) * 5
        assert bool(told.of(events.AllAlike)) == alike
        if alike:
            break
    assert alike


def test_the_end_is_told_and_counted_once(begin, told, home):
    match = begin(moves=[Roll(), Land((6, 6, 6, 6, 5))], boxes=("chance",))
    match.write(0)
    run_until(match, lambda: match.activity is Activity.OVER)
    match.update(5)
    assert len(told.of(events.GameEnded)) == 1
    assert len(History(home).games()) == 1 and Games(home).unfinished() == []


@pytest.mark.parametrize("then", [lambda match: match.close(), lambda match: match.update(3, paused=True)])
def test_a_game_that_ends_on_a_full_disk_is_marked_tried_again_and_kept(begin, home, monkeypatch, then):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    match = begin(moves=[Roll(), Land((6, 6, 6, 6, 5))], boxes=("chance",))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        match.write(0)
        run_until(match, lambda: match.activity is Activity.OVER)
        assert match.unsaved
    then(match)
    assert not match.unsaved and [game.seats[0].total for game in History(home).games()] == [29]


def test_nothing_is_lost_in_a_kill(home, short_rules):
    tally = survive_kills(home, [short_rules(boxes=("sixes", "chance"), clock=5)], kills=40, seed=1)
    assert tally["kills"] == 40 and not home.take_notices()
