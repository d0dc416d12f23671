from dataclasses import replace

import pytest
from panda3d.core import Quat

from game import physics
from game.engine import Hold, Land, Phase, Refusal, Roll, Write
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
        hear=lambda call, _: call == "gather" and saved_at_first_sight.append(on_disk(home).game.state)
    )
    match.roll()
    assert match.shown.faces == ()
    settle(match)
    assert saved_at_first_sight == [match.shown] and len(match.shown.faces) == 5


def test_the_faces_that_score_are_those_of_the_last_pose_shown(begin, calls):
    match = begin(moves=[Roll(), Land((1, 2, 3, 4, 5)), Hold(1), Hold(3)])
    match.roll()
    settle(match)
    dice, poses = [arguments for call, arguments in calls if call == "show_poses"][-1]
    assert dice == (0, 2, 4)
    lying = [physics.read_face(Quat(*pose[3:]).get_hpr()) for pose in poses[1:]]
    assert match.shown.faces == (lying[0], 2, lying[1], 4, lying[2])


def test_one_seed_gives_one_game_at_any_frame_rate_or_skipped(begin):
    games = []
    for rate in (30, 60, 165, None):
        match = begin("ai:casual,ai:expert", seed=7, speed="fast", boxes=("sixes", "chance"))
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
    assert match.shown.rolls_left == 2 and match.reactions.moment is None
    settle(match)
    match.roll()
    assert match.shown.rolls_left == 1


def test_the_game_ends_on_the_persons_last_dice(begin, calls):
    match = begin("Ann,ai:expert", moves=turn(6, 6, 6, 6, 5, box=0), boxes=("chance",))
    run_until(match, lambda: match.activity is Activity.OVER)
    assert [arguments[0] for call, arguments in calls if call == "show_dice"][-1] == (6, 6, 6, 6, 5)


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


def test_the_pace_in_the_games_own_time(begin):
    match, turns = begin("ai:expert"), []
    while len(match.shown.card.open_boxes) > 1:
        turns.append(run_until(match, lambda card=match.shown.card: match.shown.card != card))
    assert min(turns) >= 5 and max(turns) <= 10
    for speed, least, most in (("normal", 1.5, 2.6), ("fast", 0.5, 1.0)):
        match = begin(speed=speed)
        match.roll()
        assert least <= settle(match, 1 / 120) <= most


def test_each_impact_is_heard_once_and_none_after_a_skip(begin, calls):
    match = begin()
    reported = physics.throw_dice(5, match.ledger.randomness("throw")).impacts
    match.roll()
    settle(match)
    heard = [arguments[:3] for call, arguments in calls if call == "impact"]
    assert heard == [(impact.material, impact.strength, impact.x) for impact in reported]
    calls.clear()
    match.roll()
    match.skip()
    assert "impact" not in [call for call, _ in calls]


def test_quitting_with_the_cup_in_hand_gives_no_second_try(begin, resume):
    match = begin()
    match.grab_cup(0, 0)
    match.update(0.5)
    again = resume()
    settle(again)
    assert (again.shown.rolls_left, again.shown.phase) == (2, Phase.CHOOSING)


@pytest.mark.parametrize(
    ("moves", "box", "moment"),
    [([Roll(), Land((6, 6, 6, 1, 1))], 1, "bonus"), ([Roll(), Land((6, 6, 1, 1, 1))], 1, None)],
)
def test_the_bonus_gets_its_moment(begin, calls, moves, box, moment):
    match = begin(moves=moves, bonus_at=18)
    match.write(box)
    assert [arguments[0] for call, arguments in calls if call == "celebrate"] == ([moment] if moment else [])


def test_five_alike_gets_its_moment_and_a_word_from_the_opponent(begin, calls):
    four = [Roll(), Land((6, 6, 6, 6, 1)), *map(Hold, range(4))]
    for seed in range(40):
        calls.clear()
        match = begin("Ann,ai:casual", seed=seed, moves=four)
        match.roll()
        match.skip()
        alike = match.shown.faces == (6,) * 5
        assert (("celebrate", ("five_alike",)) in calls) == alike
        if alike:
            break
    assert alike and match.reactions.remark.text


@pytest.mark.parametrize(
    ("last", "cue"), [((6, 6, 6, 6, 5), "win"), ((6, 6, 6, 5, 5), "draw"), ((1, 1, 2, 2, 3), "lose")]
)
def test_the_end_is_sounded_and_counted_once(begin, calls, home, last, cue):
    match = begin("ai:expert,Ann", moves=[*turn(6, 6, 6, 5, 5, box=0), Roll(), Land(last)], boxes=("chance",))
    match.write(0)
    run_until(match, lambda: match.activity is Activity.OVER)
    match.update(5)
    assert calls.count(("play", (cue,))) == 1
    assert len(History(home).games()) == 1 and Games(home).unfinished() == []


def test_nothing_is_lost_in_a_kill(home, short_rules):
    tally = survive_kills(home, [short_rules(boxes=("sixes", "chance"), clock=5)], kills=40, seed=1)
    assert tally["kills"] == 40 and not home.take_notices()
