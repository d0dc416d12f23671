"""A room in the scene: its model, its light and its moving things."""

from panda3d.core import NodePath, PTA_float

from game.scene.render import Renderer, load_model
from game.scene.rooms.catalogue import FOLDER
from game.scene.rooms.declaration import declaration
from game.scene.rooms.moving import effect_node, pose

_SHADER_SECONDS = 1000  # the shaders' clock starts again after this, before it grows too coarse for a frame


class Room:
    def __init__(self, room_id: str, renderer: Renderer) -> None:
        declared, folder = declaration(room_id), FOLDER / room_id
        self.id, self.look = room_id, declared.look
        self._renderer = renderer
        self._chair = load_model(folder / "chair.glb")
        self._still = load_model(folder / "room.glb", folder / "light.jpg")
        self._still.reparent_to(renderer.still)
        self._moving = renderer.moving.attach_new_node("room")
        self._parts = [(motion, self._still.find(motion.part)) for motion in declared.motions]
        for _motion, part in self._parts:
            part.reparent_to(self._moving)
        self._seconds, self._clock = 0.0, PTA_float.empty_array(1)
        self._moving.set_shader_input("seconds", self._clock)
        for index, effect in enumerate(declared.effects):
            effect_node(effect, seed=7.3 * index).reparent_to(self._moving)
        renderer.set_lighting(declared.lighting)
        renderer.still_changed()

    def chair(self) -> NodePath:
        """A new chair about a rival's origin, for the caller to place and to remove."""
        return self._chair.copy_to(NodePath())

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._clock[0] = self._seconds % _SHADER_SECONDS
        pose(self._parts, self._seconds)

    def destroy(self) -> None:
        self._parts.clear()
        for node in (self._still, self._moving, self._chair):
            node.remove_node()
        self._renderer.still_changed()
