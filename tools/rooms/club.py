"""The club room: a fire, green walls over oak, and snow falling outside. Bruno keeps his honey here."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.rooms import building, furniture, pictures, props, textures, trophies
from tools.rooms.building import Opening, framed, on_far, on_left, on_right, on_sides, oval_picture, wainscot
from tools.rooms.canvas import Canvas
from tools.rooms.design import CEILING, FAR, FLOOR, NEAR, SIDE, Design, Lamp, Part, table_light
from tools.rooms.shapes import Paint, Shape, ball, box, card, cushion, drum, group, lathe, tube

OAK = Paint("matte.wood", "8c6446", 16)
WALNUT = Paint("gloss.wood", "805038", 14)
BRASS = Paint("metal", "e0ac58")
IRON = Paint("gloss", "34302e")
STONE = Paint("matte.plaster", "a89888", 9)
CHINA, GLAZE = Paint("gloss", "f0e6d0"), Paint("gloss", "3c6c9c")
VELVET = Paint("cloth.weave", "9c3430", 6)
MUSTARD = Paint("cloth.weave", "c08c34", 6)
MOSS = Paint("cloth.weave", "4c7858", 6)
TARTAN = Paint("cloth.checks", tile=5)
BINDINGS = "b84438 487c5c c89c50 486c98 985838 d8c498 7c4058"

WINDOW = Opening(x=28, sill=-4.5, width=14, height=18)
HEARTH_X, MANTEL, DADO = -23.0, 3.6, -2.5
CLOCK_X = 13.2


def _winter_night() -> Image.Image:
    night = Canvas(512, (0.3, "6c94c8"), (0.6, "385c9c"), (1, "1c2c60"))
    random = np.random.default_rng(1)
    for x, y, size in random.uniform((0, 0.55, 0.002), (1, 1, 0.004), (40, 3)):
        night.oval(x, y, size * 1.3, size, "dce8ffc0")
    night.halo(0.3, 0.8, 0.34, "b8d4ff")
    night.oval(0.3, 0.8, 0.085, 0.066, "f4f2dc")
    night.hills([0.45, 0.52, 0.44, 0.5, 0.42], "5478b0")
    for x in np.linspace(0, 1, 17):
        night.fir(x, 0.34, random.uniform(0.08, 0.15), "34548c")
    night.hills([0.33, 0.37, 0.35, 0.31, 0.35], "94b4e0")
    night.rectangle(0.58, 0.22, 0.8, 0.3, "3c3858")
    night.polygon([(0.55, 0.29), (0.83, 0.29), (0.77, 0.36), (0.61, 0.36)], "d4e4fc")
    for x in (0.62, 0.72):
        night.halo(x + 0.02, 0.255, 0.06, "ffc060")
        night.rectangle(x, 0.24, x + 0.04, 0.275, "ffd078")
    night.hills([0.2, 0.17, 0.21, 0.23, 0.19], "b0c8ec")
    for x, y, height in ((0.16, 0.12, 0.42), (0.34, 0.17, 0.24), (0.93, 0.1, 0.38)):
        night.fir(x, y, height, "203c68", "90b0e0")
    return night.finished(0.012, 0.6)


def _fireplace() -> Shape:
    """Rough stones round an arch, on the origin of the floor."""
    random = np.random.default_rng(4)

    def stone(width: float, depth: float, height: float) -> Shape:
        paint = STONE.tinted(random.choice(["a89888", "988c84", "b09880", "8c8078"]))
        return box(width - 0.1, depth + random.uniform(0, 0.5), height - 0.1, paint, 0.45).turned(
            *random.normal(0, 1.1, 3)
        )

    parts = [stone(5.7, 9.5, 1.6).at(x, -4.7) for x in (-8.55, -2.85, 2.85, 8.55)]
    for course, z in enumerate(np.arange(1.5, 16, 2.5)):
        inner = 7.2 if z < 11 else 5.6 if z < 13 else 0
        joints = np.linspace(inner, 10.8, 4 if not inner else 2 + course % 2)
        for a, b in pairwise(joints):
            parts += [stone(b - a, 5, 2.5).at(side * (a + b) / 2, -2.6, z) for side in (-1, 1)]
    for angle in np.linspace(-72, 72, 9):
        keystone = 0.7 * (angle == 0)
        parts.append(stone(2.6, 5.6 + keystone, 2.6 + keystone).at(z=7.1).turned(y=angle).at(0, -2.9, 6))
    soot = Paint("matte.plaster", "8c5038", 6)
    bricks = [
        box(2.9, 0.8, 1.3, soot.shaded(random.uniform(0.5, 1.1) * (1.1 - row / 10)), 0.15).at(
            x + row % 2 * 1.5, -0.4, 1.6 + row * 1.4
        )
        for row in range(9)
        for x in np.arange(-8, 8, 3)
    ]
    parts += [*bricks, card(20, 17, soot.shaded(0.2)).at(0, -0.2, 8.5)]
    parts.append(box(24, 7.2, 1.7, OAK, 0.4).at(0, -3.6, MANTEL - FLOOR - 1.7))
    parts.append(
        box(19.5, 3.4, CEILING - MANTEL, Paint("matte.plaster", "c8b490", 14), 0.5).at(
            0, -1.5, MANTEL - FLOOR
        )
    )
    return group(parts) + _grate().scaled(1.25).at(0, -4.4, 1.5)


def _grate() -> Shape:
    random = np.random.default_rng(2)
    char, ember = Paint("matte.wood", "38241c", 4), Paint("glow.lamp", "e06018")
    coals = [
        ball(size, ember.tinted(random.choice(["f07820", "c83c10", "ffb040", "70200c"])), 5).at(x, y, 0.25)
        for x, y, size in random.uniform((-3.6, -2.2, 0.3), (3.6, 0.6, 0.6), (34, 3))
    ]
    logs = [
        props.log(7, 0.8, char, ember).turned(turn, tilt).at(x, y, z)
        for turn, tilt, x, y, z in ((86, 0, 0, -1.1, 1.2), (60, 18, -0.7, 0.4, 2.1), (-58, 20, 0.9, 0.6, 2.2))
    ]
    dog = tube([(0, 0, 0), (0, 0, 2.6)], 0.24, IRON) + ball(0.5, BRASS, 8).at(z=2.9)
    return (
        group(coals + logs) + dog.at(4, -2.6).mirrored() + tube([(-4, -2.6, 0.9), (4, -2.6, 0.9)], 0.16, IRON)
    )


def _honey_pot() -> Shape:
    clay = Paint("gloss", "e09c2c")
    dipper = tube([(0.1, 0, 1.3), (0.75, 0, 3)], 0.09, OAK.tinted("e0b880")) + ball(
        0.2, OAK.tinted("e0b880"), 6
    ).at(0.75, 0, 3)
    return props.hive(clay) + drum(0.7, 1.6, Paint("gloss", "984c08")) + dipper


def _tea_table() -> Shape:
    biscuit = drum(0.62, 0.24, Paint("matte.plaster", "d8a058", 3), 10)
    biscuits = props.plate(1.7, CHINA, GLAZE) + group(
        biscuit.turned(x=tilt).at(x, y, z)
        for x, y, z, tilt in ((-0.6, 0, 0.15, 0), (0.6, -0.3, 0.15, 0), (0.1, 0.4, 0.4, 14))
    )
    spread = group(
        [
            lathe([(4.2, 0), (4.1, 0.06), (0, 0.06)], Paint("cloth.weave", "e0d4b8", 4), 20),
            props.teapot(GLAZE, CHINA).at(1.2, 1.6),
            _honey_pot().scaled(1.15).at(-2.7, 0.3),
            props.teacup(CHINA, GLAZE, "8c4410").at(-0.8, -2.6),
            biscuits.at(2.4, -1.9),
        ]
    )
    return furniture.side_table(5.2, 8, WALNUT, WALNUT) + spread.at(z=8)


def _bookcase(width: float, levels: list[float], seed: int) -> Shape:
    ornaments = [
        props.jar("d8901c", TARTAN),
        props.vase(3.8, GLAZE),
        props.book_pile("b84438 c89c50 487c5c", 3.2),
    ]
    case = furniture.shelves(width, levels, 4, OAK)
    for index, (z, above) in enumerate(pairwise(levels)):
        gap, left = 3.6 * ((index + seed) % 3 != 0), (index + seed) % 2
        case += props.book_row(width - 1 - gap, above - z - 1.1, BINDINGS, seed * 9 + index).at(
            0.5 - width / 2 + gap * left, -3.5, z
        )
        if gap:
            case += ornaments[(index + 2 * seed) % 3].at((width / 2 - 2.3) * (1 - 2 * left), -2.2, z)
    return case.at(z=FLOOR)


def _far_wall() -> Shape:
    tall = [1.4, 7.2, 13, 18.8, 24.6, 30.4]
    mantelpiece = group(
        [
            props.candlestick(BRASS).at(-10.4, -5.4),
            props.candlestick(BRASS, 1.7).at(-8, -5.8),
            props.jug(3.4, CHINA).at(10.6, -4.4),
            *(
                props.jar("d8901c", TARTAN).scaled(size).at(x, -5.4)
                for x, size in ((-3.4, 1), (-1.1, 0.8), (0.8, 0.65))
            ),
            framed(13, 9, "matte.landscape", BRASS, 1.2).at(0, -3.2, 8.4),
        ]
    )
    bench = furniture.chest(15, 6, OAK, OAK, BRASS, 3, 1) + cushion(15, 6, 1.6, MOSS, 0.35).at(0, -3.3, 6.6)
    bench += cushion(4.6, 1.8, 4.2, MUSTARD, 0.55).turned(-20, -20, 8).at(4, -4, 9)
    return group(
        [
            wainscot(-SIDE, HEARTH_X - 10, DADO, OAK),
            wainscot(HEARTH_X + 10, WINDOW.left - 1, DADO, OAK),
            wainscot(WINDOW.left - 1, WINDOW.right + 1, WINDOW.sill - 0.9, OAK),
            wainscot(WINDOW.right + 1, SIDE, DADO, OAK),
            _fireplace().at(HEARTH_X, 0, FLOOR),
            mantelpiece.at(HEARTH_X, 0, MANTEL),
            _bookcase(11, tall, 1).at(-41.5, -0.6),
            _bookcase(17, [1.4, 6.8, 12.4], 2).at(-1, -0.6),
            props.globe(BRASS, WALNUT).at(5, -3, -1.6),
            furniture.table_lamp(Paint("gloss", "b85838"), "ffd490").at(-6.4, -3.3, -1.6),
            props.book_pile("486c98 c89c50 985838").at(-0.6, -3, -1.6),
            oval_picture(4.4, 5.6, "matte.ancestor", BRASS).at(-5, 0, 15),
            framed(5, 6.4, "matte.pressed", WALNUT, -2).at(3.4, 0, 16.5),
            furniture.longcase_clock(WALNUT, BRASS).at(CLOCK_X, -0.8, FLOOR),
            building.window(WINDOW, OAK.tinted("c8b494"), Paint("glow.view", tile=0)),
            building.drapes(WINDOW, VELVET, BRASS, -6.5, 5),
            bench.at(WINDOW.x, -0.8, FLOOR),
            props.potted_plant(2.4, 13, Paint("matte.plaster", "b86844"), 1).at(42.5, -6, FLOOR),
            oval_picture(4.4, 5.6, "matte.ancestor", BRASS).at(43.5, 0, 8),
        ]
    )


def _side_walls() -> Shape:
    sideboard = furniture.chest(20, 12, WALNUT, WALNUT, BRASS).at(z=FLOOR)
    sideboard += (
        furniture.table_lamp(GLAZE, "ffd490").at(-6, -3.5)
        + props.jug(4.4, CHINA).at(6, -3)
        + props.book_pile("b84438 d8c498").at(1, -3.5)
    ).at(z=-2)
    left = _bookcase(14, [1.4, 7.2, 13, 18.8, 24.6], 3).at(4, -0.6) + framed(7, 9, "matte.pressed", BRASS).at(
        22, 0, 9
    )
    right = (
        sideboard.at(-17, -0.8)
        + framed(13, 9, "matte.landscape", BRASS).at(-16, 0, 10)
        + building.door(OAK, BRASS).at(10)
    )
    return on_sides(wainscot(NEAR, FAR, DADO, OAK, 9)) + on_left(left) + on_right(right)


def _on_the_floor() -> Shape:
    needles = tube([(0.4, 0, 3), (-1.5, 0.5, 7)], 0.09, BRASS) + tube(
        [(0.8, 0, 3), (1.9, 0.8, 6.8)], 0.09, BRASS
    )
    wool = group(
        props.yarn(size, code).at(x, y, 1.7)
        for x, y, size, code in (
            (-1.2, -0.5, 1.3, "c83c30"),
            (1.2, -0.6, 1.2, "e8d8b0"),
            (0.1, 1.2, 1.4, "d8a030"),
        )
    )
    strand = tube(
        [
            (-2, -1, 3.4),
            (-3.5, -1.6, 2.4),
            (-4, -2.4, 0.4),
            (-2.6, -4.6, 0.35),
            (-5, -5.4, 0.35),
            (-5.6, -7, 0.5),
        ],
        0.09,
        VELVET,
        4,
        18,
    )
    knitting = props.basket(3, 3) + wool + needles + strand + props.yarn(1.05, "c83c30").at(-5.6, -7.4, 0.2)
    return group(
        [
            furniture.round_rug(26).scaled(1.4, 1.02, 1).at(y=4),
            furniture.armchair(MOSS, WALNUT, TARTAN).turned(58).at(-37, 17),
            furniture.footstool(3.1, MUSTARD, WALNUT).at(-27.5, 10.5),
            props.slippers(TARTAN, Paint("cloth.weave", "e8d8b8", 3)).turned(30).at(-28.5, 23, 0.1),
            furniture.floor_lamp(21, BRASS, "ffcc84").at(-43, 27),
            props.log_basket(Paint("matte.wood", "6c5038", 4)).at(-9.5, 28.5),
            _tea_table().at(20.5, 18),
            furniture.armchair(MUSTARD, WALNUT, VELVET).turned(-62).at(34, 14),
            knitting.at(29, 1),
            props.book_pile("486c98 b84438 d8c498 487c5c", 5.4).at(-30, 1),
        ]
    ).at(z=FLOOR)


def design() -> Design:
    still = group(
        [
            building.shell(
                Paint("matte.wallpaper", tile=7),
                Paint("matte.boards", "8c6040", 30),
                Paint("matte.plaster", "b8a484"),
                [WINDOW],
            ),
            building.beams(OAK),
            building.all_round(22, 1, 0.6, OAK),
            on_far(_far_wall()),
            _side_walls(),
            _on_the_floor(),
            furniture.round_table(Paint("matte.table", "96623c", 24), WALNUT, BRASS),
        ]
    )
    lamps = [
        table_light("ffe6c4", 0.95),
        Lamp((0, 4, 17), "ffe4c4", 0.42, 34, 6),
        Lamp((HEARTH_X, FAR - 5.2, -7.6), "ff9848", 2.2, 6, 1.6),
        Lamp((HEARTH_X, FAR - 9, -6.5), "ff9848", 2.4, 12, 2, (-12, 5, -14), 170),
        Lamp((-43, 27, 7.5), "ffc888", 0.9, 9, 1.2),
        Lamp((-7.4, FAR - 3.6, 4.4), "ffc888", 0.8, 7, 0.9),
        Lamp((SIDE - 4.3, 23, 4), "ffc888", 0.9, 8, 0.9),
        Lamp((HEARTH_X - 9.2, FAR - 6, 9.4), "ffb868", 0.7, 5, 0.6),
        Lamp((WINDOW.x + 8, FAR + 22, 26), "88b0ff", 1.5, 50, 2, (22, 22, -12), 50),
        Lamp((WINDOW.x, FAR - 4, 4), "88b0ff", 0.6, 11, 2),
    ]
    wood = textures.wood()
    return Design(
        still=still,
        chair=furniture.rival_chair(WALNUT, MOSS, furniture.padded_back(WALNUT, MOSS)),
        moving={"pendulum": Part(furniture.pendulum(9, BRASS), (CLOCK_X, FAR - 3.6, FLOOR + 18))},
        drink=props.teacup(CHINA, GLAZE, "8c4410", 18).scaled(0.85).turned(200),
        trophy=Part(trophies.honey_cup(), (HEARTH_X + 7, FAR - 5.3, MANTEL)),
        lamps=lamps,
        ambient=("b0b8e0", 0.17),
        textures={
            "matte.wood": wood,
            "gloss.wood": wood,
            "matte.boards": textures.boards(512, 8, 0.09),
            "matte.table": textures.boards(1024, 7, 0.1, 0.4, ends=False),
            "matte.plaster": textures.plaster(),
            "cloth.weave": textures.weave(),
            "cloth.checks": textures.checks("b03830", "284838", "e8c870"),
            "cloth.rug": pictures.round_rug("7c3834", "344458", "a89878", "9c7448"),
            "matte.wallpaper": pictures.sprigs("3c5c4c", "50745c", "98945c"),
            "matte.spine": pictures.spine(),
            "matte.dial": pictures.dial(),
            "matte.landscape": pictures.landscape(),
            "matte.ancestor": pictures.silhouette("bear", "dcc8a0"),
            "matte.pressed": pictures.pressed_flower("c86858"),
            "glow.view": _winter_night(),
        },
    )
