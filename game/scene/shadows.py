"""The shadows of the dice and the cup, each drawn only on the patch of the table that it can reach."""

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath, Point3

from game.physics.layout import TRAY_INRADIUS
from game.scene import plan
from game.scene.geometry import empty_node, fill, vertex_data
from game.scene.layers import SHADOWS
from game.scene.screen import Box
from game.scene.shaders import program
from game.scene.view import Size, View

_MULTIPLY = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_incoming_color
)
_CLEAR_OF_RIM = TRAY_INRADIUS - 0.4

# A patch is an octagon with its sides facing these ways. Each corner is where two neighbouring sides meet.
_SIDES = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(8) * np.pi / 4])
_CORNERS = np.zeros((8, 3, 8))
for _corner in range(8):
    _pair = [_corner, (_corner + 1) % 8]
    _CORNERS[_corner, :2][:, _pair] = np.linalg.inv(_SIDES[_pair])
_FAN = (0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0, 0, 2, 4, 0, 4, 6)
_COLUMNS = (("vertex", 3),)

Disc = tuple[float, float, float]  # x, y and radius


class Shadow:
    def __init__(self, parent: NodePath, caster: NodePath, cylinder: bool) -> None:
        self._caster, self._cylinder = caster, cylinder
        self._patch = patch = empty_node(parent, "shadow")
        self._laid: list[Disc] = []
        patch.set_shader(program("cup_shadow" if cylinder else "die_shadow"))
        patch.set_shader_input("caster", caster)
        patch.set_attrib(_MULTIPLY)
        patch.set_depth_test(False)
        patch.set_depth_write(False)
        patch.set_bin("fixed", SHADOWS)

    def refresh(self, eye: Point3, hidden: bool) -> None:
        if hidden:
            self._patch.hide()
            return
        discs = self._discs(0.0)
        raised = self._discs(plan.RAIL_HEIGHT)
        if any((x * x + y * y) ** 0.5 + radius > _CLEAR_OF_RIM for x, y, radius in raised):
            # The patch lies on the ground, and must cover the shadow on the rim as the eye sees it.
            stretch = eye.z / (eye.z - plan.RAIL_HEIGHT)
            discs += [(eye.x + (x - eye.x) * stretch, eye.y + (y - eye.y) * stretch, r) for x, y, r in raised]
        if discs != self._laid:
            self._laid = discs
            rows = np.array(discs)
            reaches = (rows[:, :2] @ _SIDES.T + rows[:, 2:]).max(axis=0)
            fill(self._patch, vertex_data(_COLUMNS, _CORNERS @ reaches), _FAN)
        self._patch.show()

    def box(self, view: View, size: Size) -> Box:
        """The pixels round the shadow on the ground."""
        corners = [(x + side * r, y - side * r, 0) for x, y, r in self._discs(0.0) for side in (-1, 1)]
        pixels = view.to_pixels(corners, size)
        (left, top), (right, bottom) = pixels.min(axis=0).tolist(), pixels.max(axis=0).tolist()
        return left, top, right, bottom

    def _discs(self, floor: float) -> list[Disc]:
        """Discs round the cast shadow and the contact shadow, on a floor at that height."""
        to_world = self._caster.get_net_transform().get_mat()
        scale = to_world.get_row3(2).length()
        radius, contact = (plan.CUP_OUTER_RADIUS * scale, 1.45 * scale) if self._cylinder else (0.72, 0.3)
        lamp_x, lamp_y, lamp_z = plan.LAMP
        discs = []
        for end in (-plan.CUP_HALF_HEIGHT, plan.CUP_HALF_HEIGHT) if self._cylinder else (0.0,):
            x, y, z = to_world.xform_point((0, 0, end))
            if floor and z < floor - radius:
                continue
            stretch = (lamp_z - floor) / max(lamp_z - z, 4)
            blur = 0.15 * radius + 0.13 * max(z - floor, 0) + 0.12
            discs.append((lamp_x + (x - lamp_x) * stretch, lamp_y + (y - lamp_y) * stretch, radius + blur))
            if z - floor < radius + contact:
                discs.append((x, y, radius + contact))
        return discs
