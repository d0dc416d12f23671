"""Makes the Tour's map, a model landscape that runs from a summer morning to a winter night.

Run as `python -m tools.rooms.tour_map`, in a Python that has Blender. Places are given as shares of the
picture from its top left, and models/tour/map.toml says where the stops are, and so where the road runs.
"""

import argparse
import tomllib

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from game.resources import resource
from tools.models.paint import coordinates, fractal, inside
from tools.rooms import outdoors, pictures
from tools.rooms.canvas import Canvas
from tools.rooms.design import Lamp
from tools.rooms.photograph import Viewpoint, photograph
from tools.rooms.shapes import Array, Paint, Shape, ball, box, curve, group, lathe, linear, sheet, tube, unit

FOLDER = resource("models/tour")
SIZE = (1600, 1000)
VIEW = Viewpoint((0, -300, 215), (0, 0, 0), 160, SIZE)
HORIZON = 0.27
HOUSES = {
    (0.15, 0.41): outdoors.summer_house,
    (0.425, 0.77): outdoors.club_house,
    (0.6, 0.41): outdoors.salon,
    (0.885, 0.43): outdoors.tower,
}
TOWN = (
    (0.505, 0.39, 3, "a06890"),
    (0.465, 0.37, 2, "6888a8"),
    (0.69, 0.39, 3, "6890a0"),
    (0.73, 0.41, 2, "b08870"),
    (0.66, 0.665, 2, "8878b0"),
)
STREET_LAMPS = (
    (0.55, 0.5),
    (0.65, 0.5),
    (0.585, 0.625),
    (0.56, 0.8),
    (0.685, 0.87),
    (0.82, 0.75),
    (0.93, 0.58),
)


def _at(*shares: float) -> Array:
    return VIEW.on_ground(np.array(shares))


def _seasons(across: Array, codes: str) -> Array:
    """Blends the four places' colours."""
    colours = np.repeat([linear(code) for code in codes.split()], 2, axis=0)
    edges = (0, 0.21, 0.29, 0.46, 0.53, 0.71, 0.765, 1)
    return np.stack([np.interp(across, edges, channel) for channel in colours.T], axis=-1)


def _shore(shares: Array) -> Array:
    """Negative in the lake."""
    x, y = np.moveaxis(shares, -1, 0)
    return np.hypot((x - 0.005 - 0.012 * np.sin(30 * y)) / 0.085, (y - 0.55) / 0.2) - 1


def _land() -> Shape:
    shares = np.stack(np.meshgrid(np.linspace(-0.05, 1.05, 256), np.linspace(1.06, HORIZON, 160)), axis=-1)
    rough, points = fractal(256, 160, 24, 3, fade=0.7), VIEW.on_ground(shares)
    x, y = np.moveaxis(shares, -1, 0)
    crest = np.exp(-(((y - HORIZON - 0.025) / 0.04) ** 2)) * (3.2 + 2 * np.sin(21 * x) + np.sin(47 * x))
    points[..., 2] = crest + 0.08 * rough - 0.25 - 1.6 * inside(_shore(shares), 0.14)
    colours = _seasons(x + 0.012 * rough, "84ac50 a09850 607c78 f0f4fc") * (1 + 0.08 * rough[..., None])
    colours += (linear("e8d498") - colours) * inside(_shore(shares) - 0.14, 0.06)[..., None]
    water = VIEW.on_ground(np.stack(np.meshgrid((-0.1, 0.13), (0.8, 0.33)), axis=-1)) - (0, 0, 0.9)
    return sheet(points, Paint("matte")).coloured(lambda _: colours) + sheet(water, Paint("gloss", "48a8d8"))


def _mountains() -> Shape:
    random, peaks = np.random.default_rng(1), []
    for x, tall in ((0.76, 9), (0.81, 13), (0.88, 10), (0.95, 15), (1.02, 11)):
        (cone,) = lathe(np.linspace((tall * 1.05, -1), (0, tall), 9), Paint("matte"), 12).patches
        crags = np.tile(random.uniform(0.8, 1.15, (9, 12)), 2)[:, :13, None]
        peak = sheet(cone.points * np.where((1, 1, 0), crags, 1), outdoors.SNOW)
        peaks.append(
            peak.coloured(lambda points: np.where(points[..., 2:] > 0.45 * points[..., 2].max(), 1, 0.6)).at(
                *_at(x, 0.275)
            )
        )
    return group(peaks)


def _road(line: Array) -> Shape:
    side = np.cross(unit(np.gradient(line, axis=0)), (0, 0, 1))
    section = ((-2.5, -0.3), (-2.2, 0.12), (0, 0.2), (2.2, 0.12), (2.5, -0.3))
    points = np.stack([line + side * across + (0, 0, up) for across, up in section], axis=1)
    colours = _seasons(line[:, :1] / VIEW.width + 0.5, "e8d4a0 e0c898 c8c0c0 b0a8c0")
    random = np.random.default_rng(2)
    kerb = group(
        ball(random.uniform(0.25, 0.5), outdoors.STONE, 6).at(
            *line[index] + side[index] * random.choice((-2.6, 2.6))
        )
        for index in random.integers(len(line), size=260)
    )
    return sheet(points, Paint("matte")).coloured(lambda _: colours) + kerb


def _plant(across: float, small: bool, random: np.random.Generator) -> Shape:
    place = np.searchsorted((0.25, 0.5, 0.745), across + random.normal(0, 0.012))
    if small:
        codes = ("fcf8ec f8d040 e888b0 6c9c38", "d06828 c04028 e8a838", "3c6060 607888", "f0f4fc")[place]
        tuft = ball(0.36, Paint("matte", random.choice(codes.split())), 6)
        return group(
            tuft.scaled(random.uniform(0.7, 1.4)).at(*random.normal(0, 0.9, 2)).at(z=0.1) for _ in range(4)
        )
    if place == 3 or random.random() < 0.3:
        return outdoors.fir("38705c", snowy=bool(place == 3))
    codes = ("78b840 98cc50 58a048", "e88828 d05028 e8b830", "407878 506898")[place]
    return outdoors.round_tree(random.choice(codes.split()), outdoors.TIMBER if place else outdoors.WHITE)


def _woods(road: Array) -> Shape:
    """Nothing is planted where it would hide the road or a house."""
    random, stretch = np.random.default_rng(7), np.array(SIZE)
    built = [
        (x + dx, y - up)
        for x, y in (*HOUSES, *(house[:2] for house in TOWN))
        for dx in (-0.035, 0, 0.035)
        for up in (-0.02, 0.05)
    ]
    kept_clear, planted, plants = (
        KDTree(np.concatenate([road, built, STREET_LAMPS]) * stretch),
        [np.zeros(2)],
        [],
    )
    for index, spot in enumerate(random.uniform((-0.01, HORIZON + 0.06), (1.01, 1.06), (1000, 2))):
        small, size = index >= 700, random.uniform(0.7, 1.15)
        gap = kept_clear.query(spot * stretch - [(0, 0), (0, 0 if small else 50 * size)])[0].min()
        crowded = np.linalg.norm((planted - spot) * stretch, axis=1).min() < (14 if small else 44)
        if gap > (32 if small else 58) and not crowded and _shore(spot) > 0.25:
            planted.append(spot)
            plants.append(
                _plant(spot[0], small, random).scaled(size).turned(random.uniform(-40, 40)).at(*_at(*spot))
            )
    return group(plants)


def _sky(size: tuple[int, int]) -> Image.Image:
    x, y = coordinates(1024, 1024, 1, 1)
    low, high = (
        _seasons(x[0] + 0.5, codes) ** (1 / 2.2)
        for codes in ("f4f4d8 ffc078 8070b0 305888", "80c0f0 c890a8 283470 141c48")
    )
    low, high = (ndimage.gaussian_filter1d(band, 55, axis=0) for band in (low, high))
    height = ((0.5 - y - 0.7) / 0.3).clip(0, 1)[..., None]
    sky, random = Canvas(1024, (0, "000000")), np.random.default_rng(3)
    sky.add_light(low + (high - low) * height)
    sky.add_light(pictures.aurora(1024, 0.9) * inside(0.25 - x, 0.14)[..., None])
    for across, up, radius in random.uniform((0.5, 0.76, 0.0005), (1, 1, 0.0012), (110, 3)):
        sky.oval(across, up, radius, radius * 1.6, "f0f4ffd0")
    for across, up, radius, code in ((0.05, 0.9, 0.028, "fff8d0"), (0.69, 0.9, 0.02, "f8f4e0")):
        sky.halo(across, up, radius * 3, code)
        sky.oval(across, up, radius, radius * 1.6, code)
    for across, up, code in ((0.17, 0.92, "fffcf4"), (0.28, 0.85, "fff0dc"), (0.41, 0.9, "f8c8b0")):
        for dx in (-0.03, -0.012, 0.008, 0.028):
            sky.oval(across + dx, up + 0.012 - 0.4 * abs(dx), 0.021, 0.026 - 0.4 * abs(dx), code)
    return sky.finished(0.008).resize(size).convert("RGBA")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shrink", type=int, default=1, help="makes the picture this many times smaller")
    shrink = parser.parse_args().shrink
    places = tomllib.loads((FOLDER / "map.toml").read_text("utf-8"))
    cabin, club, midnight, observatory = (place["stops"] for place in places.values())
    bends = [
        (-0.03, 0.9),
        *cabin,
        (0.215, 0.5),
        *club,
        (0.36, 0.865),
        (0.445, 0.87),
        *midnight,
        (0.68, 0.53),
        *observatory,
        (0.885, 0.45),
    ]
    road = curve(bends, 600)
    jetty = group(box(0.9, 3, 0.3, Paint("matte", "c8a070")).at(x) for x in range(-6, 2)) + tube(
        [(-6, -1.5, -2), (-6, -1.5, 1.2)], 0.3, outdoors.TIMBER
    )
    land = group(
        [
            _land(),
            _mountains(),
            _road(VIEW.on_ground(road)),
            _woods(road),
            *(house().turned(-10).at(*_at(*spot)) for spot, house in HOUSES.items()),
            *(outdoors.town_house(storeys, code).turned(-12).at(*_at(x, y)) for x, y, storeys, code in TOWN),
            *(outdoors.street_lamp().at(*_at(*spot)) for spot in STREET_LAMPS),
            *(outdoors.beehive().at(*_at(*spot)) for spot in ((0.455, 0.82), (0.478, 0.812))),
            outdoors.sailing_boat().at(*_at(0.035, 0.62) - (0, 0, 0.7)),
            jetty.at(*_at(0.082, 0.47)),
        ]
    )
    lamps = [
        Lamp((-120, -60, 95), "fff0d0", 1.15, 130, 12, (-72, -10, 0), 85),
        Lamp((-60, -90, 55), "ffb878", 0.7, 100, 10, (-20, -22, 0), 62),
        Lamp((70, -70, 110), "b0c4ff", 0.5, 130, 14, (45, -10, 0), 95),
        *(
            Lamp((x, y - 1.4, 5.6), "ffb860", 1.3, 5, 0.4)
            for x, y, _ in (_at(*spot) for spot in STREET_LAMPS)
        ),
    ]
    size = SIZE[0] // shrink, SIZE[1] // shrink
    model = photograph(land, Viewpoint(VIEW.eye, VIEW.target, VIEW.width, size), lamps, ("b8c4f0", 0.34), 12)
    Image.alpha_composite(_sky(size), model).convert("RGB").save(
        FOLDER / "map.jpg", quality=88, optimize=True
    )


if __name__ == "__main__":
    main()
