"""The octagonal tray with its felt."""

from dataclasses import replace

import numpy as np

from game.physics.layout import TRAY_INRADIUS, TRAY_SIDES, TRAY_WALL_HEIGHT, TRAY_WALL_LEAN_DEGREES
from game.scene.plan import TABLE_HEIGHT, TRAY_OUTER_INRADIUS
from tools.models import mesh
from tools.models.mesh import Array, Mesh, Model, arc

_HALF_ANGLE = np.pi / TRAY_SIDES


def _wall_profile() -> Array:
    """(inradius, height) up the outside, over the rim and down the leaning inside."""
    outer, top = TRAY_OUTER_INRADIUS, TRAY_WALL_HEIGHT
    lean = np.tan(np.radians(TRAY_WALL_LEAN_DEGREES))
    inner = TRAY_INRADIUS - lean * (top - 0.2)
    return np.vstack(
        [
            [
                (outer + 0.04, TABLE_HEIGHT),
                (outer + 0.04, 0.1),
                (outer - 0.05, 0.24),
                (outer - 0.05, top - 0.5),
            ],
            arc((outer - 0.28, top - 0.3), 0.3, -15, 80, 4),
            [((outer + inner) / 2, top + 0.02)],
            arc((inner + 0.22, top - 0.22), 0.22, 98, 185, 4),
            [(TRAY_INRADIUS - lean * z, z) for z in (0.75, 0.25, 0)],
        ]
    )


INLAY_AT = float(mesh.shares(_wall_profile())[9])


def tray() -> Model:
    return {"cloth.printed_felt": _felt(), "gloss.inlaid_wood": _wall()}


def _felt() -> Mesh:
    """It darkens toward the wall, which hides the room from it."""
    rings = {0.0: 0.45, 0.3: 0.72, 0.9: 0.92, 2.0: 1.0, TRAY_INRADIUS + 0.1: 1.0}
    flat = np.stack([_octagon(TRAY_INRADIUS + 0.1 - inset) for inset in rings], axis=1)
    floor = mesh.grid(np.insert(flat, 2, 0, axis=2), np.zeros(len(flat)), np.zeros(len(rings)))
    return mesh.from_above(floor, TRAY_INRADIUS, TRAY_INRADIUS).dimmed(np.tile([*rings.values()], len(flat)))


def _octagon(inradius: float) -> Array:
    start = np.degrees(_HALF_ANGLE)
    return arc((0, 0), inradius / np.cos(_HALF_ANGLE), start, start + 360, TRAY_SIDES)


def _wall() -> Mesh:
    """Eight mitred staves, each cut from another stretch of the timber."""
    profile = _wall_profile()
    along = np.array([-1, -0.982, 0.982, 1])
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
        np.where(joints, 0.45, 1) * np.interp(staves.positions[:, 2], (TABLE_HEIGHT, 0.8), (0.5, 1))
    )
