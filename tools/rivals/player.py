"""Makes the player's own arm, closed round the cup: python -m tools.rivals.player

The origin is the middle of the cup. Places are given by degrees from its right, distance from its side,
and height.
"""

from dataclasses import replace

import numpy as np

from game.scene import plan
from tools.rivals.bake import bake
from tools.rivals.coats import Marking, colour, fur
from tools.rivals.export import write
from tools.rivals.fabrics import knit, ribbing
from tools.rivals.fields import Array, Z, ramp, unit
from tools.rivals.lofts import loft
from tools.rivals.make import FOLDER
from tools.rivals.parts import Part, Rigged, Weights, evenly, on, shared

_FUR, _WOOL, _CREAM = "#a08468", "#2f6b8a", "#f4ead4"
_SLEEVE_LENGTH = 22.0  # its end is out of the picture wherever the cup is
_PARENTS = {"forearm": "root", "elbow": "forearm", "fingers": "root", "thumb": "root"}


def _by_the_cup(degrees: float, gap: float, height: float) -> Array:
    angle, distance = np.radians(degrees), plan.CUP_OUTER_RADIUS + gap
    return np.array([distance * np.cos(angle), distance * np.sin(angle), height])


_WRIST, _KNUCKLES, _THUMB = _by_the_cup(-47, 1.5, 0), _by_the_cup(-10, 0.5, 0), _by_the_cup(-52, 0.7, 0.4)
_TO_ELBOW = unit((0.55, -0.83, 0))


def _degrees(points: Array) -> Array:
    return np.degrees(np.arctan2(points[:, 1], points[:, 0]))


def _skin(points: Array) -> Weights:
    out = (points - _WRIST) @ _TO_ELBOW
    weights = shared(on("root")(points), "forearm", ramp(out, -0.5, 0.9))
    weights = shared(weights, "fingers", ramp(_degrees(points), -18, 2))
    return shared(weights, "thumb", ramp(_degrees(points), -58, -76) * ramp(out, -0.2, -0.8))


def _tips(points: Array) -> Array:
    """The pale ends of the thumb and the fingers."""
    return np.minimum(_degrees(points) + 72, 2 - _degrees(points)) / 25


def _paw() -> list[Part]:
    palm = [
        (*(_WRIST + 0.8 * _TO_ELBOW), 0.66, 0.64),
        (*_WRIST, 0.8, 0.72),
        (*_by_the_cup(-40, 0.84, 0), 1.14, 0.82),
        (*_by_the_cup(-24, 0.62, 0), 1.2, 0.64),
        (*_by_the_cup(-10, 0.5, 0), 1.0, 0.48),
        (*_by_the_cup(2, 0.42, 0), 0, 0),
    ]
    thumb = [
        (*_by_the_cup(-40, 0.9, 0.1), 0.5, 0.5),
        (*_by_the_cup(-55, 0.64, 0.4), 0.58, 0.58),
        (*_by_the_cup(-70, 0.46, 0.66), 0.5, 0.47),
        (*_by_the_cup(-82, 0.43, 0.8), 0.49, 0.45),
        (*_by_the_cup(-93, 0.38, 0.9), 0, 0),
    ]
    fingers = [
        [
            (*_by_the_cup(-28, 0.6, 0.6 * spread), 0.42, 0.42),
            (*_by_the_cup(-6, 0.52, 0.8 * spread), 0.48, 0.51),
            (*_by_the_cup(tip - 11, 0.43, 0.92 * spread), 0.47, 0.45),
            (*_by_the_cup(tip, 0.36, 0.94 * spread), 0, 0),
        ]
        for spread, tip in ((1, 26), (0, 32), (-1, 24))
    ]
    meshes = [loft(palm, 11, 14, across=Z), *(loft(rows, 8, 9, across=Z) for rows in (thumb, *fingers))]
    paint = fur(_FUR, [Marking(_tips, _CREAM, 0.12)], lambda points: unit(points - _WRIST - 2 * _TO_ELBOW))
    return [Part("fur", mesh, paint, _skin, detail=1.2, pile=evenly(0.3)) for mesh in meshes]


def _yarns(column: Array, row: Array) -> Array:
    """A band of diamonds between two stripes, and then flecks."""
    height = np.abs(row - 10)
    pale = (height + np.abs(column % 6 - 3) == 2) | (height == 4)
    flecks = (row > 20) & (row % 5 == 0) & ((column + row // 5 * 3) % 6 == 0)
    return np.array([colour(_WOOL), colour(_CREAM)])[(pale | flecks).astype(int)]


def _sleeve() -> list[Part]:
    def tube(rows: list[tuple[float, float]]) -> list[tuple[float, ...]]:
        return [(*(_WRIST + along * _TO_ELBOW), radius, radius) for along, radius in rows]

    cuff = tube([(0.15, 0.6), (0.22, 0.86), (0.5, 0.94), (1.2, 0.92), (1.5, 0.84)])
    sleeve = tube([(1.05, 0.8), (1.45, 1.05), (2.5, 1.14), (7.0, 1.1), (21.0, 1.05), (_SLEEVE_LENGTH, 0)])
    rings = [0, 0.012, 0.03, 0.08, 0.17, 0.3, 0.5, 0.7, 0.94, 1]
    return [
        Part("cloth", loft(cuff, 5, 16, across=Z), ribbing(_WOOL, 0.3), _skin),
        Part("cloth", loft(sleeve, rings, 16, across=Z), knit(_yarns), _skin, shading=False),
    ]


def _centred(part: Part) -> Part:
    """Baking has room only for what is near the origin."""
    middle = _TO_ELBOW * _SLEEVE_LENGTH / 2
    return replace(
        part,
        mesh=part.mesh.moved(-middle),
        paint=lambda at: part.paint(replace(at, points=at.points + middle)),
    )


def main() -> None:
    bones = {"root": np.zeros(3), "forearm": _WRIST, "fingers": _KNUCKLES, "thumb": _THUMB}
    bones["elbow"] = _WRIST + _SLEEVE_LENGTH * _TO_ELBOW
    arm = Rigged(bones, _PARENTS, [*_paw(), *_sleeve()])
    path = FOLDER.parent / "pieces" / "players-arm.glb"
    write(path, arm, bake(list(map(_centred, arm.parts)), (512, 2048), relief=5), with_normals=False)
    print(f"{path.name}: {sum(len(part.mesh.triangles) for part in arm.parts)} triangles")


if __name__ == "__main__":
    main()
