"""Furniture. Each piece stands on the origin and faces -y, unless it says otherwise."""

import numpy as np

from tools.rooms.building import panel
from tools.rooms.design import FLOOR, SEAT, TABLE_RADIUS, TABLE_TOP
from tools.rooms.shapes import (
    Paint,
    Shape,
    arc,
    ball,
    box,
    cushion,
    drum,
    group,
    hoop,
    lathe,
    plaque,
    sheet,
    tube,
)

DIAL = Paint("matte.dial", tile=0)


def turned_leg(height: float, radius: float, paint: Paint, sides: int = 8) -> Shape:
    profile = [
        (0.5, 0),
        (0.7, 0.05),
        (0.5, 0.11),
        (0.7, 0.35),
        (1.1, 0.62),
        (0.6, 0.74),
        (1.05, 0.8),
        (0.8, 0.87),
        (1, 1),
    ]
    return lathe(np.array(profile) * (radius, height), paint, sides)


def pedestal(height: float, spread: float, paint: Paint) -> Shape:
    foot = tube(
        [
            (0, 0, 0.3 * height),
            (0, -0.45 * spread, 0.24 * height),
            (0, -0.75 * spread, 0.07 * height),
            (0, -spread, 0.2),
        ],
        (0.17 * spread, 0.1 * spread),
        paint,
        smooth=7,
    )
    return turned_leg(0.8 * height, 0.22 * spread, paint).at(z=0.2 * height) + foot.around(3)


def round_table(top: Paint, edge: Paint, inlay: Paint | None = None) -> Shape:
    """The table that is played on, in the room's own coordinates."""
    field = TABLE_RADIUS - 0.75
    x, y = np.meshgrid(*[np.linspace(-1, 1, 13)] * 2)
    # A square grid swollen into a disc has no seam for the light to show.
    disc = np.stack([x * np.sqrt(1 - y * y / 2), y * np.sqrt(1 - x * x / 2), 0 * x], axis=-1) * (field + 0.1)
    rim = np.add([(-0.3, -1.2), (0, -0.8), (0, -0.22), (-0.22, 0.01), (-0.75, 0.01)], (TABLE_RADIUS, 0))
    table = sheet(disc, top).projected(top.tile) + lathe(rim, edge, 64) + lathe([(0, -1.2), rim[0]], edge)
    if inlay:
        table += lathe([(field + 0.05, 0.02), (field - 0.06, 0.02)], inlay, 64)
    return table.at(z=TABLE_TOP) + pedestal(TABLE_TOP - FLOOR - 1, 7, edge).at(z=FLOOR)


def side_table(radius: float, height: float, top: Paint, leg: Paint) -> Shape:
    return drum(radius, 0.7, top, 24, 0.25).at(z=height - 0.7) + pedestal(height - 0.6, radius * 0.8, leg)


def four_legs(width: float, depth: float, height: float, radius: float, paint: Paint) -> Shape:
    leg = turned_leg(height, radius, paint, 7)
    return (leg.at(width / 2, depth / 2) + leg.at(width / 2, -depth / 2)).mirrored()


def rival_chair(frame: Paint, seat: Paint, back: Shape) -> Shape:
    """About a rival's origin, with `back` behind the seat. It is drawn in every frame, so it is plain."""
    legs = group(tube([(3.7, y * 1.1, FLOOR), (3.4, y, SEAT - 1)], (0.35, 0.6), frame, 5) for y in (-2, 4.2))
    bottom = box(8.4, 7.6, 0.9, frame, 0).at(z=-1.2) + cushion(8.6, 7.8, 1.6, seat, sides=8)
    return legs.mirrored() + bottom.at(0, 1.2, SEAT - 0.7) + back.turned(x=-6).at(0, 4.9, SEAT - 1.2)


def padded_back(frame: Paint, cloth: Paint) -> Shape:
    post = lathe([(0.5, 0), (0.6, 9), (0.35, 12), (0.7, 12.6), (0.6, 13.2), (0, 13.5)], frame, 7)
    return post.at(4.5).mirrored() + cushion(8.8, 1.8, 9, cloth, 0.4, 12).at(z=7.6)


def oval_back(frame: Paint, cloth: Paint) -> Shape:
    outline = np.insert(arc(1, count=21) * (4.8, 5.6), 1, 0, axis=1)
    pad = lathe([(0, -0.5), (1, 0), (0.7, 0.7), (0, 0.9)], cloth, 20).turned(x=90).scaled(4.8, 1, 5.6)
    stays = tube([(3.5, 0, 0), (2.6, 0, 4.2)], 0.42, frame, 5).mirrored()
    return (tube(outline, 0.45, frame, 5) + pad).at(z=8.6) + stays


def stick_back(frame: Paint) -> Shape:
    sticks = group(
        tube([(x * 0.8, 0, 0), (x * 1.08, 0, 11)], (0.36, 0.24), frame) for x in np.linspace(-4, 4, 6)
    )
    return sticks + cushion(10.4, 0.9, 2.2, frame, 0.5, 12).at(z=11.6)


def armchair(cloth: Paint, wood: Paint, pillow: Paint, width: float = 11, wings: bool = True) -> Shape:
    half, tall = width / 2, 15 if wings else 10.5
    arm = cushion(2.4, 10, 6, cloth, 0.4).at(half, 0, 5) + cushion(3.3, 10.6, 3, cloth, 0.6).at(
        half + 0.3, -0.2, 8.2
    )
    if wings:
        arm += cushion(1.9, 5, 9, cloth, 0.6).turned(14, -8).at(half - 0.2, 3.4, 13)
    buttons = group(
        ball(0.27, cloth.shaded(0.45), 6).at(x, -1.45, z)
        for row, z in enumerate(np.arange(0.5, tall / 2 - 1.5, 2))
        for x in np.arange(-half + 2.5 + row % 2 * 1.5, half - 2, 3)
    )
    return group(
        [
            four_legs(width - 1, 8, 2.2, 0.8, wood),
            cushion(width + 1, 10, 3, cloth, 0.3).at(z=3.3),
            cushion(width - 1.6, 9.4, 2.6, cloth.shaded(1.15)).at(0, -0.8, 5.7),
            (cushion(width + 0.6, 3.2, tall, cloth) + buttons).turned(x=-8).at(0, 4.4, 3.5 + tall / 2),
            arm.mirrored(),
            cushion(5.4, 2, 5.2, pillow, 0.55).turned(-18, -22, 12).at(half - 4.4, 1.2, 9),
        ]
    )


def footstool(radius: float, cloth: Paint, wood: Paint) -> Shape:
    pad = lathe(
        [(radius * 0.9, 0), (radius, 1), (radius * 0.85, 2.1), (radius * 0.4, 2.4), (0, 2.1)], cloth, 16, 9
    )
    trim = hoop(radius * 0.92, 0.25, wood) + ball(0.35, wood, 6).at(z=2.15)
    return (pad + trim).at(z=2.2) + four_legs(radius * 1.1, radius * 1.1, 2.3, 0.55, wood)


def shelves(width: float, levels: list[float], depth: float, paint: Paint) -> Shape:
    """An open case with its back at y = 0. `levels` are the tops of its shelves, and last its own."""
    top = levels[-1]
    return group(
        [
            box(width, 0.4, top - 0.2, paint.shaded(0.6), 0).at(y=-0.2),
            box(0.9, depth, top - 0.4, paint).at(width / 2, -depth / 2).mirrored(),
            box(width + 1.5, depth + 0.4, levels[0], paint, 0.25).at(y=-depth / 2 - 0.1),
            *(box(width, depth - 0.2, 0.6, paint).at(0, -depth / 2, z - 0.6) for z in levels[1:-1]),
            box(width + 2, depth + 0.8, 0.9, paint, 0.3).at(0, -depth / 2 - 0.3, top - 0.9),
        ]
    )


def chest(
    width: float, height: float, paint: Paint, top: Paint, knobs: Paint, columns: int = 2, rows: int = 3
) -> Shape:
    """Drawers or doors on short legs, with its back at y = 0."""
    wide, tall = (width - 1) / columns, (height - 3.6) / rows
    front = panel(wide - 0.6, tall - 0.5, paint.shaded(1.2), 0.3) + ball(0.42, knobs, 8).at(y=-0.6)
    fronts = group(
        front.at((x + 0.5 - columns / 2) * wide, -6, 2.5 + (z + 0.5) * tall)
        for x in range(columns)
        for z in range(rows)
    )
    body = box(width, 6, height - 2.6, paint, 0.3).at(z=2) + box(width + 1.2, 7, 0.8, top, 0.3).at(
        z=height - 0.8
    )
    return (body + four_legs(width - 2, 4, 2.1, 0.8, paint)).at(y=-3) + fronts


def clock_face(radius: float, bezel: Paint) -> Shape:
    return plaque(arc(radius, count=21)[:-1], 0.2, DIAL) + hoop(radius, 0.22, bezel, 20).turned(x=90).at(
        y=-0.2
    )


def longcase_clock(wood: Paint, brass: Paint) -> Shape:
    """With its back at y = 0. Its pendulum hangs from (0, -2.6, 18) in the open trunk."""
    crown = [(-3.2, 0), (3.2, 0), *arc(3.2, 10, 170, 9) * (1, 0.6)]
    weight = drum(0.38, 2.2, brass, 8) + tube([(0, 0, 2), (0, 0, 6)], 0.06, brass, 4)
    return group(
        [
            box(6.4, 4.4, 6, wood, 0.3).at(y=-2.2),
            panel(4.2, 3.6, wood.shaded(1.3)).at(0, -4.4, 3),
            box(5, 1, 12, wood.shaded(0.3), 0).at(0, -0.8, 6),
            box(0.8, 3.6, 12, wood).at(2.4, -1.8, 6).mirrored(),
            *(box(7, 4.9, 0.7, wood.shaded(1.2), 0.25).at(0, -2.3, z) for z in (5.8, 17.3, 23.6)),
            box(6.2, 4.2, 6, wood, 0.3).at(0, -2.1, 17.8),
            plaque(crown, 4.2, wood).at(z=24.2),
            ball(0.5, brass, 8).at(0, -3.6, 26.5),
            clock_face(2.35, brass).at(0, -4.2, 20.8),
            weight.at(-1.1, -1.7, 12) + weight.at(1.1, -1.7, 13.4),
        ]
    )


def pendulum(length: float, brass: Paint) -> Shape:
    """Hangs from the origin."""
    bob = ball(1.05, brass, 14).scaled(1, 1, 0.3).turned(x=90)
    return tube([(0, 0, -length), (0, 0, 0)], 0.12, brass, 5) + bob.at(z=-length)


def lamp_shade(radius: float, height: float, code: str) -> Shape:
    """Lit from within: brightest in the middle, and darker in its pleats and at its hems."""
    rise = np.array([0, 0.07, 0.09, 0.4, 0.7, 0.92, 0.94, 1])
    shade = lathe(
        np.column_stack([radius * (1 - 0.62 * rise + 0.18 * rise**2), rise * height]),
        Paint("glow.lamp", code),
        24,
    )
    glow = np.array([0.3, 0.3, 0.75, 1, 0.8, 0.55, 0.25, 0.25])[:, None] * (1 - 0.14 * (np.arange(25) % 2))
    inner = lathe(
        [(radius * 0.56, height), (radius * 0.5, height * 0.7), (0, height * 0.7)],
        Paint("glow.lamp", "ffe0a8"),
    )
    return shade.coloured(lambda _: glow[..., None] ** np.array([0.8, 1.2, 1.7])) + inner


def floor_lamp(height: float, stem: Paint, code: str) -> Shape:
    """Its bulb is at `height`."""
    post = [
        (2.4, 0),
        (2.3, 0.5),
        (0.7, 1),
        (0.3, 2.5),
        (0.3, 9),
        (0.65, 9.7),
        (0.3, 10.4),
        (0.25, height - 1.5),
    ]
    return lathe(post, stem, 10) + lamp_shade(4.2, 5, code).at(z=height - 2.3)


def table_lamp(body: Paint, code: str) -> Shape:
    """Its bulb is at z = 5.6."""
    foot = lathe([(1, 0), (0.8, 0.5), (1.5, 1.8), (0.9, 3), (0.3, 3.6), (0.25, 4.3)], body, 12, 10)
    return foot + lamp_shade(2.9, 3.4, code).at(z=4.1)


def column(height: float, stone: Paint, brass: Paint) -> Shape:
    """A stand for a trophy."""
    ends = box(5, 4.4, 1, stone, 0.3)
    collars = group(hoop(1.6, 0.3, brass).at(z=z) for z in (1.2, height - 1.2))
    return (
        ends
        + ends.at(z=height - 1)
        + lathe([(1.7, 1), (1.7, height / 2), (1.5, height - 1)], stone)
        + collars
    )


def round_rug(radius: float) -> Shape:
    rings = [(radius, 0), *((radius * share - 0.2, 0.25) for share in (1, 0.98, 0.75, 0.45)), (0, 0.25)]
    return lathe(rings, Paint("cloth.rug"), 48).projected(2 * radius)
