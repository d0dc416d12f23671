"""Toy houses and trees for the Tour's map. Each stands on the origin and faces -y."""

import numpy as np

from tools.rooms import props
from tools.rooms.shapes import Paint, Shape, arc, ball, box, cushion, drum, group, hoop, lathe, plaque, tube

WHITE, SNOW = Paint("matte", "f8f0e0"), Paint("matte", "f0f4fc")
TIMBER, STONE = Paint("matte", "5c3c28"), Paint("matte", "a09890")
BRASS, LIT = Paint("metal", "f0c060"), Paint("glow", "ffc860")


def _window(width: float, height: float, pane: Paint, frame: Paint) -> Shape:
    bars = box(0.16, 0.6, height, frame, 0) + box(width, 0.6, 0.16, frame, 0).at(z=height * 0.55)
    return (
        box(width + 0.6, 0.3, height + 0.6, frame, 0.1).at(z=-0.3) + box(width, 0.45, height, pane, 0) + bars
    )


def _gabled(width: float, depth: float, height: float, rise: float, wall: Paint, roof: Paint) -> Shape:
    """The gable faces the front, and the roof is laid in courses."""
    half = width / 2
    gable = plaque([(-half, 0), (half, 0), (0, rise)], depth, wall, 0.05).at(0, depth / 2, height)
    slope = np.hypot(half, rise) + 1
    courses = group(
        box(slope / 4 + 0.3, depth + 1.6, 0.45, roof.shaded(0.85 + 0.25 * (index % 2)))
        .turned(y=-5)
        .at(slope * (index + 0.5) / 4)
        for index in range(4)
    )
    side = courses.turned(y=np.degrees(np.arctan2(rise, half))).at(z=height + rise)
    ridge = cushion(1.1, depth + 2, 1, roof).at(z=height + rise + 0.25)
    return box(width, depth, height, wall) + gable + side.mirrored() + ridge


def summer_house() -> Shape:
    red, tiles, glass = Paint("matte", "c4402c"), Paint("matte", "787074"), Paint("gloss", "80b8d8")
    battens = group(box(0.25, 0.3, 7, red.shaded(0.8), 0).at(x, -5) for x in range(-8, 9))
    front = (
        box(0.9, 0.9, 7, WHITE).at(8.7, -4.8) + _window(2.4, 2.8, glass, WHITE).at(5.6, -5.1, 2.6)
    ).mirrored()
    porch = (
        _gabled(5.6, 4, 6, 2.6, WHITE, tiles)
        + box(2.6, 0.4, 4.6, Paint("matte", "4880b8")).at(0, -2, 0.5)
        + box(4.6, 2.4, 0.6, STONE).at(y=-3)
    )
    flag = (
        box(4.4, 0.15, 2.8, Paint("matte", "3878c0"), 0)
        + box(4.4, 0.25, 0.55, Paint("matte", "f8d040"), 0).at(z=1.12)
        + box(0.55, 0.3, 2.8, Paint("matte", "f8d040"), 0).at(-0.6)
    )
    pole = tube([(0, 0, 0), (0, 0, 17)], (0.25, 0.14), WHITE) + flag.turned(y=6).at(2.3, 0, 13.6)
    return group(
        [
            _gabled(10, 18, 7, 4.4, red, tiles).turned(90),
            battens,
            front,
            porch.at(y=-6),
            box(2, 2, 3.4, WHITE).at(4, 0, 10.4),
            pole.at(12, -2),
        ]
    )


def club_house() -> Shape:
    plaster, thatch = Paint("matte", "f0dcb0"), Paint("matte", "487058")
    frame = group(box(0.6, 0.4, 5, TIMBER).at(x, -5.1, 5) for x in (-5.2, -2.2, 2.2, 5.2))
    frame += (
        group(box(11.2, 0.6, 0.7, TIMBER).at(0, -5.1, z) for z in (4.6, 9.6))
        + box(0.5, 0.4, 5.4, TIMBER).turned(y=30).at(2.3, -5.1, 5).mirrored()
    )
    windows = (
        _window(2.4, 2.6, LIT, TIMBER).at(0, -5.1, 6.2)
        + _window(1.5, 1.7, LIT, TIMBER).at(0, -5.1, 11.2)
        + _window(2.6, 2.2, LIT, TIMBER).at(2.4, -5.3, 1.5)
    )
    door = plaque(
        [(-1.3, 0), (1.3, 0), *np.add(arc(1.3, 0, 180, 7), (0, 2.9))], 0.4, Paint("matte", "a03028")
    ).at(-2.4, -5.2)
    wing = _gabled(8, 9, 5.6, 4, plaster, thatch).turned(90) + _window(3.4, 2.4, LIT, TIMBER).at(
        0.8, -4.1, 1.8
    )
    smoke = group(
        ball(0.8 + 0.25 * puff, WHITE, 12).at(0.4 * puff**1.7, 0, 17.6 + 1.5 * puff) for puff in range(3)
    )
    chimney = box(2.4, 2.8, 15.6, STONE, 0.4) + box(3, 3.4, 0.8, STONE, 0.3).at(z=15.4) + smoke
    return group(
        [
            _gabled(11, 10, 10, 6, plaster, thatch),
            box(11.4, 10.4, 4.6, STONE, 0.4),
            frame,
            windows,
            door,
            wing.at(9.4),
            chimney.at(5.6, 1),
        ]
    ).at(-3)


def town_house(storeys: int, code: str) -> Shape:
    windows = group(
        _window(1.2, 1.9, LIT if (storey + x) % 3 else TIMBER, WHITE).at(x * 1.5, -3.5, 1.2 + 3.5 * storey)
        for storey in range(storeys)
        for x in (-1, 1)
    )
    return _gabled(6.6, 7, 3.6 * storeys + 0.4, 3.4, Paint("matte", code), Paint("matte", "485078")) + windows


def salon() -> Shape:
    blue, slate = Paint("matte", "4868b0"), Paint("matte", "48507c")
    windows = group(
        _window(2, 4, LIT, WHITE).at(x, -5.1, z) for x in (-6, 0, 6) for z in (1.6, 8.6) if x or z > 2
    )
    columns = group(drum(0.55, 14, WHITE).at(x, -5.2) for x in (-8.7, -3, 3, 8.7))
    bands = group(box(19.2, 11.6, 0.7, WHITE).at(z=z) for z in (6.8, 14))
    dome = lathe(
        [(4.4, 0), (4.7, 2), (3.4, 4.6), (0.8, 6.4), (0.2, 7.6)], Paint("gloss", "389890"), 20, 10
    ) + hoop(4.5, 0.35, BRASS, 20)
    awning = lathe([(3, 0), (2.2, 1.2), (0, 1.8)], Paint("matte", "a03878")).at(0, -5.2, 4.6) + box(
        2.8, 0.5, 4.6, LIT, 0
    ).at(y=-5)
    top = box(17.4, 9.6, 2.4, slate, 1).at(z=14.4) + dome.at(z=16.8) + ball(0.7, BRASS).at(z=24.6)
    return group(
        [box(18, 10, 14, blue), windows, columns, bands, awning, top, box(6.4, 3, 0.5, WHITE).at(y=-6.4)]
    )


def tower() -> Shape:
    courses = group(
        drum(6.4 - 0.2 * index, 2.3, STONE.tinted("b8b8d0").shaded(0.85 + 0.2 * (index % 2)), 14, 0.3)
        .turned(13 * index)
        .at(z=2.2 * index)
        for index in range(8)
    )
    profile = [(5.6, 0), (5.6, 3.6), *np.add(arc(5.6, 15, 90, 6), (0, 3.6))]
    ribs = tube(np.insert(np.array(profile), 1, 0, axis=1), 0.24, Paint("matte", "305058")).around(12)
    lantern = (
        lathe(profile, LIT, 12)
        + ribs
        + hoop(5.6, 0.26, BRASS, 12).at(z=3.6)
        + drum(7.2, 0.9, SNOW, 14, 0.3).at(z=-0.8)
    )
    telescope = lathe([(0.7, 0), (1, 9), (1.3, 9), (1.3, 11), (0, 10.6)], BRASS).turned(y=-52).at(0, -1, 3.6)
    openings = (
        box(2.6, 1, 4.2, Paint("matte", "64489c"), 0.45).at(y=-6.1)
        + _window(1.2, 2, LIT, TIMBER).at(0, -5.7, 7.4)
        + _window(1.2, 2, LIT, TIMBER).at(0, -5.2, 12.6)
    )
    return courses + openings + (lantern + telescope + props.star(1.7, LIT).at(z=10.8)).at(z=18.2)


def fir(code: str, snowy: bool = False) -> Shape:
    tiers = [tube([(0, 0, 0), (0, 0, 2)], 0.4, TIMBER)]
    for tier, radius in enumerate((2.8, 2.2, 1.5)):
        cone = np.array([(0, 0), (radius, 0), (radius * 0.95, 0.4), (radius * 0.4, 2), (0, 3.5)])
        cone[:, 1] += 1.2 + 2 * tier
        tiers.append(lathe(cone, Paint("matte", code), 10))
        if snowy:
            tiers.append(lathe(cone[2:] * (0.88, 1) + (0, 0.5), SNOW, 10))
    return group(tiers)


def round_tree(code: str, bark: Paint = TIMBER) -> Shape:
    puffs = ((0, 0, 6.2, 2.3), (-1.5, -0.4, 4.6, 1.8), (1.5, 0.1, 4.8, 1.9), (0.2, -1.3, 4.5, 1.5))
    crown = group(
        ball(size, Paint("matte", code, shade=0.5 + z / 10), 12).at(x, y, z) for x, y, z, size in puffs
    )
    return tube([(0, 0, 0), (0.2, 0, 4)], (0.5, 0.3), bark) + crown


def street_lamp() -> Shape:
    iron = Paint("matte", "283044")
    cap = lathe([(0.9, 6), (0, 6.8)], iron, 6)
    return lathe([(0.45, 0), (0.16, 1), (0.14, 4.8)], iron, 6) + lathe([(0.35, 4.7), (0.7, 6)], LIT, 6) + cap


def sailing_boat() -> Shape:
    sails = plaque([(0.2, 0), (3, 0), (0.2, 5.4)], 0.1, WHITE, 0.02) + plaque(
        [(-2.4, 0), (-0.2, 0), (-0.2, 4.4)], 0.1, Paint("matte", "f8d040"), 0.02
    )
    return (
        cushion(6, 2.2, 1.6, Paint("matte", "b86838"), 0.8)
        + tube([(0, 0, 0), (0, 0, 7)], 0.1, TIMBER)
        + sails.at(z=1.3)
    )


def beehive() -> Shape:
    straw = Paint("matte", "e8b040")
    return (props.hive(straw) + ball(0.65, straw).at(z=1.6)).scaled(1.3)
