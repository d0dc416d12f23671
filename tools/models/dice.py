"""The die and the joker: a rounded cube with its marks sunk into the faces."""

from dataclasses import replace

import numpy as np
from panda3d.core import Triangulator

from game.physics.layout import DIE_EDGE
from tools.models import paint
from tools.models.mesh import Array, Mesh, Model, arc, grid_triangles, join, make, unit

_ROUNDING = 0.135
_FLAT = 0.5 - _ROUNDING
_PIP_RADIUS = 0.09
_PIP_DEPTH = 0.04
_PIP_SIDES = 16
_SPREAD = 0.232
_CELL = 256
_STAR_CELL = 7
# Triangles are what a software renderer pays for, so below "high" the hollows are in the texture alone.
_SHOULDER_STEPS = {"low": 1, "medium": 2, "high": 3}

# Face -> its outward normal and the direction that is up in its picture.
_FACES = {
    1: ((-1, 0, 0), (0, 1, 0)),
    6: ((1, 0, 0), (0, 1, 0)),
    2: ((0, -1, 0), (0, 0, 1)),
    5: ((0, 1, 0), (0, 0, -1)),
    3: ((0, 0, -1), (0, 1, 0)),
    4: ((0, 0, 1), (0, 1, 0)),
}
_DIAGONAL, _CORNERS = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _DIAGONAL,
    3: [*_DIAGONAL, (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_STAR = paint.star_outline(5, 0.33, 0.145) - (0, 0.02)


def die() -> Model:
    return {f"die.{level}": join([_face(face, False, level) for face in _FACES]) for level in _SHOULDER_STEPS}


def joker() -> Model:
    """Every face comes with pips and with a star, since house rules may star any of them."""
    return {
        f"joker.{level}.{'star' if starred else 'pips'}{face}": _face(face, starred, level)
        for level in _SHOULDER_STEPS
        for face in _FACES
        for starred in (False, True)
    }


def texture(framed: bool) -> Array:
    """The six faces and the star in a 4 by 2 sheet. The joker's faces are framed with a line."""
    x, y = paint.coordinates(_CELL, _CELL, 1, 1)
    tone = paint.PLAIN * np.clip(0.62 + 0.3 * paint.marbling(4 * _CELL, 2 * _CELL, seed=3), 0, 1)
    height = np.zeros_like(tone)
    for cell in range(1, _STAR_CELL + 1):
        if cell == _STAR_CELL:
            marks = paint.polygon_distance(x, y, _STAR)
        else:
            marks = np.min([np.hypot(x - px, y - py) - radius for px, py, radius in _pips(cell)], axis=0)
        inked = paint.inside(marks - 0.008, 1 / _CELL)
        if framed:
            frame = np.abs(paint.box_distance(x, y, 0.405, 0.405, 0.1)) - 0.013
            inked = np.maximum(inked, paint.inside(frame, 1 / _CELL))
        row, column = divmod(cell - 1, 4)
        place = np.s_[row * _CELL : (row + 1) * _CELL, column * _CELL : (column + 1) * _CELL]
        tone[place] = paint.accented(tone[place], inked)
        height[place] = (
            -_CELL * 0.04 * (1 - (1 - np.clip((0.016 - marks) / 0.1, 0, 1)) ** 2) * paint.inside(marks, 0.03)
        )
    return paint.surface(tone, height)


def _pips(face: int) -> list[tuple[float, float, float]]:
    radius = _PIP_RADIUS * (1.45 if face == 1 else 1)
    return [(x * _SPREAD, y * _SPREAD, radius) for x, y in _PIPS[face]]


def _face(face: int, starred: bool, level: str) -> Mesh:
    pips = [arc((x, y), radius, 0, 360, _PIP_SIDES)[:-1] for x, y, radius in _pips(face)]
    holes = [] if level != "high" else [_STAR] if starred else pips
    mesh = join([*map(_hollow, holes), _shoulder(_SHOULDER_STEPS[level]), _flat(holes)])
    row, column = divmod((_STAR_CELL if starred else face) - 1, 4)
    normal, up = _FACES[face]
    axes = np.array([np.cross(up, normal), up, normal], float)
    return replace(
        mesh,
        positions=mesh.positions @ axes * DIE_EDGE,
        normals=mesh.normals @ axes,
        uvs=(mesh.positions[:, :2] + 0.5 + (column, row)) / (4, 2),
    )


def _shoulder(steps: int) -> Mesh:
    """The top face's half of the four rounded edges round it."""
    outward = _FLAT + _ROUNDING * np.tan(np.linspace(0, np.pi / 4, steps + 1))
    lines = [*-outward[::-1], *outward]
    cube = np.array([(x, y, 0.5) for x in lines for y in lines])
    core = np.clip(cube, -_FLAT, _FLAT)
    normals = unit(cube - core)
    triangles = grid_triangles(len(lines), len(lines))
    middle = len(triangles) // 2
    triangles = np.delete(triangles, [middle - 1, middle], axis=0)
    return replace(make(core + normals * _ROUNDING, cube[:, :2], triangles), normals=normals)


def _flat(holes: list[Array]) -> Mesh:
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * _FLAT
    cutter = Triangulator()
    for x, y in square:
        cutter.add_polygon_vertex(cutter.add_vertex(x, y))
    for hole in holes:
        cutter.begin_hole()
        for x, y in hole:
            cutter.add_hole_vertex(cutter.add_vertex(x, y))
    cutter.triangulate()
    triangles = [
        (cutter.get_triangle_v0(n), cutter.get_triangle_v1(n), cutter.get_triangle_v2(n))
        for n in range(cutter.get_num_triangles())
    ]
    flat = np.vstack([square, *holes])
    return make(np.column_stack([flat, np.full(len(flat), 0.5)]), flat, triangles)


def _hollow(rim: Array) -> Mesh:
    """It is shaded as level: the texture holds its curve, which filtering then keeps smooth."""
    points = np.vstack(
        [np.column_stack([rim, np.full(len(rim), 0.5)]), [(*rim.mean(axis=0), 0.5 - _PIP_DEPTH)]]
    )
    ring = np.arange(len(rim))
    triangles = np.stack([ring, np.roll(ring, -1), np.full_like(ring, len(rim))], axis=1)
    hollow = make(points, points[:, :2], triangles).dimmed([*np.ones(len(rim)), 0.5])
    return replace(hollow, normals=np.tile((0.0, 0.0, 1.0), (len(points), 1)))
