"""Walls, floors, windows and what is fixed to them. Each is built against a wall at y = 0, facing -y."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.rooms.design import CEILING, FAR, FLOOR, NEAR, SIDE
from tools.rooms.shapes import (
    Paint,
    Shape,
    arc,
    ball,
    box,
    card,
    group,
    moulding,
    plaque,
    sheet,
    tube,
    upright,
)

REVEAL = 2.0  # how far behind the wall a window's view is


@dataclass(frozen=True)
class Opening:
    x: float
    sill: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.sill + self.height


def on_far(shape: Shape) -> Shape:
    return shape.at(y=FAR)


def on_left(shape: Shape) -> Shape:
    """The shape's x becomes the room's y."""
    return shape.turned(90).at(x=-SIDE)


def on_right(shape: Shape) -> Shape:
    """The shape's x becomes the room's -y."""
    return shape.turned(-90).at(x=SIDE)


def on_sides(shape: Shape) -> Shape:
    return on_left(shape).mirrored()


def wall(start: float, end: float, paint: Paint, openings: Sequence[Opening] = ()) -> Shape:
    xs = np.unique([*np.linspace(start, end, 7), *(x for each in openings for x in (each.left, each.right))])
    zs = np.unique(
        [*np.linspace(FLOOR, CEILING, 4), *(z for each in openings for z in (each.sill, each.top))]
    )
    (patch,) = upright(xs, zs, paint).patches
    x, z = np.meshgrid((xs[1:] + xs[:-1]) / 2, (zs[1:] + zs[:-1]) / 2)
    solid = patch.solid.copy()
    for each in openings:
        solid &= (x < each.left) | (x > each.right) | (z < each.sill) | (z > each.top)
    return Shape((replace(patch, solid=solid),))


def shell(
    walls: Paint,
    floor: Paint,
    ceiling: Paint,
    far: Sequence[Opening],
    left: Sequence[Opening] = (),
    right: Sequence[Opening] = (),
) -> Shape:
    """A closed box, so that no turn of the camera finds a gap."""
    xs, ys = np.linspace(-SIDE, SIDE, 9), np.linspace(NEAR, FAR, 9)
    return group(
        [
            on_far(wall(-SIDE, SIDE, walls, far)),
            on_left(wall(NEAR, FAR, walls, left)),
            on_right(wall(-FAR, -NEAR, walls, right)),
            wall(-SIDE, SIDE, walls).turned(180).at(y=NEAR),
            upright(xs, ys, floor).turned(x=-90).at(z=FLOOR),
            upright(xs, -ys[::-1], ceiling).turned(x=90).at(z=CEILING),
        ]
    )


def rail(start: float, end: float, z: float, height: float, out: float, paint: Paint) -> Shape:
    profile = np.array([(0, 0), (0.55, 0.04), (0.6, 0.5), (1, 0.7), (1, 0.92), (0.85, 1), (0, 1)])
    return moulding(end - start, profile * (out, height), paint).at((start + end) / 2, 0, z)


def all_round(z: float, height: float, out: float, paint: Paint) -> Shape:
    return on_far(rail(-SIDE, SIDE, z, height, out, paint)) + on_sides(rail(NEAR, FAR, z, height, out, paint))


def panel(width: float, height: float, paint: Paint, depth: float = 0.35) -> Shape:
    """A raised field, about its middle."""
    return box(width, 2 * depth, height, paint, depth * 0.9).at(z=-height / 2)


def wainscot(start: float, end: float, top: float, paint: Paint, spacing: float = 7) -> Shape:
    count = max(1, round((end - start) / spacing))
    step, height = (end - start) / count, top - FLOOR
    parts = [upright(np.linspace(start, end, 4), [FLOOR, top], paint.shaded(0.75)).at(y=-0.1)]
    parts += [
        box(1.2, 1, height, paint, 0.15).at(start + index * step, 0, FLOOR) for index in range(count + 1)
    ]
    parts += [
        panel(step - 2.4, height - 4.9, paint.shaded(1.1 + 0.15 * np.sin(index * 5))).at(
            start + (index + 0.5) * step, -0.1, FLOOR + height / 2 + 0.5
        )
        for index in range(count)
    ]
    return (
        group(parts) + rail(start, end, FLOOR, 2.2, 0.9, paint) + rail(start, end, top - 1.3, 1.5, 1.1, paint)
    )


def window(
    opening: Opening, paint: Paint, view: Paint, columns: int = 2, rows: int = 3, bar: float = 0.42
) -> Shape:
    width, height = opening.width, opening.height
    casing = box(1.5, REVEAL + 0.6, height, paint, 0.25).at(width / 2 + 0.45, REVEAL / 2 - 0.4).mirrored()
    head = box(width + 3.4, REVEAL + 1, 1.7, paint, 0.3).at(0, REVEAL / 2 - 0.5, height - 0.3)
    sill = box(width + 4, REVEAL + 2.6, 0.9, paint, 0.3).at(0, REVEAL / 2 - 1.2, -0.7)
    bars = [
        box(bar * (1.7 if 2 * index == columns else 1), 0.55, height, paint, 0.12).at(
            width * (index / columns - 0.5), 1.2
        )
        for index in range(1, columns)
    ]
    bars += [box(width, 0.45, bar, paint, 0.12).at(0, 1.2, height * index / rows) for index in range(1, rows)]
    outside = card(width, height, view).at(0, REVEAL - 0.2, height / 2)
    return group([casing, head, sill, outside, *bars]).at(opening.x, 0, opening.sill)


def curtain(
    width: float, drop: float, paint: Paint, tie: float = 0.62, gather: float = 0.5, folds: int = 4
) -> Shape:
    """Hangs from the origin towards +x, and is gathered towards x = 0 at the share `tie` of the way down."""
    across, down = np.meshgrid(np.linspace(0, 1, 6 * folds + 1), np.linspace(1, 0, 13))
    above = 1 - gather * (down / tie).clip(0, 1) ** 2.4
    spread = above + gather * 0.35 * np.sqrt(((down - tie) / (1.001 - tie)).clip(0))
    waves = np.cos(2 * np.pi * folds * across + 0.7 * np.sin(7 * across + 2.5 * down))
    depth = -(0.45 + 0.3 * down) * waves * min(1, width / folds / 1.6)
    return sheet(
        np.stack([across * width * spread, depth, -down * drop + 0.12 * down * waves], axis=-1), paint
    )


def drapes(opening: Opening, cloth: Paint, brass: Paint, hem: float, width: float = 5.5) -> Shape:
    """A pair tied back, on a pole."""
    reach, top = opening.width / 2 + 3, opening.top + 2
    drop = top - hem
    tie = tube(np.insert(arc(1, 170, 370, 8) * (width * 0.28, 1.1), 2, 0, axis=1), 0.24, brass, 5)
    side = curtain(width, drop, cloth, tie=2 / 3) + tie.turned(y=-14).at(width * 0.25, 0, -drop * 2 / 3)
    pole = tube([(-reach, 0, 0.2), (reach, 0, 0.2)], 0.32, brass)
    return (pole + (side + ball(0.7, brass, 8).at(-0.5, 0, 0.2)).at(-reach).mirrored()).at(
        opening.x, -3.4, top
    )


def framed(width: float, height: float, art: str, frame: Paint, lean: float = 0) -> Shape:
    """A picture about its middle, hanging `lean` degrees askew."""
    edge = 0.45 + 0.035 * width
    sides = box(edge, 0.8, height, frame, 0.22).at(width / 2, -0.35, -height / 2).mirrored()
    ends = group(
        box(width + edge, 0.9, edge, frame, 0.22).at(0, -0.35, z - edge / 2)
        for z in (-height / 2, height / 2)
    )
    return (sides + ends + card(width, height, Paint(art, tile=0)).at(y=-0.3)).turned(y=lean)


def oval_picture(width: float, height: float, art: str, frame: Paint) -> Shape:
    outline = arc(0.5, count=21) * (width, height)
    return plaque(outline[:-1], 0.3, Paint(art, tile=0)) + tube(
        np.insert(outline, 1, -0.3, axis=1), 0.34, frame
    )


def door(paint: Paint, brass: Paint) -> Shape:
    leaf = box(15, 2.4, 34, paint.shaded(0.8)) + ball(0.7, brass, 8).at(-5.8, -1.9, 15)
    fields = group(panel(4.6, height, paint).at(3.2, -1.2, z) for z, height in ((8, 11), (24, 15)))
    casing = (fields + box(2, 3.2, 35, paint, 0.3).at(8.3)).mirrored() + box(20, 3.6, 2.2, paint, 0.3).at(
        z=34
    )
    return (leaf + casing).at(z=FLOOR)


def beams(paint: Paint) -> Shape:
    return group(
        box(2.6, FAR - NEAR, 2.6, paint, 0.3).at(x, (FAR + NEAR) / 2, CEILING - 2.5)
        for x in (-40, -24, -8, 8, 24, 40)
    )
