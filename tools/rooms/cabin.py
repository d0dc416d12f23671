"""The summer house: painted planks, sun on the floor and a lake outside. Pippa has put the coffee on."""

from dataclasses import replace

import numpy as np
from PIL import Image

from tools.rooms import building, furniture, pictures, props, textures, trophies
from tools.rooms.building import Opening, framed, on_far, on_left, on_right, oval_picture
from tools.rooms.canvas import Canvas
from tools.rooms.design import CEILING, FAR, FLOOR, SIDE, Design, Lamp, Part, table_light
from tools.rooms.shapes import Paint, Shape, arc, ball, box, cushion, drum, group, hoop, lathe, plaque, tube

WHITE = Paint("matte.plaster", "f4eee0", 20)
BLUE = Paint("matte.plaster", "6490b8", 14)
RED = Paint("matte.plaster", "bc4434", 14)
PINE = Paint("matte.wood", "e0b880", 14)
CLAY = Paint("matte.plaster", "d08058", 8)
CHINA, GLAZE = Paint("gloss", "f8f4e8"), Paint("gloss", "4870b8")
COPPER = Paint("metal", "e89060")
BRASS = Paint("metal", "e8c068")
GINGHAM = Paint("cloth.checks", tile=3)
LINEN = Paint("cloth.weave", "fcf6e8", 5)
YELLOW = Paint("cloth.weave", "f0c858", 5)
MEADOW = "fcf8ec 6c80d8 f8d040 e888b0 fcf8ec"

WINDOW = Opening(x=-24, sill=-5, width=23, height=18)
SIDE_WINDOWS = Opening(x=10, sill=-4, width=16, height=18), Opening(x=-22, sill=-4, width=16, height=18)
STAND = (-14.5, 28.0, -3.0)


def _lake() -> Image.Image:
    day = Canvas(
        1024,
        (0, "4c98c4"),
        (0.42, "84c4e0"),
        (0.56, "c0e4ec"),
        (0.57, "f0f4e4"),
        (0.72, "b8e0f4"),
        (1, "78b8ec"),
    )
    random = np.random.default_rng(8)
    for x, y, width in ((0.36, 0.82, 0.13), (0.78, 0.74, 0.1), (0.68, 0.93, 0.08)):
        for dx, size in random.uniform((-1, 0.3), (1, 0.5), (9, 2)):
            day.oval(x + dx * width, y + 0.03 * (1 - abs(dx)), width * size, width * size * 0.8, "fffcf4e0")
    day.hills([0.62, 0.66, 0.61, 0.6, 0.64, 0.62], "90b8b8", 0.56)
    for x in np.linspace(0, 1, 70):
        day.fir(x, 0.555, random.uniform(0.03, 0.06), "5c9480")
    for x, y, length in random.uniform((0, 0.15, 0.02), (1, 0.54, 0.08), (70, 3)):
        day.oval(x, y, length, 0.0025, "e8f8fc70")
    day.oval(0.76, 0.455, 0.2, 0.04, "48848880")
    day.oval(0.76, 0.485, 0.2, 0.026, "b8b098")
    for x, height in ((0.63, 0.12), (0.68, 0.17), (0.84, 0.19), (0.9, 0.13)):
        day.fir(x, 0.49, height, "38744c")
    day.rectangle(0.71, 0.485, 0.81, 0.545, "bc4434")
    day.polygon([(0.695, 0.545), (0.825, 0.545), (0.76, 0.595)], "605050")
    day.rectangle(0.745, 0.5, 0.775, 0.533, "fcf8ec")
    day.polygon([(0.385, 0.43), (0.385, 0.56), (0.32, 0.43)], "fffcf0")
    day.polygon([(0.393, 0.43), (0.43, 0.43), (0.393, 0.53)], "f8d868")
    day.polygon([(0.335, 0.4), (0.415, 0.4), (0.435, 0.422), (0.315, 0.422)], "a85838")
    day.polygon([(0.5, 0.1), (0.66, 0.1), (0.62, 0.3), (0.555, 0.3)], "d0b488")
    for y in np.linspace(0.13, 0.29, 8):
        day.line([(0.5 + (y - 0.1) * 0.275, y), (0.66 - (y - 0.1) * 0.2, y)], 0.003, "907050")
    day.hills([0.25, 0.2, 0.15, 0.14, 0.18, 0.2], "8cbc54")
    for x, y in random.uniform((0, 0), (1, 0.14), (90, 2)):
        day.flower(x, y, 0.008, 5, random.choice(MEADOW.split()), "f8d040")
    for x, lean, width in ((0.1, 0.03, 0.035), (0.17, 0.05, 0.018)):
        day.line([(x, 0.1), (x + lean, 1)], width, "f8f4e8")
        for y in random.uniform(0.12, 1, 16):
            day.oval(
                x + lean * (y - 0.1) / 0.9 + random.uniform(-0.2, 0.2) * width,
                y,
                width * 0.3,
                0.005,
                "504c48",
            )
    for x, y in random.normal((0.15, 0.94), (0.13, 0.1), (700, 2)):
        day.leaf(x, y, 0.035, random.uniform(220, 320), random.choice(["78b048", "a0cc58", "58943c"]))
    return day.finished(0.008, 1)


def _folk_plate() -> Image.Image:
    plate = Canvas(128, (0, "4870b8"))
    for radius, code in ((0.45, "f8f4e8"), (0.3, "4870b8"), (0.28, "f8f4e8")):
        plate.oval(0.5, 0.5, radius, radius, code)
    for x, y in arc(0.375, count=13) + 0.5:
        plate.flower(x, y, 0.05, 4, "4870b8", "4870b8")
    plate.flower(0.5, 0.5, 0.2, 6, "4870b8", "f0c858")
    return plate.finished()


def _mora_clock() -> Shape:
    """Its back is at y = 0."""
    belly = lathe([(2.4, 3), (2.3, 5), (3.5, 9.5), (3, 13), (1.6, 16.5), (1.9, 18.5)], BLUE, 14, 12).scaled(
        1, 0.62, 1
    )
    head = drum(3.2, 3.6, BLUE, 20, 0.5).turned(x=90).at(0, 1.8, 21.2) + furniture.clock_face(2.35, BRASS).at(
        0, -1.8, 21.2
    )
    crown = group(
        ball(0.62 - abs(angle) / 160, WHITE, 8).at(z=3.6).turned(y=angle) for angle in (-36, -18, 0, 18, 36)
    ).at(z=21.2)
    lens = (hoop(1, 0.22, WHITE) + drum(1, 0.1, BRASS)).turned(x=90).at(0, -2.2, 10.2)
    collars = (
        box(6.2, 4.2, 3.2, BLUE, 0.4)
        + box(6.6, 4.6, 0.6, WHITE, 0.25).at(z=3)
        + box(4.4, 3.2, 0.6, WHITE, 0.25).at(z=17.6)
    )
    return (belly + head + crown + lens + collars).at(y=-2.4)


def _kitchen_sofa() -> Shape:
    splats = group(furniture.turned_leg(5, 0.42, WHITE, 6).at(x, -0.8, 6) for x in np.linspace(-7.6, 7.6, 9))
    end = (
        box(1, 6.6, 9, WHITE, 0.3).at(9.4, -3.5)
        + ball(0.75, WHITE, 8).at(9.4, -6.3, 9.4)
        + box(1, 1, 12.6, WHITE, 0.3).at(9.4, -0.8)
    )
    pillows = cushion(5, 1.9, 4.6, YELLOW, 0.55).turned(14, -18, -8).at(-5.6, -2.6, 9) + cushion(
        4.6, 1.8, 4.4, LINEN.tinted("d86858"), 0.55
    ).turned(-18, -20, 6).at(5.6, -2.8, 8.9)
    seat = furniture.chest(18, 5.8, WHITE, WHITE, BLUE, 2, 1) + cushion(17.8, 6, 1.6, GINGHAM, 0.3).at(
        0, -3.7, 6.4
    )
    return seat + splats + end.mirrored() + box(19, 0.9, 1.4, WHITE, 0.35).at(0, -0.8, 10.8) + pillows


def _plate_rack() -> Shape:
    plate = plaque(arc(1.9, count=17)[:-1], 0.25, Paint("matte.plate", tile=0)).turned(x=-8)
    plates = group(plate.at(x, -1.3, 2.6) for x in np.linspace(-6.3, 6.3, 4))
    mugs = group(
        props.jug(2, paint).turned(y=-60).at(x, -1.6, -2.2)
        for x, paint in ((-5, CHINA), (-1.2, YELLOW), (2.6, GLAZE), (6.4, CHINA))
    )
    horse = props.dala_horse(Paint("gloss", "d84428"), CHINA, GLAZE)
    top = (
        horse.at(-4, -1.6, 6) + horse.scaled(0.62).at(0.8, -1.6, 6) + props.jug(3.6, COPPER).at(5.6, -1.6, 6)
    )
    return (
        furniture.shelves(17.5, [0.7, 6], 2.4, RED)
        + box(17.5, 0.3, 0.35, RED).at(0, -2.2, 1.7)
        + plates
        + mugs
        + top
    )


def _tiled_stove() -> Shape:
    courses = group(drum(5, 3.4, CHINA, 16, 0.16).at(z=z) for z in np.arange(2, 32, 3.4))
    bands = group(
        hoop(5.05, size, GLAZE).at(z=z) for z, size in ((2, 0.4), (12.2, 0.5), (29.2, 0.3), (32.6, 0.6))
    )
    rosettes = plaque(arc(0.95, count=9)[:-1], 0.1, Paint("matte.plate", tile=0), 0.02).at(y=-4.95)
    pattern = group(rosettes.around(8, 22.5 * row).at(z=14 + 3.4 * row) for row in range(4))
    doors = (
        box(1.9, 1.2, 4.4, BRASS, 0.2).at(1, -4.8, 4.4) + ball(0.25, BRASS, 6).at(0.4, -5.5, 6.6)
    ).mirrored()
    return drum(5.4, 2, CHINA, 16) + courses + bands + pattern + doors


def _bun() -> Shape:
    turns = np.linspace(0, 1, 24)
    coil = np.column_stack([arc(1, 0, 860, 24) * (0.72 * (1 - turns))[:, None], 0.3 + 0.42 * turns])
    dough = tube(coil, (0.2, 0.3, 0.27, 0.24, 0.1), Paint("gloss", "dc9848"), 5)
    sugar = group(box(0.13, 0.13, 0.1, CHINA, 0).at(x, y, 0.78) for x, y in arc(0.4, count=6)[:-1])
    return dough + drum(0.7, 0.5, Paint("matte", "703818"), 8) + sugar


def _coffee_table() -> Shape:
    spout = tube([(-1.3, 0, 1.2), (-2.1, 0, 2.2), (-2.3, 0, 3.3), (-2.8, 0, 3.7)], (0.42, 0.2), COPPER, 6, 6)
    lid = lathe([(1, 3.5), (0.7, 4), (0.15, 4.2), (0.32, 4.6), (0, 4.75)], COPPER)
    pot = props.jug(3.6, COPPER).scaled(1.4, 1.4, 1) + spout + lid
    buns = props.plate(2.3, CHINA, GLAZE) + (_bun().at(1, 0, 0.15).around(3, 20) + _bun().at(z=0.8))
    cloth = lathe([(5.7, -2), (5.3, -0.2), (5.1, 0.06), (0, 0.06)], GINGHAM, 24).projected(3.6)
    spread = group(
        [
            cloth,
            pot.at(2.4, 0.6),
            buns.at(-1.7, -2),
            props.bouquet(props.jug(3, GLAZE), 2.9, MEADOW, 14, 3).at(-1.6, 2.6),
            props.teacup(CHINA, GLAZE, "502810").at(2, -3),
        ]
    )
    return furniture.side_table(5, 8, WHITE, WHITE) + spread.at(z=8)


def _carrots() -> Shape:
    root = lathe([(0, -3.6), (0.35, -2), (0.55, -0.3), (0.4, 0.1), (0, 0.15)], Paint("matte", "f08428"), 7)
    bunch = group(
        (root + props.foliage(3, 3, abs(turn), props.LEAF.tinted("78b048"), 0.22))
        .turned(turn, 52)
        .at(x, y, 4)
        for turn, x, y in (
            (-100, -1.2, 0),
            (-60, -1, -1.2),
            (-135, -1, 1.2),
            (80, 1.4, -0.3),
            (20, 0.3, -1.3),
        )
    )
    return (
        props.basket(3, 3)
        + bunch
        + tube(np.insert(arc(3, 0, 180, 9) * (1, 1.3), 0, 0, axis=1), 0.22, props.WICKER).at(z=3)
    )


def _straw_hat() -> Shape:
    straw = Paint("cloth.weave", "f0d490", 2)
    return lathe([(3.6, 0), (3.4, 0.2), (1.9, 0.4), (1.7, 1.6), (1.2, 2), (0, 2.1)], straw, 16) + hoop(
        1.85, 0.3, RED
    ).at(z=0.65)


def _bunting(start: float, end: float, z: float) -> Shape:
    xs = np.arange(start, end, 2.9)
    sag = z - 3 * np.sin(np.pi * (xs - start) / (xs[-1] - start))
    codes = ["d86858", "f0c858", "fcf6e8", "6490b8"]
    flags = group(
        plaque([(-1.1, 0), (0, -2.8), (1.1, 0)], 0.08, LINEN.tinted(codes[index % 4]), 0.02)
        .turned(y=-np.degrees(slope))
        .at(x, 0, height)
        for index, (x, height, slope) in enumerate(zip(xs, sag, np.gradient(sag, xs), strict=True))
    )
    return (flags + tube(np.column_stack([xs, 0 * xs, sag]), 0.08, LINEN, 4)).at(y=-0.9)


def _dressed_window(opening: Opening, columns: int) -> Shape:
    frill = building.curtain(opening.width + 6, 2.8, GINGHAM, gather=0, folds=9).at(
        opening.left - 3, -3, opening.top + 2.2
    )
    return building.window(opening, WHITE, Paint("glow.view", tile=0), columns, 2, 0.45) + frill


def _curtain() -> Shape:
    return building.curtain(4.6, 18, LINEN.shaded(1.1), tie=1, gather=0, folds=3)


def _far_wall() -> Shape:
    geranium = props.bouquet(props.flower_pot(1.2, CLAY), 1.8, "e84848 f07878", 8, 5)
    dresser = furniture.chest(15, 11, BLUE, PINE, WHITE).at(z=FLOOR)
    dresser += (
        props.bouquet(props.jug(4, CHINA), 3.8, MEADOW, 16, 4).at(-4.4, -3)
        + props.book_pile("bc4434 f0c858").at(1, -3.4)
        + props.jar("c03040", GINGHAM).at(5.4, -3.6)
    ).at(z=-3)
    return group(
        [
            _dressed_window(WINDOW, 3),
            _curtain().at(WINDOW.left - 2.6, -2, WINDOW.top + 1.5),
            geranium.at(WINDOW.x - 6.5, -1, WINDOW.sill + 0.2),
            geranium.turned(100).scaled(0.85).at(WINDOW.x + 1.5, -1, WINDOW.sill + 0.2),
            box(17, 5, 0.9, PINE, 0.3).at(WINDOW.x - 2, -4, FLOOR + 4.5)
            + furniture.four_legs(14, 3, 4.6, 0.55, RED).at(WINDOW.x - 2, -4, FLOOR),
            _straw_hat().scaled(0.8).at(WINDOW.x - 6, -4.4, FLOOR + 5.4),
            props.book_pile("6490b8 f4eee0 bc4434", 3.8).at(WINDOW.x + 2, -4.2, FLOOR + 5.4),
            dresser.at(-0.5, -0.4),
            framed(4.6, 6, "matte.pressed", PINE, 2).at(-4.5, 0, 15),
            oval_picture(4.6, 6, "matte.ancestor", WHITE).at(3.4, 0, 15.8),
            _mora_clock().at(12.8, 0, FLOOR),
            _kitchen_sofa().at(27.2, -0.2, FLOOR),
            _plate_rack().at(27.2, 0, 3.6),
            framed(5, 6.4, "matte.pressed", PINE, -2).at(-43, 0, 6),
            _bunting(-46, -9, 24) + _bunting(-8, 36, 24),
        ]
    )


def _rag_rug(width: float, length: float) -> Shape:
    return box(width, length, 0.22, Paint("cloth.rug"), 0.1).projected(34)


def design() -> Design:
    room = building.shell(
        Paint("matte.planks", "acd4c8", 26),
        Paint("matte.boards", "dcb888", 30),
        Paint("matte.planks", "f4eee0", 26),
        [WINDOW],
        SIDE_WINDOWS,
    )
    # The planks of the walls stand on end.
    room = Shape(tuple(replace(patch, uvs=patch.uvs[..., ::-1]) for patch in room.patches))
    floor = group(
        [
            _rag_rug(13, 44).turned(-7).at(-28, 4),
            _rag_rug(13, 40).turned(9).at(30, 4),
            _tiled_stove().turned(-40).at(42.4, 32),
            _coffee_table().at(19.5, 21),
            furniture.side_table(3.1, STAND[2] - FLOOR, PINE, RED).at(*STAND[:2]),
            _carrots().turned(20).at(-27, 17, 0.2),
            furniture.armchair(LINEN.tinted("e8c060"), PINE, GINGHAM, 10, wings=False).turned(62).at(-39, 24),
            props.bouquet(props.jug(6, COPPER), 5.6, MEADOW, 18, 6).at(-38, 5),
            props.log_basket(Paint("matte.wood", "f0ece0", 4)).at(40, 20),
            furniture.footstool(3, GINGHAM, PINE).at(31, 6),
        ]
    )
    still = group(
        [
            room,
            building.beams(WHITE),
            building.all_round(FLOOR, 2.4, 0.7, WHITE),
            building.all_round(CEILING - 4, 1.4, 0.8, WHITE),
            on_far(_far_wall()),
            on_left(group(_dressed_window(each, 2) for each in SIDE_WINDOWS)),
            on_right(
                building.door(BLUE, BRASS).at(2)
                + _straw_hat().turned(x=90).at(-15, 0, 8)
                + framed(5, 6.4, "matte.pressed", PINE).at(18, 0, 8)
            ),
            floor.at(z=FLOOR),
            furniture.round_table(Paint("matte.table", "88a8bc", 24), WHITE),
        ]
    )
    sun = "ffe4b0"
    lamps = [
        table_light("fff0d4", 0.55),
        Lamp((4, -10, 15), "fff4e8", 0.27, 42, 8),
        Lamp((-SIDE - 60, -6, 66), sun, 3.2, 100, 0.9, (-SIDE, 10, 5), 24),
        Lamp((-SIDE - 70, -80, 8), sun, 1.9, 180, 0.7, (-SIDE, -22, 5), 20),
        Lamp((WINDOW.x - 4, FAR + 55, 50), sun, 3.6, 90, 0.7, (WINDOW.x, FAR, 4), 34),
        Lamp((WINDOW.x, FAR - 7, 6), "d8ecff", 0.55, 14, 4),
        Lamp((-SIDE + 7, 10, 6), "d8ecff", 0.4, 18, 4),
    ]
    return Design(
        still=still,
        chair=furniture.rival_chair(WHITE, GINGHAM, furniture.stick_back(WHITE)),
        moving={"curtain": Part(_curtain(), (WINDOW.right - 2, FAR - 2, WINDOW.top + 1.5))},
        drink=props.teacup(CHINA, GLAZE, "502810", 18).scaled(0.85).turned(200),
        trophy=Part(trophies.dala_horse(), STAND),
        lamps=lamps,
        ambient=("d8dcf4", 0.24),
        textures={
            "matte.wood": textures.wood(),
            "matte.boards": textures.boards(512, 8, 0.06, 0.4),
            "matte.planks": textures.boards(512, 8, 0.018, 0.3, ends=False),
            "matte.table": textures.boards(1024, 7, 0.035, 0.35, ends=False),
            "matte.plaster": textures.plaster(),
            "cloth.weave": textures.weave(),
            "cloth.checks": textures.checks("fcf6e8", "5884c0", "fcf6e8"),
            "cloth.rug": textures.rag_rug("d8d0bc 94a8c0 d8d0bc c09080 d0c49c 7c94b0 b8c4bc"),
            "matte.dial": pictures.dial(),
            "matte.plate": _folk_plate(),
            "matte.ancestor": pictures.silhouette("rabbit", "f0e6cc"),
            "matte.pressed": pictures.pressed_flower("6c80d8"),
            "glow.view": _lake(),
        },
    )
