import random
from collections import defaultdict
from dataclasses import replace
from functools import reduce

import pytest
from panda3d.core import Vec3

from game import physics
from game.cast import character, characters
from game.engine import Game, Hold, Land, Roll, seat_players
from game.match import events
from game.rules import built_in
from game.scene import plan
from game.scene.stage import picking, shots
from game.scene.stage.motion import Pose
from game.scene.stage.paws import Grip
from game.scene.stage.tabletop import Tabletop
from tests.stage import solids

ALONE = "ai:casual"
DUEL = "Ann,ai:casual"
FULL_TABLE = "Ann,ai:novice,ai:casual,ai:novice,ai:casual,ai:casual"
BRUNO = character("casual")
NO_MODEL = replace(BRUNO, looks=replace(BRUNO.looks, model=None))
CHANCE = ("chance",)
THROWN_OR_LINING_UP = (events.DiceMoved, events.DiceLanded, events.AllAlike, events.ThinkingBegan)


def opened(*moves, rules="classic", players="Ann", in_order=False):
    game = Game.new(built_in(rules), seat_players(players.split(",")))
    for move in moves:
        game = game.play(move)
    tabletop = Tabletop([0] * len(game.players), game.rules.dice)
    tabletop.set_in_order(in_order)
    tabletop.open(game.state)
    return tabletop, game


def faces(tabletop):
    return tuple(die.face for die in tabletop.dice)


def places(tabletop):
    return [part for piece in (tabletop.cup, *tabletop.dice) for part in piece.pose.place]


def ready_for(tabletop, seat, poses):
    """Whether the cup and the dice are where the throw begins."""
    before = places(tabletop)
    tabletop.hear(events.DiceMoved(seat, tuple(range(5)), poses, (), False))
    return places(tabletop) == pytest.approx(before, abs=1e-3)


def closest(played):
    least = defaultdict(lambda: 9.0)
    for _frame in played:
        for name, gap in solids.gaps(played.tabletop, played.puppets, played.space, played.thrown):
            least[name] = min(least[name], gap)
    return least


@pytest.mark.parametrize("bearing", range(0, 360, 45))
@pytest.mark.parametrize("rules", ["classic", "maxi"])
def test_the_faces_shown_are_the_faces_rolled_from_every_place(bearing, rules):
    game = Game.new(built_in(rules), seat_players(["Ann"])).play(Roll())
    tabletop, dice = Tabletop([bearing], game.rules.dice), game.state.loose_dice
    tabletop.open(game.state)
    throw = physics.throw_dice(len(dice), random.Random(bearing))
    tabletop.hear(events.RollBegan(0, dice, throw.poses_at(0), 0.0))
    tabletop.hear(events.DiceMoved(0, dice, throw.poses_at(throw.duration), (), True))
    assert faces(tabletop) == throw.faces
    tabletop.hear(events.DiceLanded(0, game.state, game.play(Land(throw.faces)).state, None, 0.3))
    while tabletop.advance(0.05):
        assert faces(tabletop) == throw.faces


def test_a_throw_is_turned_to_the_place_that_throws():
    tabletop, poses = Tabletop([90], 5), physics.starting_poses(5)
    tabletop.hear(events.RollBegan(0, tuple(range(5)), poses, 0.0))
    tabletop.hear(events.DiceMoved(0, tuple(range(5)), poses, (), False))
    x, y, z = poses[0, :3]
    assert tuple(tabletop.cup.origin.place) == pytest.approx((-y, x, z), abs=1e-4)


def test_after_a_skipped_throw_only_the_scored_faces_are_seen():
    tabletop, game = opened(Roll())
    tabletop.hear(events.DiceLanded(0, game.state, game.play(Land((1, 2, 3, 5, 6))).state, None, 0.3))
    assert faces(tabletop) == (1, 2, 3, 5, 6)


@pytest.mark.parametrize(
    ("players", "rules", "boxes"),
    [(DUEL, "classic", ("sixes", "chance")), (DUEL, "maxi", CHANCE), (FULL_TABLE, "classic", CHANCE)],
)
def test_nothing_passes_through_anything(replay, players, rules, boxes):
    least = closest(replay(players, rules, boxes))
    assert {"die, die", "die, cup", "arm L, held die", "head, cup"} <= set(least)
    # A sleeve may be pressed in, and neighbours may rub elbows.
    allowed = {name: 0.8 if name == "rival, rival" else 0.55 if "arm" in name else 0.3 for name in least}
    assert {name: round(gap, 2) for name, gap in least.items() if gap < -allowed[name]} == {}


def test_a_stout_rival_leans_round_its_cup_where_a_neighbour_leaves_little_room(replay):
    played = replay(FULL_TABLE, "classic", CHANCE, model=character("expert"))
    tabletop, gaps = played.tabletop, []
    puppets = dict(zip(tabletop.hands, played.puppets, strict=True))
    for _frame in played:
        if tabletop.holder.tight:
            gaps.append(solids.trunk_from_cup(puppets[tabletop.holder], tabletop.cup.pose))
    assert len(gaps) > 100 and -0.1 < min(gaps) < 1.5


@pytest.mark.parametrize(
    "rival", [*characters(), NO_MODEL], ids=lambda rival: rival.looks.model or "stand-in"
)
def test_the_paw_is_on_the_cup_all_through_a_throw(replay, rival):
    played = replay(ALONE, boxes=CHANCE, model=rival)
    (puppet,), seen = played.puppets, 0
    for _frame in played:
        assert max(map(puppet.stretch_of, (puppet.left, puppet.right))) < 1.2
        if isinstance(played.last, events.DiceMoved):
            palm = played.space.get_relative_point(puppet.root, puppet.palm_of(puppet.right))
            assert 0 < solids.from_cup(played.tabletop.cup.pose, Vec3(palm)) < 0.4
            seen += 1
    assert seen > 30


def test_the_cup_follows_the_recording_until_it_has_poured(replay):
    played, seen = replay(ALONE, boxes=CHANCE), 0
    for frame in played:
        if frame and isinstance(frame[-1], events.DiceMoved) and not frame[-1].poured:
            x, y, z = frame[-1].poses[0, :3]
            assert tuple(played.tabletop.cup.origin.place) == pytest.approx((-x, -y, z), abs=1e-3)
            seen += 1
    assert seen > 15


@pytest.mark.parametrize("players", [DUEL, FULL_TABLE])
def test_the_cup_stands_on_something_unless_a_paw_holds_it(replay, players):
    played = replay(players, "classic", ("sixes", "chance") if players == DUEL else CHANCE)
    tabletop, slid = played.tabletop, 0
    for _frame in played:
        cup = tabletop.cup.pose
        foot = cup.place - Vec3(0, 0, plan.CUP_HALF_HEIGHT)
        standing = abs(solids.from_furniture(foot)) < 0.01 and cup.turn.get_up().z > 0.999
        slid += standing and cup.place.xy.length() < 3
        if not (standing or tabletop.arm.has_cup):
            assert any(hands.has_cup for hands in tabletop.hands.values())
    assert slid


@pytest.mark.parametrize(
    ("players", "rules", "boxes"),
    [(DUEL, "classic", ("sixes", "chance")), (DUEL, "maxi", CHANCE), (FULL_TABLE, "classic", CHANCE)],
)
def test_a_rival_s_die_rises_only_in_the_cup_or_under_a_paw(replay, players, rules, boxes):
    played, feet, carried = replay(players, rules, boxes), {}, 0
    tabletop = played.tabletop
    for _frame in played:
        before, feet = feet, {die: die.pose.place.z - die.pose.size / 2 for die in tabletop.dice}
        if tabletop.owner.near or isinstance(played.last, events.DiceMoved):
            feet = {}
            continue
        hands = tabletop.hands[tabletop.owner]
        palm = hands.left.now.pose.moved(y=hands.back).out_of(hands.place.seat).place
        for die, foot in before.items():
            if feet[die] > foot + 0.05 and solids.from_cup(tabletop.cup.pose, die.pose.place) > 0.3:
                assert (die.pose.place - palm).length() < 2.6 and palm.z > die.pose.place.z
                carried += 1
    assert carried


@pytest.mark.parametrize(
    ("players", "rules", "boxes"),
    [(DUEL, "classic", ("sixes", "chance")), (DUEL, "maxi", CHANCE), (FULL_TABLE, "classic", CHANCE)],
)
def test_a_rival_s_dice_keep_their_places_until_its_paw_or_the_cup_comes(replay, players, rules, boxes):
    played, poses, stirred = replay(players, rules, boxes), {}, 0
    tabletop = played.tabletop
    for _frame in played:
        before, poses = poses, {die: die.pose for die in tabletop.dice if not die.in_cup}
        if tabletop.owner.near or isinstance(played.last, THROWN_OR_LINING_UP):
            poses = {}
        moved = [
            pose for die, pose in poses.items() if (pose.place - before.get(die, pose).place).length() > 0.1
        ]
        if moved:
            hands = tabletop.hands[tabletop.owner]
            touched = [hands.left.now.pose.moved(y=hands.back).out_of(hands.place.seat).place]
            for pose in sorted(moved, key=lambda pose: (pose.place - touched[0]).length()):
                assert (pose.place - touched[0]).length() < 2.6 or any(
                    (pose.place - other).length() < 1.6 * pose.size for other in touched
                )
                touched.append(pose.place)
            stirred += 1
    assert stirred > 20


@pytest.mark.parametrize("in_order", [False, True])
@pytest.mark.parametrize("given_up", [(), (Hold(1, False),)], ids=["all kept", "a gap"])
def test_a_rival_s_held_dice_stay_where_its_paw_put_them(in_order, given_up):
    _tabletop, game = opened(Roll(), Land((2, 3, 5, 1, 1)), Hold(0), Hold(1), Hold(2), Roll(), Land((4, 1)))
    tabletop, chosen = Tabletop([180], 5), reduce(Game.play, (*given_up, Hold(3)), game)
    tabletop.set_in_order(in_order)
    tabletop.open(game.state)
    tabletop.hear(events.HoldsChanged(0, game.state, chosen.state, 0.6))
    tabletop.finish()
    held = {die: die.pose.place for die in tabletop.dice if die.held.value}
    thrown = chosen.play(Roll())
    loose = thrown.state.loose_dice
    tabletop.hear(events.RollBegan(0, loose, physics.starting_poses(len(loose)), 0.0))
    tabletop.hear(events.DiceLanded(0, thrown.state, thrown.play(Land((6,) * len(loose))).state, None, 0.3))
    tabletop.finish()
    assert len(held) == 4 - len(given_up)
    assert {die: die.pose.place for die in held} == held


def test_a_die_that_a_rival_gives_up_is_fetched_from_the_rail_for_the_next_throw():
    _tabletop, game = opened(Roll(), Land((5, 2, 6, 2, 1)), Hold(0), Hold(1), Hold(3))
    tabletop, changed = Tabletop([180], 5), game.play(Hold(0, False)).play(Hold(2)).state
    tabletop.open(game.state)
    tabletop.hear(events.HoldsChanged(0, game.state, changed, 0.6))
    tabletop.finish()
    assert [die.held.value for die in tabletop.dice] == [0, 1, 1, 1, 0]
    assert [die.pose.place.z > plan.RAIL_HEIGHT for die in tabletop.dice] == [True] * 4 + [False]
    tabletop.hear(events.RollBegan(0, (0, 4), physics.starting_poses(2), 0.7))
    while tabletop.advance(0.02):
        assert min(gap for _name, gap in solids.gaps(tabletop, [], None, [])) > -0.3
    assert [bool(die.in_cup) for die in tabletop.dice] == [True, False, False, False, True]


@pytest.mark.parametrize("bearing", [90, 180])
@pytest.mark.parametrize("in_order", [False, True])
def test_a_rival_s_dice_slide_into_line_and_go_to_the_rail_without_meeting(bearing, in_order):
    for seed in range(6):
        game, chance = Game.new(built_in("maxi"), seat_players(["Ann"])).play(Roll()), random.Random(seed)
        tabletop, dice, throw = Tabletop([bearing], 6), tuple(range(6)), physics.throw_dice(6, chance)
        tabletop.set_in_order(in_order)
        tabletop.open(game.state)
        tabletop.hear(events.DiceMoved(0, dice, throw.poses_at(throw.duration), (), True))
        landed = game.play(Land(throw.faces)).state
        held = landed._replace(held=tuple(chance.random() < 0.5 for _ in dice))
        for event in (
            events.DiceLanded(0, game.state, landed, None, 0.25),
            events.HoldsChanged(0, landed, held, 0.64),
        ):
            tabletop.hear(event)
            while tabletop.advance(0.03):
                gaps = solids.gaps(tabletop, [], None, [])
                assert min(gap for name, gap in gaps if name in ("die, die", "die, furniture")) > -0.3
                assert all(die.held.target or die.pose.place.z < 0.7 for die in tabletop.dice)


@pytest.mark.parametrize(("players", "holders"), [(DUEL, {0, 180}), (FULL_TABLE, {90, 135, 225, 270})])
def test_the_cup_never_hides_a_held_die(replay, players, holders):
    played, seen = replay(players, "classic", ("sixes", "chance")), set()
    tabletop = played.tabletop
    for _frame in played:
        place = tabletop.holder
        eye = (shots.choosing(place, []) if place.near else shots.watching(place, 13)).eye
        for die in tabletop.dice:
            if die.held.target and not die.track.busy:
                top = die.pose.place + Vec3(0, 0, die.pose.size / 2)
                sight = (top + (eye - top) * (step / 40) for step in range(25))
                assert min(solids.from_cup(tabletop.cup.pose, spot) for spot in sight) > 0, place.bearing
                seen.add(place.bearing)
    assert holders <= seen


def test_a_gesture_gives_way_to_a_neighbour_s_cup():
    tabletop = Tabletop([180, 225], 5)
    tabletop.open(opened()[1].state)
    hands = tabletop.hands[tabletop.places[1]]
    seat = Pose(Vec3(0, hands.back, 0)).out_of(hands.place.seat)
    hands.left.wish = Grip(tabletop.cup.pose.seen_from(seat).moved(y=1))
    tabletop.finish()
    assert solids.from_cup(tabletop.cup.pose, hands.left.now.pose.out_of(seat).place) > 1


def test_nothing_jumps(replay):
    played, before = replay(DUEL, "classic", ("sixes", "chance")), None
    for _frame in played:
        puppet = played.puppets[0]
        spots = [
            bone.get_pos(played.space)
            for name, bone in puppet.bones.items()
            if name.startswith(("paw", "forearm"))
        ]
        spots += [piece.pose.place for piece in (played.tabletop.cup, *played.tabletop.dice)]
        if before:
            assert max((a - b).length() for a, b in zip(spots, before, strict=True)) < 3.5
        before = spots


def test_the_last_throw_stays_on_the_table(replay):
    played = replay(DUEL, "classic", ("sixes", "chance"))
    landed = [event for frame in played for event in frame if isinstance(event, events.DiceLanded)]
    assert faces(played.tabletop) == landed[-1].state.faces
    assert all(die.pose.place.y > 0 and not die.in_cup for die in played.tabletop.dice)


def test_held_dice_step_up_in_their_columns():
    tabletop, _game = opened(Roll(), Land((5, 2, 6, 2, 1)), Hold(1), Hold(3))
    feet = [round(die.pose.place.z - die.pose.size / 2, 2) for die in tabletop.dice]
    assert feet == pytest.approx([0, plan.RAIL_HEIGHT, 0, plan.RAIL_HEIGHT, 0])
    view = shots.choosing(tabletop.near, []).view((0, 0, 880, 644))
    across = [view.to_pixels(die.pose.place)[0] for die in tabletop.dice]
    assert across == sorted(across)


def test_dice_in_order_end_with_the_stars():
    tabletop, _game = opened(Roll(), Land((5, 2, 6, 1, 1)), rules="wild", in_order=True)
    stars = [die for die in (3, 4) if built_in("wild").is_wild_die(die)]
    assert tabletop.order == (*sorted({3, 4} - {*stars}), 1, 0, 2, *stars) and stars
    assert sorted(range(5), key=lambda die: tabletop.dice[die].pose.place.x) == list(tabletop.order)
    tabletop.set_in_order(False)
    tabletop.finish()
    assert sorted(range(5), key=lambda die: tabletop.dice[die].pose.place.x) == [0, 1, 2, 3, 4]


def test_a_skip_at_any_time_ends_where_the_motion_would(record):
    told = [event for frame in record(DUEL, "classic", ("sixes", "chance")) for event in frame]
    patient, hasty = Tabletop([0, 180], 5), Tabletop([0, 180], 5)
    for tabletop in (patient, hasty):
        tabletop.open(told[0].game.state)
    for event in told:
        patient.hear(event)
        hasty.hear(event)
        hasty.finish()
        while patient.advance(0.11):
            pass
        assert places(hasty) == pytest.approx(places(patient), abs=1e-3)


def test_a_roll_may_cut_the_passing_of_the_cup_short():
    tabletop, game = opened(Roll(), Land((5, 2, 6, 2, 1)), Hold(1))
    poses = physics.starting_poses(5)
    for waited in (0.0, 0.2, 0.45, 0.7):
        tabletop.open(game.state)
        tabletop.hear(events.TurnBegan(0, game.state, 0.8))
        tabletop.advance(waited)
        tabletop.hear(events.RollBegan(0, tuple(range(5)), poses, 0.4))
        tabletop.advance(0.4)
        assert ready_for(tabletop, 0, poses)


@pytest.mark.parametrize("waited", [0.0, 0.5, 1.0, 2.0])
def test_the_cup_comes_from_a_rival_in_time_for_a_hasty_roll(waited):
    _tabletop, game = opened(Roll(), Land((5, 2, 6, 2, 1)), Hold(1))
    tabletop, poses = Tabletop([180, 0], 5), physics.starting_poses(5)
    tabletop.open(game.state)
    tabletop.hear(events.TurnBegan(1, game.state, 0.8))
    tabletop.advance(waited)
    tabletop.hear(events.RollBegan(1, tuple(range(5)), poses, 0.4))
    tabletop.advance(0.4001)
    assert ready_for(tabletop, 1, poses)


def test_dice_in_the_cup_cannot_be_clicked():
    tabletop, _game = opened()
    view = shots.choosing(tabletop.near, []).view((0, 0, 880, 644))
    assert picking.die_at(view, tabletop.dice, *view.to_pixels(tabletop.dice[0].pose.place)) is None
