"""The table top, and the octagonal tray with its felt and two rails."""

from dataclasses import replace

import numpy as np

from game.physics.layout import TRAY_INRADIUS, TRAY_SIDES, TRAY_WALL_HEIGHT, TRAY_WALL_LEAN_DEGREES
from game.scene.plan import RAIL_DISTANCE, RAIL_HALF_SIZE, RAIL_HEIGHT, TRAY_OUTER_INRADIUS
from tools.models import mesh
from tools.models.mesh import Array, Mesh, Model, arc

_TABLE_REACH = 150.0
_TABLE_TILE = (25.0, 15.0)
_HALF_ANGLE = np.pi / TRAY_SIDES
_RAIL_LIP = 0.26
PAD_HALF_SIZE = (RAIL_HALF_SIZE[0] - _RAIL_LIP, RAIL_HALF_SIZE[1] - _RAIL_LIP)


def _wall_profile() -> Array:
    """(inradius, height) up the outside, over the rim and down the leaning inside."""
    outer, top = TRAY_OUTER_INRADIUS, TRAY_WALL_HEIGHT
    lean = np.tan(np.radians(TRAY_WALL_LEAN_DEGREES))
    inner = TRAY_INRADIUS - lean * (top - 0.2)
    return np.vstack(
        [
            [(outer + 0.04, 0), (outer + 0.04, 0.22), (outer - 0.05, 0.36), (outer - 0.05, top - 0.5)],
            arc((outer - 0.28, top - 0.3), 0.3, -15, 80, 4),
            [((outer + inner) / 2, top + 0.02)],
            arc((inner + 0.22, top - 0.22), 0.22, 98, 185, 4),
            [(TRAY_INRADIUS - lean * z, z) for z in (0.75, 0.25, 0)],
        ]
    )


INLAY_AT = float(mesh.shares(_wall_profile())[9])


def table() -> Model:
    """A ring round the tray, so that no pixel is shaded twice."""
    corners = _octagon(1)
    points = np.zeros((len(corners), 2, 3))
    points[:, 0, :2], points[:, 1, :2] = corners * _TABLE_REACH, corners * (TRAY_INRADIUS + 0.3)
    top = mesh.grid(points, np.zeros(len(corners)), (0, 0))
    return {"table": replace(top, uvs=top.positions[:, :2] / _TABLE_TILE + (0.3, 0.1))}


def tray() -> Model:
    rails = [((0, side * RAIL_DISTANCE, 0), 90 + side * 90) for side in (-1, 1)]
    pad = mesh.from_above(_pad(), *PAD_HALF_SIZE)
    return {
        "felt": mesh.from_above(mesh.fan(_octagon(TRAY_INRADIUS + 0.1), 0), TRAY_INRADIUS, TRAY_INRADIUS),
        "tray": mesh.join([_wall(), *(_rail().placed(*place) for place in rails)]),
        "pad": mesh.join([pad.placed(*place) for place in rails]),
    }


def _octagon(inradius: float) -> Array:
    start = np.degrees(_HALF_ANGLE)
    return arc((0, 0), inradius / np.cos(_HALF_ANGLE), start, start + 360, TRAY_SIDES)


def _wall() -> Mesh:
    """Eight mitred staves, each cut from another stretch of the timber."""
    profile = _wall_profile()
    along = np.array([-1, -0.982, -0.7, -0.35, 0, 0.35, 0.7, 0.982, 1])
    points = np.empty((len(along), len(profile), 3))
    points[..., 0], points[..., 2] = profile.T
    points[..., 1] = along[:, None] * profile[:, 0] * np.tan(_HALF_ANGLE)
    stave = mesh.grid(points, along * 0.26, mesh.shares(profile))
    staves = mesh.join(
        [
            replace(stave, uvs=np.add(stave.uvs, (0.37 * n, 0))).placed(heading=360 * n / TRAY_SIDES)
            for n in range(TRAY_SIDES)
        ]
    )
    joints = np.tile(np.repeat(np.abs(along) == 1, len(profile)), TRAY_SIDES)
    welded = mesh.make(staves.positions, staves.uvs, staves.triangles)
    return replace(staves, normals=np.where(joints[:, None], welded.normals, staves.normals)).dimmed(
        np.where(joints, 0.45, 1)
    )


def _rail() -> Mesh:
    top = RAIL_HEIGHT + 0.1
    profile = np.vstack(
        [
            [(0, 0), (0, 0.4), (0, top - 0.5)],
            arc((-0.15, top - 0.15), 0.15, 0, 90, 3),
            [(0.03 - _RAIL_LIP, top - 0.025), (-_RAIL_LIP, RAIL_HEIGHT)],
        ]
    )
    block = mesh.sweep(mesh.rounded_rectangle(*RAIL_HALF_SIZE, 0.5, step=0.7), profile)
    # Only the timber below the line of inlay is used.
    return replace(block, uvs=block.uvs / block.uvs.max(axis=0) * (2, INLAY_AT - 0.04))


def _pad() -> Mesh:
    outline = mesh.rounded_rectangle(*RAIL_HALF_SIZE, 0.5, step=0.7)
    inset = _RAIL_LIP + 0.14
    border = mesh.sweep(outline, [(-_RAIL_LIP, RAIL_HEIGHT), (-inset, RAIL_HEIGHT)])
    middle = mesh.fan(outline[:, :2] - inset * outline[:, 2:], RAIL_HEIGHT)
    return mesh.join([border.dimmed(np.tile([0.25, 1], len(outline))), middle])
