"""A rival in its chair: its model, the puppet that poses it, and the actor that gives it life."""

import math
import tomllib
from typing import Any

from panda3d.core import NodePath, Vec3

from game.cast import Character
from game.resources import resource
from game.scene.acting import Actor
from game.scene.render import draw_late, load_model
from game.scene.stage import stand_in
from game.scene.stage.hands import Hands
from game.scene.stage.puppet import Puppet
from game.scene.stage.situation import Situation

_LEAN_TO_WATCH, _CROWDED_LEAN = 19.0, 6.0  # degrees, while the player has the dice
_FAST_FRAME = 1 / 100  # on a faster screen, a rival with idle paws moves in every other frame


class Figure:
    def __init__(
        self, parent: NodePath, character: Character, seat: int, hands: Hands, detailed: bool
    ) -> None:
        self._hands = hands
        self._odd_seat = self._may_skip = seat % 2 == 1
        self._owed, self._moved = 0.0, True
        self.node, self.puppet, measures = load_puppet(character, hands, detailed)
        self.node.reparent_to(parent)
        draw_late(self.node)
        self.puppet.pose(math.inf)
        bones = self.puppet.bones
        ear, tip = (bones[name].get_z(self.node) if name in bones else 0 for name in ("ear.L", "ear_tip.L"))
        self.height = 2 * tip - ear  # to the top of its ears
        self.actor = Actor(self.puppet, character.id, seat, measures)

    def update(self, dt: float, situation: Situation, players_turn: bool, jumped: bool) -> bool:
        """Whether it moved. After a jump the body is where it belongs at once."""
        lean = _CROWDED_LEAN if self._hands.place.crowded else _LEAN_TO_WATCH
        self.puppet.attention = players_turn * lean
        self._owed += dt
        self._may_skip = self._odd_seat if jumped else not self._may_skip  # so that neighbours take turns
        if jumped or self._hands.busy or not (self._moved and self._may_skip and dt < _FAST_FRAME):
            dt, self._owed = self._owed, 0.0
            self._moved = self.actor.update(dt, situation) | self.puppet.pose(math.inf if jumped else dt)
        return self._moved


def load_puppet(
    character: Character, hands: Hands, detailed: bool
) -> tuple[NodePath, Puppet, dict[str, Any]]:
    """With the measures from the model's own file. A stand-in has none."""
    name, measures = character.looks.model, {}
    if name and resource(f"models/rivals/{name}.glb").is_file():
        model = load_model(resource(f"models/rivals/{name}{'' if detailed else '-light'}.glb"))
        measures = tomllib.loads(resource(f"models/rivals/{name}.toml").read_text(encoding="utf-8"))
        bound = Vec3(*measures["palm"])
        palm = Vec3(0, bound.xy.length(), bound.z)
    else:
        model, palm = stand_in.make_stand_in(character), stand_in.PALM
    root = model.find("**/root")
    bones = {bone.name: bone for bone in (root, *root.find_all_matches("**/*"))}
    return model, Puppet(model, bones, hands, palm), measures
