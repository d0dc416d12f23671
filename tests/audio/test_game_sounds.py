from types import SimpleNamespace
from unittest.mock import create_autospec

import numpy as np
import pytest

from game.audio import Cue, GameSounds, Sounds
from game.engine import Game, Land, Person, Rival, Roll
from game.match import events
from game.match.remarks import Mood, Remark
from game.physics import Impact
from game.rules import built_in

ANN = Person("ann", "Ann")
RIVALS = tuple(map(Rival, ("novice", "casual", "expert", "champion")))  # at 270, 225, 135 and 90 degrees
POSES = np.array([[0, 0, 5, 1, 0, 0, 0], [3, 4.5, 0.5, 1, 0, 0, 0], [-4, -3, 0.5, 1, 0, 0, 0]])
BLOW = Impact(0.01, "felt", 0.5, 0.5)


def listening(*players, guest=None):
    sounds = create_autospec(Sounds, instance=True)
    listener = GameSounds(sounds)
    listener.set_guest(guest)
    listener.hear(events.GameOpened(Game.new(built_in("classic"), players or (ANN, *RIVALS))))
    sounds.reset_mock()
    return listener, sounds


def cues(*heard, players=()):
    listener, sounds = listening(*players)
    for event in heard:
        listener.hear(event)
    return [call.args[0] for call in sounds.play.call_args_list]


def holding(*held):
    return SimpleNamespace(held=held)


def moved(seat=0, poured=True):
    return events.DiceMoved(seat, (0, 1), POSES, (BLOW,), poured)


@pytest.mark.parametrize(
    ("players", "seat", "x"), [((), 0, 0.5), ((), 1, 0.75), ((), 4, -0.75), ((ANN, RIVALS[0]), 1, -0.5)]
)
def test_a_blow_is_heard_where_the_turned_throw_shows_it(players, seat, x):
    listener, sounds = listening(*players)
    listener.hear(moved(seat))
    sounds.impact.assert_called_once_with("felt", 0.5, pytest.approx(x), 0.01)


def test_a_rival_speaks_in_its_own_voice_from_its_own_side():
    listener, sounds = listening()
    for seat in (1, 4):
        listener.say(Remark(seat, "Hm", Mood.CALM))
    assert [call.args[1:] for call in sounds.speak.call_args_list] == [("pippa", -0.8), ("vera", 0.8)]


def test_a_guest_speaks_from_straight_ahead():
    listener, sounds = listening(ANN, guest="expert")
    listener.say(Remark(1, "Hm", Mood.CALM))
    assert sounds.speak.call_args.args[1:] == ("otto", 0)


def test_a_guest_and_a_rival_are_heard_from_either_side_where_they_are_seen():
    listener, sounds = listening(ANN, RIVALS[0], guest="expert")
    for seat in (1, 2):
        listener.say(Remark(seat, "Hm", Mood.CALM))
    assert [call.args[1:] for call in sounds.speak.call_args_list] == [("pippa", -0.566), ("otto", 0.566)]


def test_only_a_tense_throw_has_a_build_up_and_by_hand_it_waits_for_the_pour():
    assert cues(events.RollBegan(0, (0, 1), POSES, 0.2), moved()) == []
    assert cues(events.RollBegan(0, (0, 1), POSES, 0.2, tense=True), moved()) == [Cue.BUILD_UP]
    grabbed = events.RollBegan(0, (0, 1), POSES, 0.2, by_hand=True, tense=True)
    assert cues(grabbed, moved(poured=False)) == []
    assert cues(grabbed, moved(), moved()) == [Cue.BUILD_UP]


def test_the_build_up_ends_when_the_dice_land():
    listener, sounds = listening()
    listener.hear(events.DiceLanded(0, None, None, None, 0.3))
    sounds.fade_out.assert_called_once_with(Cue.BUILD_UP)


def test_holds_and_the_pencil():
    changed = events.HoldsChanged(1, holding(True, False, True), holding(False, True, True), 0.3)
    assert cues(changed) == [Cue.RELEASE, Cue.HOLD]
    assert cues(events.BoxWritten(0, 3, 25, None, None, 0.4)) == [Cue.WRITE, Cue.WRITE, Cue.COUNT]
    assert cues(events.BoxWritten(0, 3, 0, None, None, 0.4)) == [Cue.ZERO]


def test_the_dice_of_a_resumed_turn_are_scooped_as_the_cup_is_passed():
    listener, sounds = listening()
    game = Game.new(built_in("classic"), (ANN, *RIVALS)).play(Roll()).play(Land((1, 2, 3, 4, 6)))
    listener.hear(events.GameOpened(game))
    listener.hear(events.TurnBegan(1, None, 0.8))
    assert sounds.impact.call_count == 5
    listener.hear(events.RollBegan(1, (0, 1, 2, 3, 4), POSES, 0.6))
    assert sounds.impact.call_count == 5


def test_each_die_that_is_scooped_off_the_table_strikes_the_cup():
    listener, sounds = listening()
    heard = []
    for event in (
        events.TurnBegan(0, None, 0.8),
        events.RollBegan(0, (0, 1, 2, 3, 4), POSES, 0.6),
        events.RollBegan(0, (0, 1), POSES, 0.6),
        events.TurnBegan(1, None, 0.8),
        events.RollBegan(1, (0, 1, 2, 3, 4), POSES, 0.6),
        events.TurnBegan(2, None, 0),
    ):
        sounds.reset_mock()
        listener.hear(event)
        heard.append([call.args[0] for call in sounds.impact.call_args_list])
    assert heard == [[], [], ["cup"] * 2, ["cup"] * 5, [], []]


def test_what_a_skip_passes_over_is_quiet():
    listener, sounds = listening()
    for event in (
        events.Skipped(),
        moved(1),
        events.DiceLanded(1, None, None, None, 0),
        events.AllAlike(1),
        events.HoldsChanged(1, holding(False), holding(True), 0),
        events.RollBegan(1, (0, 1), POSES, 0, tense=True),
        events.BoxWritten(1, 3, 25, None, None, 0),
        events.BonusEarned(1, 35),
    ):
        listener.hear(event)
    assert [call[0] for call in sounds.method_calls] == ["stop_game_sounds"]
    listener.hear(events.RollBegan(0, (0, 1), POSES, 0.2))
    listener.hear(moved())
    assert sounds.impact.call_args.args[0] == "felt"


def test_a_person_hears_their_own_luck_even_in_a_skip():
    assert cues(events.Skipped(), events.AllAlike(0), events.BonusEarned(0, 35)) == [Cue.ALL_ALIKE, Cue.BONUS]


def test_the_turn_chimes_only_when_it_comes_to_a_person_from_someone_else():
    assert cues(*(events.TurnBegan(seat, None, 0.3) for seat in (0, 0, 1, 2))) == []
    assert cues(*(events.TurnBegan(seat, None, 0.3) for seat in (4, 0))) == [Cue.TURN]


def test_the_clock_grows_more_urgent():
    heard = [cues(events.ClockTicked(0, left, 10)) for left in (9, 5, 3)]
    assert heard == [[Cue.PULSE], [Cue.PULSE, Cue.TICK], [Cue.PULSE, Cue.LAST_TICK]]
    assert cues(events.TimeRanOut(0)) == [Cue.TIME_UP]


@pytest.mark.parametrize(
    ("players", "winners", "cue"),
    [((), (0,), Cue.WIN), ((), (2,), Cue.LOSE), ((), (0, 2), Cue.DRAW), (RIVALS, (2,), Cue.WIN)],
)
def test_the_ending_is_heard_from_the_peoples_side(players, winners, cue):
    ended = events.GameEnded(SimpleNamespace(state=SimpleNamespace(winners=winners)))
    assert cues(ended, players=players) == [cue]


@pytest.mark.parametrize(("by_hand", "x"), [(True, 0.5), (False, (0.5 - 0.75) / 2**0.5)])
def test_the_player_s_throw_is_heard_turned_as_it_is_seen(by_hand, x):
    listener, sounds = listening()
    listener.hear(events.RollBegan(0, (0, 1), POSES, 0.2, by_hand=by_hand))
    listener.hear(moved())
    sounds.impact.assert_called_once_with("felt", 0.5, pytest.approx(x), 0.01)
