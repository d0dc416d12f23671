"""The observatory: Vera's glass tower under the northern lights, where the Tour ends."""

from dataclasses import replace

import numpy as np
from PIL import Image

from tools.rooms import building, furniture, pictures, props, textures, trophies
from tools.rooms.canvas import Canvas
from tools.rooms.design import FLOOR, Design, Lamp, Part, table_light
from tools.rooms.shapes import Paint, Shape, arc, ball, box, cushion, drum, group, hoop, lathe, tube, upright

WALNUT = Paint("gloss.wood", "8c5838", 14)
PANELS = Paint("matte.wood", "94684c", 16)
IRON = Paint("matte", "48686c")
BRASS = Paint("metal", "e8b860")
VIOLET = Paint("cloth.weave", "645090", 5)
FLEECE = Paint("cloth.weave", "e8dcc8", 3)
AMBER = Paint("cloth.weave", "d88c40", 5)
CHINA = Paint("gloss", "f0e8d8")

SIDES, WALL, SILL, EAVES = 12, 41.0, -6.5, 20.0
BAY = 2 * WALL * np.tan(np.pi / SIDES)
SKY = 58.0
ORRERY = (-25.0, 21.0, -6.0)
PLINTH = (-14.0, 30.5, -3.5)
LANTERNS = [(20.5, 15.5, -7.0), (10.5, 37.0, 7.0), (-28.0, 28.0, 6.0)]


def _sky() -> Shape:
    """The picture goes four times round, mirrored each time so that its edges meet."""
    profile = [(0, 62), (0.6 * SKY, 54), (SKY, 36), (SKY, 5), (SKY, -28)]
    (dome,) = lathe(profile, Paint("glow.view", tile=0), 32).turned(180).patches
    across = np.abs((np.linspace(0.5, 4.5, 33) + 1) % 2 - 1)
    uvs = np.stack(np.meshgrid(0.002 + 0.996 * across, (0.995, 0.96, 0.92, 0.52, 0.01)), axis=-1)
    return Shape((replace(dome, uvs=uvs),))


def _orrery() -> Shape:
    """What stays still of it."""
    sun = ball(1.25, Paint("glow.lamp", "ffc060"), 14).at(z=6)
    return drum(3.2, 0.9, WALNUT, 16) + hoop(3.2, 0.18, BRASS).at(z=0.9) + drum(0.28, 5, BRASS, 8) + sun


def _planets() -> Shape:
    arms = []
    for index, (reach, size, code) in enumerate(
        ((2.2, 0.42, "d8a078"), (3.4, 0.66, "58a8d8"), (4.6, 0.55, "d86040"), (6, 0.9, "e8cc90"))
    ):
        low = 3.2 - 0.6 * index
        arm = tube(
            [(0, 0, low), (reach - 0.4, 0, low), (reach, 0, low + 0.4), (reach, 0, 5.6)], 0.11, BRASS, 5
        )
        planet = ball(size, Paint("gloss", code)) + (
            hoop(1.45, 0.11, BRASS).turned(x=22) if size > 0.8 else Shape()
        )
        arms.append(
            (arm + drum(1 + 0.3 * index, 0.25, BRASS).at(z=low - 0.1) + planet.at(reach, 0, 6)).turned(
                115 * index
            )
        )
    return group(arms)


def _telescope() -> Shape:
    barrel = lathe([(0, -10.6), (0.5, -10.5), (0.5, -8.5), (0.95, -8.4), (0.95, -6), (1.7, -5.6)], BRASS, 14)
    barrel += lathe([(1.7, -5.6), (1.9, 0), (2.1, 6)], Paint("gloss", "e8e0d0"), 14)
    barrel += lathe([(2.1, 6), (2.45, 6.1), (2.55, 9.6), (2.3, 9.6), (0, 8.6)], BRASS, 14)
    barrel += group(
        hoop(radius, 0.24, BRASS).at(z=z) for radius, z in ((1.75, -5.5), (1.9, -1.2), (1.97, 1.2))
    )
    barrel += drum(0.45, 5, BRASS, 8).at(-2.7, 0, -4.5) + box(1.2, 0.4, 0.5, BRASS, 0).at(-2.1, 0, -2)
    wheel = (
        hoop(2, 0.2, BRASS) + tube([(-2, 0, 0), (2, 0, 0)], 0.12, BRASS, 4).around(3) + ball(0.5, BRASS, 8)
    )
    leg = tube([(0, -0.9, 13), (0, -6.5, 0)], (0.65, 0.45), WALNUT) + drum(0.8, 0.7, BRASS, 8).at(y=-6.5)
    mount = drum(1.9, 1.2, BRASS).at(z=12.4) + box(1.4, 4.6, 4, IRON, 0.5).at(z=13.4)
    return leg.around(3, 20) + mount + (barrel.turned(y=56) + wheel.turned(x=90).at(y=-2.6)).at(z=17.5)


def _lantern() -> Shape:
    """Its flame is at z = 2."""
    glass = lathe([(0.95, 0.5), (1.25, 1.9), (1.05, 3.3)], Paint("glow.lamp", "ffb858"), 6)
    bars = tube([(0, 0.98, 0.5), (0, 1.28, 1.9), (0, 1.08, 3.3)], 0.1, BRASS, 4).around(6)
    cap = lathe([(1.4, 3.2), (1.3, 3.45), (0.4, 4.1), (0, 4.2)], BRASS, 6) + hoop(0.5, 0.09, BRASS, 8).turned(
        x=90
    ).at(z=4.6)
    return (
        drum(1.25, 0.55, BRASS, 6)
        + glass.coloured(lambda _: np.array([0.45, 1, 0.5])[:, None, None])
        + bars
        + cap
    )


def _bay(index: int) -> Shape:
    """One side of the tower, with the post at its left and the rib of the roof above that."""
    half = BAY / 2
    post = box(1.5, 1.8, EAVES - SILL, IRON, 0.3).at(-half, 0, SILL) + box(2.2, 2.4, 0.7, BRASS).at(
        -half, 0, 11
    )
    arch = tube(np.insert(arc(1, 0, 180, 13) * (half - 0.4, 7.5) + (0, 11.5), 1, 0, axis=1), 0.4, IRON, 5)
    spandrels = hoop(1.4, 0.2, BRASS, 10).turned(x=90).at(half - 2.3, 0, EAVES - 2.1).mirrored()
    bars = box(BAY, 0.4, 0.35, IRON, 0).at(z=-1.5) + box(BAY + 1, 2, 1.3, IRON, 0.3).at(z=EAVES - 0.5)
    sweep = arc(1, 0, 84, 8)
    rib = tube(
        np.column_stack([-half * sweep[:, 0], WALL * (sweep[:, 0] - 1), EAVES + 24 * sweep[:, 1]]),
        0.6,
        IRON,
        5,
    )
    sill = box(BAY + 1, 4, 0.9, WALNUT, 0.3).at(0, -0.6, SILL - 0.3)
    frame = post + arch + spandrels + bars + rib + sill + building.wainscot(-half, half, SILL, PANELS)
    stars = ((-0.45, 8 + index % 3 * 2, 1.1), (0.3, 13 - index % 2 * 3, 0.8))
    for across, z, size in stars:
        thread = tube([(0, 0, 0), (0, 0, EAVES - z)], 0.04, BRASS, 3)
        frame += (props.star(size, Paint("glow.lamp", "ffd488")) + thread).at(across * half, -1.2, z)
    return frame.at(y=WALL).turned(360 * index / SIDES)


def _window_seat() -> Shape:
    pillows = group(
        cushion(4.4, 1.8, 4.2, paint, 0.55).turned(0, -20, lean).at(x, -2.6, 8)
        for x, lean, paint in ((-5.4, -8, AMBER), (5, 10, FLEECE))
    )
    return (
        furniture.chest(17, 5.2, PANELS, WALNUT, BRASS, 3, 1)
        + cushion(17, 6, 1.6, VIOLET, 0.35).at(0, -3.3, 5.8)
        + pillows
    )


def _on_the_floor() -> Shape:
    across = np.linspace(-46, 46, 9)
    boards = upright(across, across, Paint("matte.boards", "9c7454", 30)).turned(x=-90)
    scroll = drum(0.55, 8, props.PAPER, 7)
    charts = props.basket(2, 4) + group(
        scroll.turned(turn, 11).at(z=0.3 + turn / 300) for turn in (0, 80, 150, 230, 300)
    )
    books = props.book_pile("64489c 2c7c7c d88c40", 4).at(-1.4, 2, 7)
    return group(
        [
            boards,
            furniture.round_rug(35).at(y=2),
            *(_window_seat().at(y=WALL - 1.4).turned(turn) for turn in (0, 60, -60, 90)),
            furniture.side_table(4.6, ORRERY[2] - FLOOR, WALNUT, WALNUT).at(*ORRERY[:2]),
            furniture.column(PLINTH[2] - FLOOR, Paint("gloss", "d8d4d8"), BRASS).at(*PLINTH[:2]),
            _telescope().turned(18).at(20.5, 26.5),
            (furniture.side_table(4.2, 7, WALNUT, BRASS) + books).at(20.5, 16.5),
            charts.at(-24, 31),
            furniture.armchair(VIOLET, WALNUT, FLEECE, 10).turned(-78).at(31, 5),
            props.globe(BRASS, WALNUT).scaled(1.3).at(-29.5, 9),
            props.book_pile("2c7c7c e8dcc8 64489c b84438", 5).at(-28.5, 0.5, 0.2),
        ]
    ).at(z=FLOOR)


def design() -> Design:
    hanging = group(tube([(x, y, z + 5), (x, y, EAVES)], 0.08, BRASS, 4) for x, y, z in LANTERNS if z > 0)
    still = group(
        [
            _sky(),
            *map(_bay, range(SIDES)),
            _on_the_floor(),
            _orrery().at(*ORRERY),
            *(_lantern().at(*place) for place in LANTERNS),
            hanging,
            furniture.round_table(Paint("matte.table", "c09060", 24), WALNUT, BRASS),
        ]
    )
    x, y, z = ORRERY
    lamps = [
        table_light("ffecd4", 1.1),
        Lamp((0, 0, 18), "b8b0ff", 0.34, 34, 6),
        Lamp((-22, 50, 30), "70ffc8", 0.75, 45, 8),
        Lamp((x, y, z + 6), "ffb860", 1.0, 8, 1),
        Lamp((8, 10, 20), "ffd8a8", 0.7, 28, 2, (22, 27, 0), 55),
        *(Lamp((x, y, z + 2), "ffb060", 1.2, 7, 0.5) for x, y, z in LANTERNS),
    ]
    wood = textures.wood()
    return Design(
        still=still,
        moving={"planets": Part(_planets(), ORRERY)},
        chair=furniture.rival_chair(WALNUT, VIOLET, furniture.oval_back(WALNUT, VIOLET)),
        drink=props.teacup(CHINA, Paint("gloss", "64489c"), "6c3c20", 18).scaled(0.85).turned(200),
        trophy=Part(trophies.north_star(), PLINTH),
        lamps=lamps,
        ambient=("98b0e0", 0.13),
        textures={
            "matte.wood": wood,
            "gloss.wood": wood,
            "matte.boards": textures.boards(512, 8, 0.09),
            "matte.table": _star_chart(),
            "cloth.weave": textures.weave(),
            "cloth.rug": pictures.round_rug("343860", "304c5c", "8088a0", "907c58"),
            "glow.view": pictures.northern_lights(),
        },
    )


def _star_chart() -> Image.Image:
    """Wood, with the constellations let into it in a paler one."""
    inlay, random = Canvas(1024, (0, "000000")), np.random.default_rng(6)
    for radius in (0.32, 0.425):
        inlay.line(arc(radius, count=120) + 0.5, 0.0015, "ffffff")
    for way in arc(1, count=73):
        inlay.line([0.5 + way * 0.425, 0.5 + way * 0.436], 0.0015, "ffffff")
    for start in range(0, 360, 30):
        stars = arc(1, start, start + 20, 5) * random.uniform(0.34, 0.405, (5, 1)) + 0.5
        inlay.line(stars, 0.001, "b0b0b0")
        for x, y in stars:
            inlay.flower(x, y, random.uniform(0.004, 0.007), 4, "ffffff", "ffffff")
    wood = np.asarray(textures.boards(1024, 7, 0.1, 0.15, ends=False)) / 255 * 0.66
    return textures.picture(np.maximum(wood, np.asarray(inlay.finished(0)) / 255 * (0.9, 1, 0.9)))
