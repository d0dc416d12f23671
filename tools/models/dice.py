"""The die: a rounded cube. Its pips are drawn by shaders/die.glsl, which reads the face's number from u."""

from dataclasses import replace

import numpy as np

from game.physics.layout import DIE_EDGE
from tools.models.mesh import Array, Mesh, Model, grid_triangles, join, make, unit

_ROUNDING = 0.125
_FLAT = 0.5 - _ROUNDING
_SHOULDER_STEPS = 2

# Face -> its outward normal and the direction that is up in its picture.
FACES = {
    1: ((-1, 0, 0), (0, 1, 0)),
    6: ((1, 0, 0), (0, 1, 0)),
    2: ((0, -1, 0), (0, 0, 1)),
    5: ((0, 1, 0), (0, 0, -1)),
    3: ((0, 0, -1), (0, 1, 0)),
    4: ((0, 0, 1), (0, 1, 0)),
}


def die() -> Model:
    return {"gloss.die": join([_face(face) for face in FACES])}


def face_axes(face: int) -> Array:
    """Turns what is drawn on top of the die onto that face."""
    normal, up = FACES[face]
    return np.array([np.cross(up, normal), up, normal], float)


def _face(face: int) -> Mesh:
    """With its half of the four rounded edges round it."""
    outward = _FLAT + _ROUNDING * np.tan(np.linspace(0, np.pi / 4, _SHOULDER_STEPS + 1))
    lines = [*-outward[::-1], *outward]
    cube = np.array([(x, y, 0.5) for x in lines for y in lines])
    core = np.clip(cube, -_FLAT, _FLAT)
    normals = unit(cube - core)
    points = core + normals * _ROUNDING
    axes = face_axes(face)
    uvs = points[:, :2] + (face + 0.5, 0.5)
    sheet = make(points @ axes * DIE_EDGE, uvs, grid_triangles(len(lines), len(lines)))
    return replace(sheet, normals=normals @ axes)
