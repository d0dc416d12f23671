"""Small things for tables, shelves and floors. Each stands on the origin."""

import numpy as np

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
    sheet,
    tube,
    unit,
)

PAPER = Paint("matte", "e0d0a8")
WAX = Paint("glow", "f4d8a0")
LEAF = Paint("matte", "4c7c3c")
WICKER = Paint("matte.wood", "b88c50", 5)


def book(thickness: float, height: float, code: str, depth: float = 3) -> Shape:
    """Its spine is at y = 0."""
    half = thickness / 2
    back = [(-half, 0.2), (-half * 0.6, 0), (half * 0.6, 0), (half, 0.2)]
    cover = Paint("matte", code, shade=0.45)

    def standing(line: list[tuple[float, float]], paint: Paint) -> Shape:
        return sheet(np.array([[(x, y, z) for x, y in line] for z in (0, height)]), paint)

    pages = np.array([[(x, y, height - 0.08) for x in (-half, half)] for y in (0.15, depth)])
    sides = standing([(half, 0.2), (half, depth)], cover).mirrored()
    return standing(back, Paint("matte.spine", code, 0)) + sides + sheet(pages, PAPER.shaded(0.6))


def book_row(length: float, height: float, codes: str, seed: int) -> Shape:
    """Runs from the origin along x, in sets of a few alike, and the last book leans on the rest."""
    random, books, x = np.random.default_rng(seed), [], 0.0
    while x < length - 2.6:
        code, tall, thick = (
            random.choice(codes.split()),
            height * random.uniform(0.7, 1),
            random.uniform(0.7, 1.25),
        )
        for _ in range(min(int(random.integers(1, 4)), int((length - 1.3 - x) / thick))):
            books.append(book(thick - 0.05, tall, code).at(x + thick / 2, random.uniform(0, 0.35)))
            x += thick
    return group(books) + book(0.7, height * 0.8, random.choice(codes.split())).turned(y=-13).at(
        x + 0.4 + height * 0.16, 0.1, 0.05
    )


def book_pile(codes: str, size: float = 4.6) -> Shape:
    """Each book is 0.9 thick."""
    books = []
    for index, code in enumerate(codes.split()):
        cover, width = Paint("cloth.weave", code, 4), size * (1 - 0.06 * index)
        boards = group(box(width, width * 0.72, 0.16, cover, 0).at(z=z) for z in (0, 0.74))
        inside = box(width - 0.3, width * 0.72 - 0.3, 0.7, PAPER, 0).at(z=0.1)
        spine = box(0.3, width * 0.72, 0.9, cover, 0.12).at(-width / 2)
        books.append((boards + inside + spine).turned(22 * np.sin(index * 2.4)).at(z=0.9 * index))
    return group(books)


def _handle(reach: float, bottom: float, top: float, out: float, thickness: float, paint: Paint) -> Shape:
    loop = arc(1, -100, 100, 8) * (out, (top - bottom) / 2) + (reach, (top + bottom) / 2)
    return tube(np.insert(loop, 1, 0, axis=1), thickness, paint)


def plate(radius: float, china: Paint, band: Paint, sides: int = 18) -> Shape:
    rings = np.array([(0.6, 0), (1, 0.13), (0.97, 0.17), (0.8, 0.12), (0.6, 0.06), (0, 0.06)]) * radius
    return lathe(rings[:4], band, sides) + lathe(rings[3:], china, sides)


def teacup(china: Paint, band: Paint, drink: str, sides: int = 14) -> Shape:
    """On a saucer of radius 1.3. The drink is at z = 1.1."""
    bowl = lathe([(0.4, 0.1), (0.45, 0.22), (0.7, 0.45), (0.86, 0.85), (0.9, 1.2)], china, sides)
    lip = lathe([(0.9, 1.2), (0.91, 1.32), (0.87, 1.36), (0.83, 1.3)], band, sides)
    within = lathe([(0.83, 1.3), (0.79, 1.05)], china, sides) + lathe(
        [(0.8, 1.08), (0, 1.08)], Paint("matte", drink), sides
    )
    return plate(1.3, china, band, sides) + bowl + lip + within + _handle(0.85, 0.5, 1.15, 0.45, 0.085, china)


def teapot(china: Paint, band: Paint) -> Shape:
    """The tip of its spout is at (-3.1, 0, 2.9)."""
    body = lathe([(1.1, 0), (1.85, 0.9), (1.85, 1.9), (1.05, 2.8)], china, 16, 8)
    lid = lathe([(1.15, 2.75), (0.9, 3.1), (0.2, 3.3), (0.36, 3.65), (0, 3.85)], band)
    spout = tube(
        [(-1.6, 0, 1), (-2.4, 0, 1.5), (-2.65, 0, 2.4), (-3.1, 0, 2.9)], (0.55, 0.3, 0.22), china, 8, 7
    )
    return body + lid + spout + _handle(1.7, 0.8, 2.4, 1.2, 0.2, china) + hoop(1.9, 0.11, band).at(z=1.4)


def jug(height: float, paint: Paint) -> Shape:
    profile = np.array([(0.24, 0), (0.33, 0.25), (0.27, 0.55), (0.18, 0.8), (0.23, 1)]) * height
    mouth = lathe([profile[-1], (0, height * 0.8)], paint.shaded(0.3))
    return (
        lathe(profile, paint, 12, 9)
        + mouth
        + _handle(0.24 * height, 0.35 * height, 0.88 * height, 0.24 * height, 0.04 * height, paint)
    )


def vase(height: float, paint: Paint, belly: float = 0.3) -> Shape:
    profile = np.array([(0.15, 0), (belly * 0.8, 0.25), (belly, 0.58), (0.12, 0.84), (0.17, 1)]) * height
    return lathe(profile, paint, 12, 10) + lathe([profile[-1], (0, height * 0.85)], paint.shaded(0.3))


def bottle(height: float, code: str, stopper: Paint) -> Shape:
    profile = (
        np.array([(0.16, 0), (0.18, 0.05), (0.18, 0.5), (0.14, 0.62), (0.06, 0.72), (0.06, 0.92)]) * height
    )
    label = lathe(np.array([(0.185, 0.18), (0.185, 0.42)]) * height, PAPER, 10)
    return (
        lathe(profile, Paint("gloss", code), 10) + label + ball(0.09 * height, stopper, 6).at(z=0.95 * height)
    )


def jar(code: str, lid: Paint) -> Shape:
    glass = lathe([(0.8, 0), (1, 0.25), (1, 1.6), (0.8, 2)], Paint("gloss", code))
    cap = lathe([(1.05, 1.7), (0.85, 2.05), (0.88, 2.3), (0, 2.4)], lid)
    return glass + cap + lathe([(1.02, 0.55), (1.02, 1.25)], PAPER)


def candle(height: float) -> Shape:
    """Unlit by the bake, as wax shines with its own flame. The wick is at `height`."""
    wax = lathe(
        [(0.3, 0), (0.3, height * 0.6), (0.31, height - 0.2), (0.2, height - 0.12), (0, height - 0.2)], WAX, 8
    )
    glowing = wax.coloured(
        lambda points: (0.25 + 0.75 * (points[..., 2:] / height) ** 2) ** np.array([1, 1.1, 1.3])
    )
    return glowing + tube([(0, 0, height - 0.2), (0, 0, height + 0.15)], 0.04, Paint("glow", "402010"), 4)


def candlestick(brass: Paint, wax: float = 2.4) -> Shape:
    """The wick is at 2.6 + `wax`."""
    stem = [
        (1, 0),
        (0.95, 0.2),
        (0.3, 0.5),
        (0.2, 1),
        (0.45, 1.4),
        (0.2, 1.8),
        (0.3, 2.2),
        (0.65, 2.5),
        (0.3, 2.65),
    ]
    return lathe(stem, brass, 10) + candle(wax).at(z=2.6)


def blade(length: float, width: float, droop: float, paint: Paint) -> Shape:
    """A leaf that leaves the origin upwards and curls towards -y by `droop` degrees. It has both sides."""
    angles = np.radians(np.linspace(8, droop, 6))
    rib = np.cumsum(np.stack([0 * angles, -np.sin(angles), np.cos(angles)], axis=1), axis=0) * length / 6
    rib[0] = 0
    halves = np.array([0.06, 0.15, 0.8, 1, 0.7, 0.02])[:, None] * width / 2
    points = np.stack([rib + halves * (side, 0, 0.35 * abs(side)) for side in (-1, 0, 1)], axis=1)
    return sheet(points - (0, 0.02, 0.02), paint) + sheet(points[:, ::-1] + (0, 0.02, 0.02), paint)


def foliage(size: float, count: int, seed: int, paint: Paint = LEAF, width: float = 0.3) -> Shape:
    random = np.random.default_rng(seed)
    return group(
        blade(
            size * random.uniform(0.75, 1.1),
            size * width,
            35 + 100 * index / count,
            paint.shaded(random.uniform(0.7, 1.4)),
        ).turned(137.5 * index)
        for index in range(count)
    )


def flower_pot(radius: float, paint: Paint) -> Shape:
    """The soil is at 1.4 times the radius."""
    profile = (
        np.array([(0.65, 0), (0.9, 1.2), (1.02, 1.22), (1.04, 1.55), (0.88, 1.55), (0.85, 1.4)]) * radius
    )
    return lathe(profile, paint) + lathe([profile[-1], (0, 1.4 * radius)], Paint("matte", "38281c"))


def potted_plant(radius: float, size: float, pot: Paint, seed: int, leaves: Paint = LEAF) -> Shape:
    return flower_pot(radius, pot) + foliage(size, 13, seed, leaves).at(z=1.4 * radius)


def basket(radius: float, height: float) -> Shape:
    rise = np.linspace(0, 1, 13)
    ribs = np.column_stack(
        [radius * (0.78 + 0.22 * np.sqrt(rise)) + 0.14 * (np.arange(13) % 2), rise * height]
    )
    woven = 0.55 + 0.45 * (np.arange(13)[:, None] % 2) * (
        0.7 + 0.3 * ((np.arange(13)[:, None] // 2 + np.arange(21)) % 2)
    )
    inside = lathe([(radius, height), (radius * 0.8, height * 0.5), (0, height * 0.5)], WICKER.shaded(0.5))
    return lathe(ribs, WICKER, 20).coloured(lambda _: woven) + hoop(radius, 0.3, WICKER).at(z=height) + inside


def log(length: float, radius: float, bark: Paint, cut: Paint) -> Shape:
    """Lies along y, about its middle."""
    end = lathe([(radius, length / 2), (radius * 0.8, length / 2 + 0.08), (0, length / 2 + 0.08)], cut, 8)
    return (
        lathe([(radius * 0.95, -length / 2), (radius * 1.06, 0), (radius, length / 2)], bark, 8) + end
    ).turned(x=90)


def log_basket(bark: Paint) -> Shape:
    cut = Paint("matte.wood", "d8b078", 4)
    spots = ((-1.4, 0.4, 20), (0.2, 1.2, -10), (1.5, 0, -35), (-0.2, -1, 5))
    return basket(3.1, 3.8) + group(
        log(5.5, 0.9, bark, cut).turned(turn, -62).at(x, y, 3.6) for x, y, turn in spots
    )


def yarn(radius: float, code: str) -> Shape:
    wool = Paint("cloth.weave", code, 3)
    turns = np.linspace(-90, 90, 15)
    wound = arc(1, -90, 90, 15) * radius * (1 + 0.07 * (np.arange(15) % 2))[:, None]
    return (
        lathe(wound, wool, 10)
        .coloured(lambda _: (0.65 + 0.45 * (np.arange(len(turns)) % 2))[:, None, None])
        .turned(radius * 300, 55)
        .at(z=radius)
    )


def slippers(cloth: Paint, lining: Paint) -> Shape:
    one = cushion(2, 4.6, 0.6, lining, 0.7).at(z=0.3) + cushion(2.15, 2.9, 1.5, cloth, 0.85).at(0, -0.95, 0.7)
    one += ball(0.45, lining, 6).at(0, -1.2, 1.6)
    return one.turned(8).at(-1.3) + one.turned(-16).at(1.3, 0.7)


def globe(brass: Paint, wood: Paint) -> Shape:
    def lands(points: np.ndarray) -> np.ndarray:
        x, y, z = np.moveaxis(points, -1, 0)
        return np.where(
            (np.sin(2.4 * x + z) + np.sin(2.3 * z - y + 1) > 0.3)[..., None],
            (0.7, 0.5, 0.2),
            (0.1, 0.25, 0.26),
        )

    earth = ball(2.1, Paint("gloss"), 26).coloured(lands) + hoop(2.4, 0.12, brass, 20).turned(x=90)
    return earth.turned(20, y=23).at(z=4) + drum(1.4, 0.5, wood) + tube([(0, 0, 0), (0, 0, 1.7)], 0.28, wood)


def bouquet(holder: Shape, size: float, codes: str, count: int, seed: int) -> Shape:
    """Flowers that stand `size` above the mouth of a jug, a vase or a pot."""
    random = np.random.default_rng(seed)
    flowers = [foliage(size * 0.95, 7, seed, LEAF.tinted("68a048"), 0.36)]
    for index in range(count):
        radius, stalk = 0.36 + 0.07 * size, size * random.uniform(0.7, 1.15)
        petals = Paint("matte", codes.split()[index % len(codes.split())])
        head = lathe([(0, -0.5), (1, 0.1), (0.8, 0.45), (0.3, 0.4)], petals, 7) + lathe(
            [(0.32, 0.38), (0, 0.55)], Paint("matte", "f0c040"), 5
        )
        flower = head.scaled(radius).at(z=stalk) + tube([(0, 0, -0.5), (0, 0, stalk)], 0.06, LEAF, 3)
        flowers.append(flower.turned(137.5 * index, 52 * np.sqrt((index + 0.5) / count)))
    return holder + group(flowers).at(z=max(patch.points[..., 2].max() for patch in holder.patches) - 0.3)


def dala_horse(coat: Paint, blanket: Paint, seat: Paint) -> Shape:
    legs = box(0.85, 1.1, 2, coat, 0.25).turned(y=-5).at(1.25).mirrored()
    neck = box(1.2, 1.1, 2.6, coat, 0.4).turned(y=-16).at(-1, 0, 2.2) + box(1.9, 1, 0.95, coat, 0.35).turned(
        y=-28
    ).at(-1.9, 0, 3.7)
    saddle = cushion(1.4, 1.5, 1.3, blanket, 0.8).at(0.3, 0, 2.45) + cushion(0.9, 1.65, 0.9, seat, 0.8).at(
        0.3, 0, 2.55
    )
    return (
        legs
        + box(3.5, 1.3, 1.5, coat, 0.5).at(z=1.5)
        + neck
        + saddle
        + lathe([(0.22, 0), (0, 0.7)], coat, 5).at(-1.45, 0, 4.6)
    )


def hive(paint: Paint) -> Shape:
    """An open pot in the shape of a straw beehive."""
    return group(
        hoop(radius, 0.3, paint, 14).at(z=0.3 + 0.42 * tier)
        for tier, radius in enumerate((0.75, 0.95, 0.92, 0.7))
    )


def star(radius: float, paint: Paint) -> Shape:
    """Faceted, about its middle, facing -y."""
    tip, notch = (0, 0, radius), (0.27 * radius, 0, 0.37 * radius)
    heart = (0, -0.3 * radius, 0)
    point = sheet(
        np.array([[heart, heart], [tip, notch]], float),
        paint,
        np.tile(unit(np.array([0.65, -1, 0.3])), (2, 2, 1)),
    )
    return group(point.mirrored().turned(y=72 * index) for index in range(5))
