from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from panda3d.core import NodePath, Vec3

from game.cast import character, characters
from game.engine import Game, seat_players
from game.match import events
from game.match.remarks import Mood, Remark, Syllable
from game.physics import starting_poses
from game.rules import built_in
from game.scene.acting.manner import ActorCue
from game.scene.acting.reactions import Reactions
from game.scene.stage.figure import Figure
from tools.gestures import Audition

FRAME = 1 / 30
GAME = Game.new(built_in("classic"), seat_players(["Ann", "ai:casual"]))
STATE, DICE = GAME.state, tuple(range(5))


def ended(*winners):
    state = SimpleNamespace(finished=True, winners=winners, turn=0)
    return events.GameEnded(SimpleNamespace(state=state, players=GAME.players))


def rolled(seat, tense=False):
    return events.RollBegan(seat, DICE, starting_poses(5), 0.5, tense=tense)


def landed(seat, luck):
    return events.DiceLanded(seat, STATE, STATE, luck, 0.3)


def written(seat, points):
    return events.BoxWritten(seat, 0, points, STATE, STATE, 0.4)


class Seated(Audition):
    def __init__(self, rivals=("casual",), bearings=(180,), **situation):
        super().__init__(NodePath("table"), rivals, bearings)
        self.situation = self.situation._replace(**situation)
        self.actor, self.puppet = self.figures[0].actor, self.figures[0].puppet

    def trace(self, seconds, read):
        return [read() for _moved in self.frames(seconds, FRAME)]

    def pitch(self, bone):
        return self.puppet.bones[bone].get_p()

    def paws_down(self):
        return self.puppet.left.wish is None and self.puppet.right.wish is None

    def lounging(self):
        return self.puppet.left.wish is None and self.puppet.right.now.pose.place.z > 4


def test_blinks_are_uneven_and_sometimes_double():
    bruno = Seated(reduced_motion=True)
    shut = bruno.trace(120, lambda: bruno.pitch("lid.L") > 40)
    starts = [frame * FRAME for frame, (before, now) in enumerate(pairwise(shut)) if now and not before]
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    assert 25 < len(starts) < 70
    assert min(gaps) < 0.4
    assert 4 < max(gaps) < 7


def test_nobody_is_ever_still():
    bruno = Seated()
    assert all(a != b for a, b in pairwise(bruno.trace(10, lambda: bruno.puppet.posture.rise)))


def test_the_eyes_lead_the_head():
    bruno = Seated(bearings=(180, 135), interest=Vec3(9, 3, 1))
    bruno.wait(1)
    bruno.actor.hear(rolled(0))
    bones = bruno.puppet.bones
    eyes, head = zip(*bruno.trace(1.5, lambda: (bones["eye.L"].get_h(), bones["head"].get_h())), strict=True)
    assert eyes[1] > 12 and head[1] < 8
    assert eyes[-1] < eyes[1] and head[-1] > 15


def test_rivals_look_at_each_other_when_one_speaks_to_the_other():
    pair = Seated(("casual", "novice"), (225, 135))
    for figure in pair.figures:
        figure.actor.say(Remark(1, "Hello", Mood.CALM, 2, (Syllable(0, 1.5, "a", 0.5, 0),)))
    pair.wait(1.2)
    turns = [figure.actor.stance.turn for figure in pair.figures]
    assert turns[0] > 15 and turns[1] < -15


@pytest.mark.parametrize("reduced", [False, True])
def test_the_mouth_opens_on_each_syllable_and_shuts_between(reduced):
    bruno = Seated(reduced_motion=reduced)
    bruno.actor.say(Remark(1, "", Mood.CALM, None, tuple(Syllable(at, 0.2, "a", 1, 0) for at in (0, 0.5))))
    jaw = bruno.trace(1, lambda: bruno.pitch("jaw"))
    assert min(jaw[1], jaw[16]) > 12
    assert max(jaw[10], jaw[25]) < 0.1


def test_a_mood_shows_and_passes():
    bruno = Seated(reduced_motion=True)
    corner, brow = bruno.puppet.bones["mouth.L"], bruno.puppet.bones["brow.L"]
    usual = corner.get_z()
    bruno.actor.say(Remark(1, "", Mood.SAD))
    bruno.wait(1)
    assert corner.get_z() < usual - 0.3 and brow.get_r() > 20
    bruno.wait(2)
    assert corner.get_z() > usual and abs(brow.get_r()) < 1


@pytest.mark.parametrize(
    ("heard", "cue"),
    [
        ([landed(1, 9)], ActorCue.LUCKY),
        ([landed(1, -9)], ActorCue.UNLUCKY),
        ([landed(0, 9)], ActorCue.ADMIRE),
        ([landed(1, None)], None),
        ([written(1, 0)], ActorCue.GROAN),
        ([written(0, 0)], ActorCue.PITY),
        ([written(1, 12)], None),
        ([landed(1, 9), written(1, 12)], ActorCue.GLOAT),
        ([landed(1, 9), events.TurnBegan(1, STATE, 1), written(1, 12)], None),
        ([events.AllAlike(1)], ActorCue.REJOICE),
        ([events.BonusEarned(0, 35)], ActorCue.APPLAUD),
        ([rolled(1)], ActorCue.SHAKE),
        ([rolled(0, tense=True)], ActorCue.TENSE),
        ([ended(1)], ActorCue.WIN),
        ([ended(0)], ActorCue.LOSE),
        ([ended(0, 1)], ActorCue.DRAW),
    ],
)
def test_events_give_their_cues(heard, cue):
    reactions = Reactions(1)
    assert [reactions.cue(event) for event in heard][-1] is cue


def test_a_guest_applauds_and_does_not_lose():
    assert Reactions(2).cue(ended(0)) is ActorCue.APPLAUD


@pytest.mark.parametrize("rival", [rival.id for rival in characters()])
def test_the_breath_is_held_until_a_tense_throw_lands(rival):
    watcher = Seated((rival,))
    watcher.actor.hear(rolled(0, tense=True))
    assert min(watcher.trace(5, lambda: watcher.actor.stance.breath_held)[60:]) > 0.95
    watcher.actor.hear(landed(0, 0))
    watcher.wait(1.5)
    assert watcher.actor.stance.breath_held < 0.05


def test_a_skip_ends_a_gesture():
    bruno = Seated()
    bruno.actor.hear(written(1, 0))
    bruno.wait(1)
    assert not bruno.lounging()
    bruno.actor.hear(events.Skipped())
    bruno.wait(0.9)
    assert bruno.lounging()


def test_a_winner_keeps_its_pose_until_the_next_game():
    bruno = Seated()
    bruno.actor.hear(ended(1))
    bruno.actor.hear(events.Skipped())
    bruno.trace(20, list)
    assert bruno.puppet.right.now.pose.place.z > 5 and not bruno.lounging()
    bruno.actor.hear(events.GameOpened(GAME))
    bruno.wait(1)
    assert bruno.lounging()


def test_a_rival_lounges_until_its_turn():
    bruno = Seated()
    bruno.wait(1)
    assert bruno.lounging()
    bruno.actor.hear(events.TurnBegan(1, STATE, 1))
    bruno.wait(1)
    assert bruno.paws_down()


def test_a_fidget_ends_in_another_attitude():
    bruno = Seated()
    assert len(set(bruno.trace(15, lambda: bruno.actor.prompter.attitude.spots))) == 2


def test_there_is_no_room_to_lounge_between_neighbours():
    pair = Seated(("casual", "novice"), (180, 135))
    pair.wait(1)
    assert pair.paws_down()


def test_reduced_motion_leaves_the_face_and_takes_the_gesture():
    bruno = Seated(reduced_motion=True)
    bruno.actor.hear(ended(1))
    assert all(bruno.trace(5, lambda: bruno.paws_down() and abs(bruno.puppet.posture.rise) < 0.1))
    assert bruno.actor.stance.left_smile > 0.9


@pytest.mark.parametrize("rival", [rival.id for rival in characters()])
@pytest.mark.parametrize("event", [written(1, 0), ended(1)], ids=["groaning", "winning"])
def test_a_resting_rival_settles_and_wakes(rival, event):
    sleeper = Seated((rival,), resting=True)
    sleeper.actor.hear(event)
    moved = list(sleeper.frames(14, 0.1))
    assert all(moved[:10]) and not any(moved[-10:])
    sleeper.situation = sleeper.situation._replace(resting=False)
    assert all(sleeper.frames(1, 0.1))


def test_a_stand_in_acts_with_the_bones_that_it_has():
    bare = Seated()
    bruno = character("casual")
    hands = bare.tabletop.hands[bare.tabletop.places[1]]
    figure = Figure(
        bare.puppet.root.get_parent(), replace(bruno, looks=replace(bruno.looks, model=None)), 1, hands, False
    )
    bare.figures = [figure]
    assert "eye.L" not in figure.puppet.bones
    figure.actor.hear(written(1, 0))
    assert max(bare.trace(3, figure.puppet.bones["head"].get_p)) > 3
    figure.actor.hear(ended(1))
    assert max(bare.trace(2, lambda: hands.left.now.pose.place.z)) > 9


def test_a_paw_at_the_face_does_not_pull_the_body_over():
    milo = Seated(("chaser",), (90, 135))
    milo.actor.hear(ended(1))
    assert max(milo.trace(9, lambda: milo.pitch("spine"))) < 4


def test_the_paw_next_to_a_thrower_stays_down():
    pair = Seated(("casual", "novice"), (180, 135))
    pair.actor.hear(rolled(2, tense=True))
    pair.wait(1.5)
    assert pair.puppet.left.wish is None and pair.puppet.right.wish is not None


def test_idle_neighbours_take_turns_to_move():
    audition, moved = Audition(NodePath("table"), ["casual", "expert"], (225, 135)), []
    for seat, figure in enumerate(audition.figures):
        figure.update(1 / 144, audition.situation, False, True)
        figure.actor.update = lambda _dt, _situation, seat=seat: moved.append(seat) or True
    for _frame in range(4):
        for figure in audition.figures:
            figure.update(1 / 144, audition.situation, False, False)
    assert moved == [0, 1, 0, 1]


@pytest.mark.parametrize(("rate", "at_work", "steps"), [(60, False, 60), (144, False, 72), (144, True, 144)])
def test_on_a_fast_screen_an_idle_rival_moves_in_every_other_frame(rate, at_work, steps):
    audition = Audition(NodePath("table"), ["casual"])
    (figure,), (hands,) = audition.figures, audition.tabletop.hands.values()
    hands.at_work, figure.actor.update = at_work, Mock(return_value=True)
    assert all(figure.update(1 / rate, audition.situation, False, False) for _frame in range(rate))
    seconds = [call.args[0] for call in figure.actor.update.call_args_list]
    assert len(seconds) == steps and sum(seconds) == pytest.approx(1, abs=0.011)
