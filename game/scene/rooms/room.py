"""A room in the scene: its model, its light and its moving things."""

import math

from panda3d.core import NodePath, PTA_float

from game.scene.plan import TABLE_RADIUS
from game.scene.render import Renderer, cast_no_shadow, discard_model, load_model
from game.scene.rooms.catalogue import FOLDER
from game.scene.rooms.declaration import declaration
from game.scene.rooms.moving import effect_node, pose

_SHADER_SECONDS = 1000  # the shaders' clock starts again after this, before it grows too coarse for a frame


class Room:
    def __init__(self, room_id: str, renderer: Renderer) -> None:
        declared, folder = declaration(room_id), FOLDER / room_id
        self.id, self.look = room_id, declared.look
        self._renderer = renderer
        self._still = load_model(folder / "room.glb", folder / "light.jpg")
        self._loose = load_model(folder / "loose.glb")
        self._still.reparent_to(renderer.still)
        self._distant = renderer.distant.attach_new_node("room")
        self._on_table = renderer.moving.attach_new_node("on the table")
        self._drink = self._loose.find("drink")
        self._drink.reparent_to(self._still)
        self._trophy = self._loose.find("trophy")
        cast_no_shadow(self._trophy)

        self._parts = [(motion, self._still.find(motion.part)) for motion in declared.motions]
        for _motion, part in self._parts:
            part.reparent_to(self._distant)
        self._seconds, self._clock = 0.0, PTA_float.empty_array(1)
        for index, effect in enumerate(declared.effects):
            node = effect_node(effect, seed=7.3 * index)
            node.set_shader_input("seconds", self._clock)
            node.reparent_to(self._on_table if math.hypot(*effect.at[:2]) < TABLE_RADIUS else self._distant)
        renderer.set_lighting(declared.lighting)
        renderer.still_changed()

    def chair(self) -> NodePath:
        """A new chair about a rival's origin, for the caller to place and to remove."""
        return self._loose.find("chair").copy_to(NodePath())

    def show_trophy(self, shown: bool) -> None:
        self._trophy.reparent_to(self._still if shown else self._loose)
        self._renderer.still_changed()

    def clear_table(self, cleared: bool) -> None:
        """Takes the host's drink away, for a game in which a seat or the hourglass needs its spot."""
        self._on_table.reparent_to(self._loose if cleared else self._renderer.moving)
        self._drink.reparent_to(self._loose if cleared else self._still)
        self._renderer.still_changed()

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._clock[0] = self._seconds % _SHADER_SECONDS
        pose(self._parts, self._seconds)

    def destroy(self) -> None:
        self._parts.clear()
        for node in (self._on_table, self._distant, self._still, self._loose):
            discard_model(node)
        self._renderer.still_changed()
