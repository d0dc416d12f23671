"""The midnight salon: blue, brass and marble, with rain on a tall window. Vera plays her records here."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.rooms import building, furniture, pictures, props, textures, trophies
from tools.rooms.building import Opening, on_far, on_left, on_right, on_sides, oval_picture, wainscot
from tools.rooms.canvas import Canvas
from tools.rooms.design import CEILING, FAR, FLOOR, NEAR, SIDE, Design, Lamp, Part, table_light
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

LACQUER = Paint("matte.plaster", "405680", 14)
ROSEWOOD = Paint("gloss.wood", "743c2c", 12)
EBONY = Paint("gloss", "2c2c3c")
BRASS = Paint("metal", "e8b860")
MARBLE = Paint("gloss.marble", "f0e8dc", 12)
PLUM = Paint("cloth.weave", "843464", 5)
TEAL = Paint("cloth.weave", "2c7c7c", 5)
GOLD_SILK = Paint("cloth.weave", "d8a850", 5)
PEARL = Paint("gloss", "f4ece0")
CRYSTAL = Paint("gloss", "b8d0dc")

WINDOW = Opening(x=-24, sill=-8, width=17, height=28)
DADO = -5.0
GRAMOPHONE = (23.0, 31.5, -4.0)
CANDELABRUM = (-23.5, 17.5, -7.0)
PLINTH = (-13.5, 29.5, -3.5)


def _rooftops() -> Image.Image:
    night = Canvas(512, (0.15, "8c8cc0"), (0.45, "4c6cb0"), (1, "1c285c"))
    random = np.random.default_rng(5)
    night.halo(0.66, 0.6, 0.42, "c8dcff")
    night.oval(0.66, 0.6, 0.14, 0.085, "f0f0e4")
    for x, y, size in ((0.62, 0.62, 0.03), (0.71, 0.58, 0.022), (0.69, 0.64, 0.014)):
        night.oval(x, y, size, size * 0.6, "d4d8d8")
    for x, y, width in (
        (0.2, 0.68, 0.3),
        (0.4, 0.54, 0.26),
        (0.95, 0.7, 0.24),
        (0.5, 0.85, 0.36),
        (0.9, 0.49, 0.2),
    ):
        for dx, dy, size in random.uniform((-0.7, 0, 0.35), (0.7, 0.025, 0.6), (6, 3)):
            night.oval(x + dx * width, y + dy, width * size, 0.02, "5068a490")
    night.oval(0.24, 0.37, 0.1, 0.075, "485894")
    night.polygon([(0.225, 0.43), (0.255, 0.43), (0.24, 0.52)], "485894")
    for eaves, code in ((0.32, "485894"), (0.22, "303c74"), (0.1, "1c2450")):
        edges = np.cumsum(random.uniform(0.12, 0.24, 9)) - 0.25
        for left, right in pairwise(edges):
            top = eaves + random.uniform(-0.03, 0.05)
            night.polygon(
                [
                    (left, 0),
                    (right, 0),
                    (right, top),
                    (right - 0.03, top + 0.03),
                    (left + 0.03, top + 0.03),
                    (left, top),
                ],
                code,
            )
            night.rectangle(left + 0.04, top, left + 0.06, top + 0.052, code)
            for x in np.arange(left + 0.025, right - 0.03, 0.045):
                for y in (top - 0.035, top - 0.075):
                    if random.random() < 0.4:
                        night.rectangle(x, y, x + 0.02, y + 0.022, "ffcc78")
    return night.finished(0.012, 0.9)


def _floor_tiles() -> Image.Image:
    x, y = np.meshgrid(*[np.arange(512) / 256] * 2)
    is_pale = ((x + y) // 1 + (x - y) // 1) % 2 == 0
    pale, dark = textures.marble("70788c", "8c909c", "585e74"), textures.marble("283454", "34446c", "6878a0")
    return Image.composite(pale, dark, Image.fromarray(is_pale))


def _swags(width: float, count: int, cloth: Paint) -> Shape:
    across, down = np.meshgrid(np.linspace(-1, 1, 9), np.linspace(1, 0, 10))
    sag = 1 - across**2
    points = np.stack(
        [
            across * width / count / 2,
            -sag * (0.6 + 0.35 * np.cos(down * 3 * np.pi * 2)),
            -down * (1.2 + 3 * sag),
        ],
        axis=-1,
    )
    return group(sheet(points, cloth).at(width * ((index + 0.5) / count - 0.5)) for index in range(count))


def _pilaster() -> Shape:
    height = CEILING - FLOOR
    reeds = group(tube([(x, -1.2, 10), (x, -1.2, height - 7)], 0.16, BRASS, 4) for x in (-0.8, 0, 0.8))
    blocks = (
        box(4, 3.4, 9.2, LACQUER, 0.3)
        + box(4.4, 3.8, 0.6, BRASS).at(z=9)
        + box(4.4, 3.8, 1.2, BRASS).at(z=height - 7)
    )
    return (box(3.2, 2.4, height, LACQUER.shaded(1.2)) + reeds + blocks).at(z=FLOOR)


def _sconce() -> Shape:
    """A shell of frosted glass. Its bulb is at (0, -1, 1.5) from its foot."""
    petal = ball(1, Paint("glow.lamp", "ffd8a0"), 8).scaled(0.55, 0.4, 1.8).at(z=1.9)
    lit = petal.coloured(lambda points: (1.05 - points[..., 2:] / 5.2) ** np.array([1, 1.3, 1.8]))
    fan = group(lit.turned(y=angle).at(y=-1.9 + abs(angle) / 70) for angle in (-50, -25, 0, 25, 50))
    return fan + lathe([(0, -1.6), (0.3, -0.6), (0.9, 0.3), (0, 0.6)], BRASS, 8).at(y=-1.5)


def _sunburst() -> Shape:
    rays = group(
        plaque(
            [(-0.35, 3.2), (0.35, 3.2), (0.4, 4.2), (0, 7.2 - index % 2 * 1.6), (-0.4, 4.2)], 0.35, BRASS, 0.3
        ).turned(y=index * 15)
        for index in range(24)
    )
    glass = lathe([(3.2, 0), (2.2, 0.5), (1, 0.75), (0, 0.8)], Paint("metal", "8ca4d0"), 20)
    return rays + (glass + hoop(3.3, 0.4, BRASS, 20)).turned(x=90).at(y=-0.4)


def _gramophone() -> Shape:
    """Its record lies at z = 2.75."""
    case = (
        box(6.4, 6, 2.1, ROSEWOOD.shaded(1.5), 0.25).at(z=0.3)
        + box(7, 6.6, 0.4, ROSEWOOD)
        + drum(2.6, 0.3, TEAL, 16).at(z=2.4)
    )
    flare = [(0.45, 0), (0.65, 1.6), (1.2, 3.4), (2.3, 4.8), (4, 5.7)]

    def fluted(points: np.ndarray) -> np.ndarray:
        return (1 - 0.3 * (np.arange(points.shape[1]) % 2))[None, :, None]

    bell = lathe(flare, BRASS, 24, 7) + lathe(
        [(radius - 0.08, z + 0.03) for radius, z in flare[::-1]], BRASS, 24, 7
    )
    horn = (bell.coloured(fluted) + hoop(4, 0.14, BRASS, 24).at(z=5.7)).turned(-48, 66).at(2, 2, 7)
    neck = tube([(2.7, 2.5, 2), (3.2, 3, 4.4), (2.9, 2.8, 6.3), (1.9, 1.9, 7.05)], (0.3, 0.48), BRASS, 8, 8)
    arm = tube([(2.7, 2.4, 3.5), (2.2, 0, 3.6), (1.2, -1.2, 3.3)], 0.16, BRASS, 5, 5) + ball(
        0.42, BRASS, 8
    ).at(1.2, -1.2, 3.3)
    crank = tube([(-3.2, 0, 1.4), (-4.2, 0, 1.4), (-4.3, -0.8, 0.6), (-5.2, -0.8, 0.6)], 0.13, BRASS, 5)
    return case + horn + neck + arm + crank


def _record() -> Shape:
    return (
        drum(2.4, 0.1, EBONY, 20)
        + drum(0.9, 0.14, Paint("matte", "c83c38"))
        + box(0.9, 0.35, 0.18, props.PAPER, 0).at(y=0.45)
    )


def _candelabrum() -> Shape:
    """Its wicks are at (0, 0, 7.6) and (2.1 to either side, 0, 6.4)."""
    socket = lathe([(0.15, -0.3), (0.6, 0), (0.3, 0.1), (0.4, 0.5)], BRASS, 8) + props.candle(2.2).at(z=0.4)
    arm = tube([(0, 0, 3), (0.8, 0, 2.3), (1.8, 0, 2.5), (2.1, 0, 3.7)], 0.14, BRASS, 5, 8) + socket.at(
        2.1, 0, 3.8
    )
    stem = lathe(
        [
            (1.3, 0),
            (1.1, 0.3),
            (0.3, 0.7),
            (0.2, 1.4),
            (0.5, 1.9),
            (0.2, 2.4),
            (0.35, 3),
            (0.18, 3.6),
            (0.18, 4.8),
        ],
        BRASS,
        10,
    )
    return stem + arm.mirrored() + socket.at(z=5)


def _coupe(sides: int = 10) -> Shape:
    glass = lathe([(0.65, 0), (0.6, 0.06), (0.1, 0.18), (0.07, 1.1), (0.2, 1.25)], CRYSTAL, sides)
    drink = Paint("gloss", "f0c878")
    rim = lathe([(0.92, 1.75), (0.95, 2), (0.9, 2), (0.88, 1.8)], CRYSTAL, sides)
    return (
        glass
        + lathe([(0.2, 1.25), (0.7, 1.42), (0.92, 1.75)], drink, sides)
        + rim
        + lathe([(0.88, 1.8), (0, 1.8)], drink, sides)
    )


def _pearls(count: int, size: float) -> Shape:
    loop = arc(1, 0, 360, count + 1)[:-1]
    return group(
        ball(size, PEARL, 6).at(x * count * size * 0.4, y * count * size * (0.2 + 0.08 * x), size)
        for x, y in loop
    )


def _palm(seed: int) -> Shape:
    random, green = np.random.default_rng(seed), Paint("matte", "3c8064")
    fronds = []
    for index in range(7):
        height, reach = random.uniform(8, 16), random.uniform(2, 4.5)
        stalk = tube([(0, 0, 0), (0, -reach * 0.3, height * 0.6), (0, -reach, height)], 0.13, green, 4, 4)
        fan = group(
            props.blade(6, 0.95, 50, green.shaded(random.uniform(0.7, 1.3))).turned(y=angle)
            for angle in range(-75, 76, 25)
        )
        fronds.append((stalk + fan.turned(x=25).at(0, -reach, height)).turned(index * 137.5))
    return props.flower_pot(2.6, BRASS) + group(fronds).at(z=3.6)


def _chaise() -> Shape:
    roll = cushion(4, 9.4, 4, TEAL, 0.7)
    back = group(
        cushion(3.2, 2, height, TEAL.shaded(1.1), 0.7).turned(x=-8, y=lean).at(x, 4, 4.5 + height / 2)
        for x, height, lean in ((-7.6, 8.6, -12), (-4.8, 9.6, -5), (-2, 9, 2), (0.8, 7.6, 9), (3.4, 5.6, 16))
    )
    return group(
        [
            furniture.four_legs(16, 6.5, 2.6, 0.6, BRASS),
            box(19, 8.6, 0.7, BRASS, 0.3).at(z=2.5),
            cushion(19.6, 9, 3.2, TEAL, 0.3).at(z=4.5),
            cushion(2.6, 9, 5, TEAL).turned(y=-14).at(-8.8, 0, 7) + roll.at(-9.8, 0, 9.4),
            back,
            cushion(5, 1.9, 4.6, GOLD_SILK, 0.55).turned(35, -25).at(-5.6, 0.8, 7.8),
            _pearls(18, 0.3).turned(20).at(3, -1.4, 6.05),
        ]
    )


def _piano() -> Shape:
    """An upright, with its back at y = 0."""
    keys = box(17, 2.4, 0.4, PEARL, 0.08).at(0, -6.4, 10.3)
    keys += group(
        box(0.36, 1.4, 0.3, EBONY, 0).at(-7.8 + 0.68 * key, -5.9, 10.7)
        for key in range(24)
        if key % 7 not in (2, 6)
    )
    score = box(2.6, 0.1, 3.4, props.PAPER, 0).turned(8, -12).at(1.32, -5.5, 12.2).mirrored()
    return group(
        [
            box(19, 5, 17, EBONY, 0.4).at(y=-2.5),
            box(20, 5.8, 0.7, EBONY, 0.3).at(0, -2.7, 17),
            box(19, 3.4, 1.4, EBONY, 0.3).at(0, -6.2, 9),
            box(17, 0.3, 0.2, BRASS, 0).at(0, -5.1, 16),
            furniture.turned_leg(9, 0.7, BRASS).at(8.4, -6.8).mirrored(),
            keys + score,
            props.bouquet(props.vase(3.6, PEARL), 3.4, "c82c48 e06078", 9, 2).at(5.5, -2.8, 17.7),
            furniture.footstool(3, PLUM, BRASS).scaled(1, 1, 1.4).at(y=-11.5),
        ]
    )


def _far_wall() -> Shape:
    console = furniture.chest(15, 11, LACQUER.shaded(0.6), MARBLE, BRASS, 3, 1).at(z=FLOOR)
    bottles = group(
        props.bottle(height, code, BRASS).at(x, y)
        for x, y, height, code in (
            (-5.4, -2.5, 5.4, "2c7050"),
            (-3.4, -3.8, 4.2, "c07828"),
            (-1.4, -2.4, 4.8, "802844"),
        )
    )
    console += (bottles + props.bouquet(props.vase(4.2, BRASS), 4, "f0e4d8 e8b8c0", 9, 1).at(4.4, -3)).at(
        z=-3
    )
    valance = _swags(WINDOW.width + 7, 3, PLUM).at(WINDOW.x, -4.3, WINDOW.top + 2.6)
    return group(
        [
            wainscot(-SIDE, WINDOW.left - 1, DADO, LACQUER),
            wainscot(WINDOW.left - 1, WINDOW.right + 1, WINDOW.sill - 0.9, LACQUER),
            wainscot(WINDOW.right + 1, SIDE, DADO, LACQUER),
            building.rail(WINDOW.right + 1, SIDE, DADO + 0.2, 0.4, 0.6, BRASS),
            building.window(WINDOW, LACQUER.tinted("8494b8"), Paint("glow.view", tile=0), 3, 5, 0.32),
            building.drapes(WINDOW, PLUM, BRASS, FLOOR + 0.3) + valance,
            *((_pilaster() + _sconce().at(0, -0.4, 5.5)).at(x) for x in (-41, 12.5, 35)),
            console.at(-0.5, -0.8),
            _sunburst().at(-0.5, 0, 17.5),
            oval_picture(8, 10.5, "matte.ancestor", BRASS).at(24, 0, 15.5),
        ]
    )


def _side_walls() -> Shape:
    fittings = group((_pilaster() + _sconce().at(0, -0.4, 5.5)).at(x) for x in (-22, 8))
    portrait = oval_picture(8, 10.5, "matte.ancestor", BRASS)
    right = (
        _piano().at(-21, -0.9, FLOOR)
        + building.door(LACQUER, BRASS).at(7)
        + _sunburst().scaled(0.8).at(-21, 0, 15)
    )
    return (
        on_sides(wainscot(NEAR, FAR, DADO, LACQUER, 9) + fittings)
        + on_left(portrait.at(22, 0, 9) + portrait.at(-7, 0, 9))
        + on_right(right)
    )


def _on_the_floor() -> Shape:
    bucket = lathe([(1.1, 0), (1.5, 2.6), (1.65, 2.7), (1.4, 2.7), (0, 2)], BRASS) + props.bottle(
        5.2, "1c5038", BRASS
    ).turned(y=14).at(z=0.3)
    drinks = furniture.side_table(4.4, 7, MARBLE, BRASS) + (
        bucket.at(1.2, 1.4) + _coupe().at(-2.2, -0.4) + _coupe().at(0.4, -2.4)
    ).at(z=7)
    sleeves = group(
        box(5, 0.25, 5, Paint("matte", code), 0).turned(turn, -14).at(x, y)
        for x, y, turn, code in ((0, 0, 0, "c8a860"), (0.8, -0.6, 6, "a83c48"), (1.9, -1.2, -5, "d8d0b8"))
    )
    return group(
        [
            _chaise().turned(66).at(-35.5, 8),
            _palm(1).at(-41.5, 29.5),
            _palm(2).scaled(0.85).at(41.5, 32),
            furniture.side_table(3.8, CANDELABRUM[2] - FLOOR, MARBLE, BRASS).at(*CANDELABRUM[:2]),
            furniture.chest(10, GRAMOPHONE[2] - FLOOR, ROSEWOOD, MARBLE, BRASS, 2, 1).at(
                GRAMOPHONE[0], GRAMOPHONE[1] + 3
            ),
            furniture.column(PLINTH[2] - FLOOR, MARBLE, BRASS).at(*PLINTH[:2]),
            sleeves.turned(-15).at(31.5, 32),
            drinks.at(22, 15),
            furniture.armchair(PLUM, BRASS, GOLD_SILK, 10, wings=False).turned(-75).at(33, 3),
        ]
    ).at(z=FLOOR)


def design() -> Design:
    x, y, z = GRAMOPHONE
    still = group(
        [
            building.shell(
                Paint("matte.wallpaper", tile=8), Paint("gloss.tiles", tile=16), LACQUER, [WINDOW]
            ),
            building.all_round(CEILING - 3, 3, 2.4, LACQUER.shaded(1.3)),
            building.all_round(CEILING - 3.8, 0.6, 0.6, BRASS),
            on_far(_far_wall()),
            _side_walls(),
            _on_the_floor(),
            _gramophone().at(*GRAMOPHONE),
            _candelabrum().turned(25).at(*CANDELABRUM),
            furniture.round_table(Paint("gloss.table", tile=24), EBONY, BRASS),
        ]
    )
    sconces = [(each, FAR - 2.6) for each in (-41, 12.5, 35)] + [(each * (SIDE - 2.6), 8) for each in (-1, 1)]
    lamps = [
        table_light("ffe8c8", 1.05),
        Lamp((0, 4, 18), "dcd8f0", 0.46, 34, 6),
        *(Lamp((*place, 8), "ffc078", 1.1, 6, 0.7) for place in sconces),
        Lamp((*CANDELABRUM[:2], CANDELABRUM[2] + 8.8), "ffb060", 0.6, 9, 0.6),
        Lamp((14, 14, 20), "ffd098", 0.8, 28, 2, (x, y, z + 4), 55),
        Lamp((0, 22, 24), "e8b8e0", 0.7, 24, 2, (0, FAR, 8), 75),
        Lamp((WINDOW.x + 12, FAR + 40, 44), "90b8ff", 2.2, 75, 1, (WINDOW.x, FAR, 6), 40),
        Lamp((WINDOW.x, FAR - 3, 6), "88b0ff", 0.6, 13, 2),
    ]
    return Design(
        still=still,
        chair=furniture.rival_chair(BRASS, PLUM, furniture.oval_back(BRASS, PLUM)),
        moving={"record": Part(_record(), (x, y, z + 2.72))},
        drink=_coupe(18),
        trophy=Part(trophies.crescent(), PLINTH),
        lamps=lamps,
        ambient=("a0ace4", 0.18),
        textures={
            "gloss.wood": textures.wood(),
            "gloss.marble": textures.marble("d8d4d0", "f0ece4", "8c8890", 256),
            "gloss.table": textures.marble("24302e", "3c4c48", "98948a", 1024),
            "gloss.tiles": _floor_tiles(),
            "matte.plaster": textures.plaster(),
            "cloth.weave": textures.weave(),
            "matte.wallpaper": textures.fans("2c3c64", "8c8468"),
            "matte.ancestor": pictures.silhouette("fox", "c8a888"),
            "glow.view": _rooftops(),
        },
    )
