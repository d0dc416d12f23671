"""The shadows of the dice and the cup, each drawn only on the patch that it can reach."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import ColorBlendAttrib, ColorWriteAttrib, DepthTestAttrib, NodePath

from game.scene import plan
from game.scene.geometry import empty_node, fill, fill_quads, vertex_data
from game.scene.shaders import program
from game.scene.solid import RECEIVER_SORT, SHADOW_SORT, Mesh, load_model

Patch = tuple[float, float, float, float]  # left, near, right and far

_POINTS = (("vertex", 3),)
_MULTIPLY = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_incoming_color
)
_ANYWHERE = (-99.0, -99.0, 99.0, 99.0)


class Shadows:
    """The still table is only a picture by now, so the tray is drawn again here, to give it depth."""

    def __init__(self, parent: NodePath, cup: NodePath, dice: Sequence[NodePath]) -> None:
        root = parent.attach_new_node("shadows")
        root.set_shader(program("shadow"))
        root.set_attrib(_MULTIPLY)
        root.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
        root.set_depth_write(False)
        root.set_bin("fixed", SHADOW_SORT)
        parts = load_model("tray")
        tray = Mesh.joined([parts["tray"], parts["pad"]])
        self._depth = _receiver(root, tray)
        self._depth.set_shader_inputs(caster=cup, cylinder=1.0)
        self._depth.set_depth_write(True)
        self._depth.set_bin("fixed", RECEIVER_SORT)
        self._depth.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        self._cup = _Shadow(root, cup, tray, cylinder=True)
        self._dice = [_Shadow(root, die, tray, cylinder=False) for die in dice]

    def set_quality(self, quality: str) -> None:
        self._cup.on_tray = quality != "low"
        for shadow in self._dice:
            shadow.on_tray = quality == "high"

    def refresh(self) -> None:
        for shadow in (self._cup, *self._dice):
            shadow.refresh()


class _Shadow:
    def __init__(self, parent: NodePath, caster: NodePath, tray: Mesh, cylinder: bool) -> None:
        self.on_tray = False
        self._caster, self._cylinder = caster, cylinder
        self._path = parent.attach_new_node("shadow")
        self._path.set_shader_inputs(caster=caster, cylinder=float(cylinder))
        self._tray = _receiver(self._path, tray)
        self._ground, self._rail = empty_node(self._path, "ground"), empty_node(self._path, "rail")
        for patch in (self._ground, self._rail):
            fill_quads(patch, _POINTS, [[(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]])

    def refresh(self) -> None:
        _show(self._path, not self._caster.is_hidden())
        _show(self._tray, self.on_tray)
        self._lay(self._ground, 0.0, _ANYWHERE)
        _x, y, z = self._caster.get_pos(self._path)
        if self.on_tray or self._cylinder or z < plan.RAIL_HEIGHT:
            self._rail.hide()
        else:
            (half_x, half_y), middle = plan.RAIL_HALF_SIZE, float(np.copysign(plan.RAIL_DISTANCE, y))
            self._lay(
                self._rail, plan.RAIL_HEIGHT + 0.01, (-half_x, middle - half_y, half_x, middle + half_y)
            )

    def _lay(self, patch: NodePath, floor: float, within: Patch) -> None:
        """Stretches the patch over the cast shadow and the contact shadow."""
        to_world = self._caster.get_mat(self._path)
        scale = to_world.get_row3(2).length()
        radius, contact = (plan.CUP_OUTER_RADIUS * scale, 1.1 * scale) if self._cylinder else (0.72, 0.3)
        lamp_x, lamp_y, lamp_z = plan.LAMP
        discs = []
        for end in (-plan.CUP_HALF_HEIGHT, plan.CUP_HALF_HEIGHT) if self._cylinder else (0.0,):
            x, y, z = to_world.xform_point((0, 0, end))
            stretch = (lamp_z - floor) / max(lamp_z - z, 4)
            blur = 0.2 * radius + 0.14 * (z - floor) + 0.12
            discs.append((lamp_x + (x - lamp_x) * stretch, lamp_y + (y - lamp_y) * stretch, radius + blur))
            if z - floor < radius + contact:
                discs.append((x, y, radius + contact))
        left = max(min(x - r for x, _y, r in discs), within[0])
        near = max(min(y - r for _x, y, r in discs), within[1])
        right = min(max(x + r for x, _y, r in discs), within[2])
        far = min(max(y + r for _x, y, r in discs), within[3])
        visible = left < right and near < far
        _show(patch, visible)
        if visible:
            patch.set_pos_hpr_scale((left, near, floor), (0, 0, 0), (right - left, far - near, 1))


def _receiver(parent: NodePath, tray: Mesh) -> NodePath:
    path = empty_node(parent, "tray")
    fill(path, vertex_data(_POINTS, tray.rows[:, :3]), tray.triangles)
    return path


def _show(path: NodePath, visible: bool) -> None:
    if visible:
        path.show()
    else:
        path.hide()
