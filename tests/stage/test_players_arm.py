import cmath
import math
import random
from collections import defaultdict

import pytest
from panda3d.core import NodePath, Vec3

from game import physics
from game.engine import Game, Hold, Land, Roll, seat_players
from game.match import events
from game.rules import built_in
from game.scene.stage import shots
from game.scene.stage.players_arm import ArmModel
from game.scene.stage.tabletop import Tabletop
from tests.stage import solids
from tests.stage.conftest import FRAME

DUEL = ("Ann,ai:casual", "classic", ("sixes", "chance"))
MAXI = ("Ann,ai:casual", "maxi", ("sixes", "chance"))
SHARED = ("Ann,Bob", "classic", ("chance",))
FULL_TABLE = ("Ann,ai:novice,ai:casual,ai:novice,ai:casual,ai:casual", "classic", ("chance",))
SLEEVE = 1.0


def balls_of(model):
    model.refresh()
    wrist, elbow, knuckles, thumb = (
        Vec3(model.node.find(f"**/{bone}").get_net_transform().get_pos())
        for bone in ("forearm", "elbow", "fingers", "thumb")
    )
    sleeve = [(wrist + (elbow - wrist) * (step / 22), SLEEVE) for step in range(1, 16)]
    return [(knuckles, 0.45), (thumb, 0.5), (wrist, 0.7), *sleeve]


def note_gaps(least, tabletop, model):
    held = [die.pose for die in tabletop.dice if die.held.target and not die.track.busy]
    for middle, radius in balls_of(model) if tabletop.arm.reach else ():
        gaps = [("cup", solids.from_cup(tabletop.cup.pose, middle)), ("table", solids.from_furniture(middle))]
        for name, gap in gaps + [("held die", solids.from_die(die, middle)) for die in held]:
            least[name] = min(least[name], gap - radius)


@pytest.mark.parametrize("game", [DUEL, MAXI, SHARED, FULL_TABLE])
def test_the_arm_passes_through_nothing(replay, game):
    played, least = replay(*game), defaultdict(lambda: 9.0)
    model = ArmModel(NodePath("table"), played.tabletop.arm)
    for _frame in played:
        note_gaps(least, played.tabletop, model)
    assert len(least) == 3 and min(least.values()) > -0.1, dict(least)


@pytest.mark.parametrize("degrees", range(0, 360, 20))
def test_the_paw_keeps_to_a_cup_that_is_flung_any_way(degrees):
    game = Game.new(built_in("classic"), seat_players(["Ann"]))
    for move in (Roll(), Land((1, 2, 3, 4, 5)), Hold(3), Hold(4), Roll()):
        game = game.play(move)
    tabletop, shaker = Tabletop([0], 5), physics.Shaker(3, random.Random(degrees))
    tabletop.open(game.state)
    tabletop.hear(events.RollBegan(0, (0, 1, 2), shaker.poses(), 0.0, by_hand=True))
    model, least, frames = ArmModel(NodePath("table"), tabletop.arm), defaultdict(lambda: 9.0), []
    for step in range(-10, 5):
        hand = cmath.rect(step * 0.6, math.radians(degrees))
        shaker.move_to(hand.real, hand.imag)
        shaker.advance(FRAME)
        frames.append(shaker.poses())
    throw = shaker.release()
    for poses in frames + [throw.poses_at(step * FRAME) for step in range(int(throw.duration / FRAME))]:
        tabletop.hear(events.DiceMoved(0, (0, 1, 2), poses, (), False))
        tabletop.advance(FRAME)
        note_gaps(least, tabletop, model)
        if tabletop.cup.pose.place.z > 3:
            assert solids.from_cup(tabletop.cup.pose, balls_of(model)[0][0]) < 0.8
    # The sleeve may be pressed in, as the cup is drawn back over the wall.
    assert len(least) == 3 and min(least.values()) > -0.35, dict(least)


@pytest.mark.parametrize("game", [DUEL, MAXI])
def test_the_arm_hides_no_held_die(replay, game):
    played, seen = replay(*game), 0
    tabletop = played.tabletop
    model, eye = ArmModel(NodePath("table"), tabletop.arm), shots.choosing(tabletop.near, []).eye
    tops = [tabletop.near.on_rail(column).moved(z=0.6).place for column in range(len(tabletop.dice))]
    for _frame in played:
        if tabletop.arm.reach and tabletop.holder.near and any(die.held.target for die in tabletop.dice):
            seen += 1
            for top in tops:
                sight = (eye - top).normalized()
                assert (
                    min((middle - top).cross(sight).length() - radius for middle, radius in balls_of(model))
                    > 0
                )
    assert seen > 100


@pytest.mark.parametrize("game", [DUEL, SHARED])
def test_the_arm_is_out_of_sight_while_anyone_chooses_and_in_a_rival_s_throw(replay, game):
    played, seen = replay(*game), 0
    tabletop = played.tabletop
    for frame in played:
        rivals_throw = isinstance(played.last, events.DiceMoved) and not tabletop.holder.near
        if rivals_throw or any(isinstance(event, events.HoldsChanged) for event in frame):
            assert tabletop.arm.reach < 0.2  # which is behind the player's eye
            seen += 1
    assert seen
    tabletop.finish()
    assert tabletop.arm.reach == 0
