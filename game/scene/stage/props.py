"""The models of what is on the table and round it. They copy the poses that the tabletop works out."""

import math

from panda3d.core import NodePath, Vec3

from game.cast import character
from game.resources import resource
from game.scene import plan
from game.scene.render import (
    CupModel,
    DieModel,
    Renderer,
    TrayModel,
    apply_look,
    cast_no_shadow,
    discard_model,
    discard_patterns,
    load_model,
    with_set,
)
from game.scene.rooms import Room
from game.scene.stage.company import Company
from game.scene.stage.hourglass import Hourglass
from game.scene.stage.motion import Pose
from game.scene.stage.players_arm import ArmModel
from game.scene.stage.tabletop import Tabletop

_HOVER_LIFT = 0.14
_BY_THE_DRINK = 225
_CROWDED_CHAIR = 1.2  # further back, for a rival who sits back
_RAIL_REACH = plan.RIM_INRADIUS + 1.75
_OVERLAP = 0.004  # neighbouring rails cross at their ends, so one lies this much lower


class Props:
    def __init__(
        self, renderer: Renderer, room: Room, tabletop: Tabletop, company: Company, pieces: str | None
    ) -> None:
        """`pieces` is the player's set. A rival throws with its own, where it has one."""
        rules, look = company.rules, with_set(room.look, pieces)
        self._looks = {
            place: with_set(look, character(rival).looks.pieces if rival and rules else None)
            for place, rival in zip(tabletop.places, company.rivals, strict=True)
        }
        self._look = self._looks[tabletop.owner]
        self._renderer, self._tabletop = renderer, tabletop
        still = self._still = renderer.still.attach_new_node("props")
        moving = self._moving = renderer.moving.attach_new_node("props")
        things = load_model(resource("models/pieces/seat-things.glb"))
        apply_look(things, look)
        cast_no_shadow(things.find("pad"))  # so thin that it would only speckle itself
        TrayModel(still, look)
        self._cup = CupModel(moving, self._look)
        self._dice = [DieModel(moving, self._look) for _die in tabletop.dice]
        for each in (*self._looks.values(), self._look):  # their patterns are read now, and not in a turn
            self._cup.set_look(each)
            self._dice[0].set_look(each)
        for index, die in enumerate(self._dice):
            die.set_stars(rules.starred_faces if rules and rules.is_wild_die(index) else None)
        for place in set(tabletop.places):
            rail = things.find(f"rail{len(tabletop.dice)}").copy_to(still)
            _put(rail, place.rail.moved(z=-_OVERLAP * (place.bearing // 45 % 3)).out_of(place.frame))
            rail.set_scale(place.rail_size, place.rail_size, 1)
        self._pencils = []
        for place, hands in tabletop.hands.items():
            chair = room.chair()
            chair.reparent_to(still)
            _put(chair, Pose(Vec3(0, _CROWDED_CHAIR * place.crowded, 0)).out_of(place.seat))
            _put(things.find("pad").copy_to(still), place.pad.out_of(place.frame))
            self._pencils.append((things.find("pencil").copy_to(moving), hands))
        self._arm = ArmModel(moving, tabletop.arm) if rules and tabletop.near in tabletop.places else None
        self.hourglass = Hourglass(things, moving, tabletop.near.hourglass) if rules and rules.clock else None
        room.clear_table(
            bool(self.hourglass) or any(place.bearing >= _BY_THE_DRINK for place in tabletop.places)
        )
        renderer.still_changed()

    def refresh(self, dice_hidden: bool) -> None:
        if (look := self._looks[self._tabletop.owner]) is not self._look:
            self._look = look
            self._cup.set_look(look)
            for model in self._dice:
                model.set_look(look)
        cup = self._tabletop.cup
        _put(self._cup.node, cup.origin)
        self._cup.set_mark(cup.hover.value)
        self._cup.set_ground(0.0 if _reach(cup.pose.place) < plan.TRAY_OUTER_INRADIUS else plan.TABLE_HEIGHT)
        for model, die in zip(self._dice, self._tabletop.dice, strict=True):
            place, turn, size = die.pose
            model.node.set_pos_quat_scale(
                place + Vec3(0, 0, die.leap + _HOVER_LIFT * die.hover.value),
                turn * die.somersault,
                Vec3(size),
            )
            model.set_held(die.held.value)
            model.set_sides(die.lined_up.value)
            model.set_mark(die.hover.value, die.advised.value)
            model.set_ground(_ground(place))
            (model.node.stash if dice_hidden else model.node.unstash)()
        if self._arm:
            self._arm.refresh()
        for pencil, hands in self._pencils:
            _put(pencil, hands.pencil.pose.out_of(hands.place.frame))

    def destroy(self) -> None:
        if self._arm:
            discard_model(self._arm.node)
        self._still.remove_node()
        self._moving.remove_node()
        discard_patterns()
        self._renderer.still_changed()


def _put(node: NodePath, pose: Pose) -> None:
    node.set_pos_quat(pose.place, pose.turn)


def _reach(spot: Vec3) -> float:
    """The inradius of the octagon that passes through a spot."""
    x, y = abs(spot.x), abs(spot.y)
    return max(x, y, (x + y) / math.sqrt(2))


def _ground(spot: Vec3) -> float:
    reach = _reach(spot)
    if reach < plan.RIM_INRADIUS:
        return 0.0
    return plan.RAIL_HEIGHT if reach < _RAIL_REACH else plan.TABLE_HEIGHT
