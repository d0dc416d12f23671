"""Painted things that any room may use: rugs, wallpaper, a clock's face, book spines and small paintings."""

import numpy as np
from PIL import Image

from tools.models.paint import coordinates, inside, noise
from tools.rooms.canvas import Canvas
from tools.rooms.shapes import Array, arc


def round_rug(ground: str, border: str, pale: str, accent: str) -> Image.Image:
    rug = Canvas(1024, (0, border))
    rings = (
        (0.488, pale),
        (0.482, ground),
        (0.466, accent),
        (0.462, border),
        (0.398, accent),
        (0.393, ground),
        (0.378, pale),
        (0.374, ground),
    )
    for radius, code in rings:
        rug.oval(0.5, 0.5, radius, radius, code)

    def round_about(radius: float, count: int, half_step: bool = False) -> list[tuple[float, float, float]]:
        angles = (np.arange(count) + half_step / 2) * 360 / count
        return [(*(arc(radius, angle, angle, 1)[0] + 0.5), angle) for angle in angles]

    for x, y, _ in round_about(0.43, 28):
        rug.flower(x, y, 0.022, 8, pale, ground)
    for x, y, angle in round_about(0.43, 28, True):
        for turn in (45, 135, 225, 315):
            rug.leaf(x, y, 0.027, angle + turn, accent)
    for radius in (0.474, 0.386):
        for x, y, _ in round_about(radius, 120):
            rug.oval(x, y, 0.0035, 0.0035, accent)
    for radius, count in ((0.325, 20), (0.235, 20), (0.15, 10)):
        for x, y, angle in round_about(radius, count):
            for turn in (0, 90, 180, 270):
                rug.leaf(x, y, 0.04, angle + turn, border)
            rug.flower(x, y, 0.017, 6, accent, ground)
        for x, y, angle in round_about(radius - 0.06, count, True):
            for turn in (-40, 0, 40):
                rug.leaf(x, y, 0.028, angle + turn, f"{pale}90")
    return rug.finished(mottle=0.06, blur=0.7)


def sprigs(ground: str, figure: str, bloom: str) -> Image.Image:
    """Wallpaper: sprigs between thin stripes."""
    paper = Canvas(256, (0, ground))
    for x in (0.02, 0.48, 0.52, 0.98):
        paper.line([(x, 0), (x, 1)], 0.012, figure)
    for x, y in ((0.25, 0.08), (0.75, 0.58)):
        paper.line([(x, y), (x, y + 0.28)], 0.012, figure)
        for height, length in ((0.03, 0.18), (0.12, 0.15), (0.2, 0.1)):
            paper.leaf(x, y + height, length, 35, figure)
            paper.leaf(x, y + height, length, 145, figure)
        paper.flower(x, y + 0.32, 0.055, 5, bloom, ground)
        paper.flower(1 - x, y + 0.17, 0.03, 4, figure, figure)
    return paper.finished(0.025)


def dial() -> Image.Image:
    face = Canvas(128, (0, "f0e2c0"))
    face.line(arc(0.45, count=60) + 0.5, 0.015, "4a3420")
    for hour, way in enumerate(arc(1, count=13)):
        face.line([0.5 + way * 0.31, 0.5 + way * 0.41], 0.025 if hour % 3 else 0.05, "3a2818")
    face.line([(0.33, 0.6), (0.5, 0.5), (0.76, 0.68)], 0.035, "20140c")
    face.oval(0.5, 0.5, 0.04, 0.04, "20140c")
    return face.finished()


def spine() -> Image.Image:
    """Grey, with bands and a label that are paler than the binding."""
    book = Canvas(64, (0, "b4b4b4"))
    for height in (0.08, 0.14, 0.86, 0.92):
        book.line([(0, height), (1, height)], 0.025, "fff0b0")
    book.rectangle(0.18, 0.58, 0.82, 0.76, "606060")
    book.rectangle(0.3, 0.65, 0.7, 0.69, "fff0b0")
    book.oval(0.5, 0.36, 0.16, 0.035, "fff0b0")
    return book.finished()


def landscape() -> Image.Image:
    """Beehives on a hillside at sunset."""
    land = Canvas(256, (0.35, "f4c878"), (0.65, "e0a878"), (1, "7c9ca0"))
    land.halo(0.68, 0.56, 0.4, "fff0c0")
    land.oval(0.68, 0.56, 0.06, 0.085, "fff2cc")
    land.hills([0.5, 0.6, 0.48, 0.45, 0.54], "94947c")
    land.hills([0.44, 0.36, 0.38, 0.44, 0.4], "6c8050")
    for x, height in ((0.08, 0.5), (0.19, 0.38), (0.9, 0.34)):
        land.fir(x, 0.27, height, "2c4430")
    land.hills([0.3, 0.29, 0.22, 0.24, 0.3], "88903c")
    for x, y in ((0.4, 0.14), (0.57, 0.1), (0.72, 0.15)):
        for tier, half in enumerate((0.055, 0.053, 0.044, 0.028)):
            land.oval(x, y + tier * 0.036, half, 0.026, "e8b050" if tier % 2 else "d09438")
        land.oval(x, y, 0.012, 0.018, "402810")
    return land.finished(0.04)


def silhouette(animal: str, ground: str) -> Image.Image:
    """An ancestor cut from black paper: a bear, a rabbit or a fox."""
    paper, ink = Canvas(128, (0, ground)), "38281f"
    paper.oval(0.5, 0.05, 0.36, 0.28, ink)
    paper.oval(0.5, 0.48, 0.24, 0.19, ink)
    for side in (-1, 1):
        if animal == "bear":
            paper.oval(0.5 + side * 0.18, 0.64, 0.09, 0.075, ink)
        elif animal == "rabbit":
            paper.leaf(0.5 + side * 0.07, 0.52, 0.42, 90 - side * 14, ink)
        else:
            outline = np.array([(0.03, 0.62), (0.24, 0.86), (0.23, 0.54), (0.35, 0.41), (0, 0.28)])
            paper.polygon(outline * (side, 1) + (0.5, 0), ink)
        paper.polygon([(0.5, 0.25), (0.5 + side * 0.12, 0.3), (0.5 + side * 0.12, 0.19)], "a84034")
    return paper.finished(0.03)


def pressed_flower(bloom: str) -> Image.Image:
    page = Canvas(128, (0, "f0e6cc"))
    for x, y in ((0.3, 0.62), (0.52, 0.78), (0.72, 0.56)):
        page.line([(0.5, 0.12), (0.3 + 0.4 * x, 0.4), (x, y)], 0.02, "5c7c48")
        page.flower(x, y, 0.11, 6, bloom, "e8b840")
    for degrees in (35, 150):
        page.leaf(0.5, 0.18, 0.3, degrees, "6c9050")
    return page.finished()


def aurora(size: int, foot: float) -> Array:
    """Curtains of green and violet light, to be added to a sky. They hang down to about the height `foot`."""
    x, y = coordinates(size, size, 1, 1)
    light = np.zeros((size, size, 3))
    for seed, (lift, strength) in enumerate(((0, 0.9), (0.11, 0.4), (0.24, 0.4))):
        wave = 0.045 * np.sin(9 * x + 2.4 * seed) + 0.018 * np.sin(27 * x + seed) - 0.1 * x * (-1) ** seed
        above = 0.5 - y - foot - lift - wave
        rays = (
            0.8
            + 0.14 * noise(size, size, size / 90, size, seed)
            + 0.2 * noise(size, size, size / 9, size, seed + 5)
        )
        hem = strength * rays.clip(0) * inside(-above, 0.02)
        light += (hem * np.exp(-above.clip(0) / 0.07))[..., None] * (0.14, 0.78, 0.36)
        light += (hem * np.exp(-(((above - 0.13) / 0.09) ** 2)))[..., None] * (0.2, 0.02, 0.2)
    return light


def northern_lights() -> Image.Image:
    """Over snowy peaks. It is made to be seen about a third wider than it is tall."""
    night, random = Canvas(1024, (0.3, "204070"), (0.55, "142450"), (1, "101838")), np.random.default_rng(2)
    for x, y, size in random.uniform((0, 0.35, 0.0008), (1, 0.92, 0.002), (260, 3)):
        night.oval(x, y, size, size * 1.4, "e8f0ffd0")
    night.add_light(aurora(1024, 0.47))
    for foot, tall, shade, lit in ((0.3, 0.13, "4c70a0", "90bcd0"), (0.2, 0.11, "304c80", "6c94bc")):
        for x in random.permutation(np.linspace(0, 1, 7)) + random.uniform(-0.03, 0.03, 7):
            peak = np.array((x, foot + tall * random.uniform(0.55, 1.1)))
            slope = [(-0.025, -0.03), (-0.04, -0.038), (-0.09, -0.11), (-0.3, -0.4)]
            night.polygon(np.add(peak, [(0, 0), *slope, (0.3, -0.4), (0.07, -0.09), (0.05, -0.08)]), shade)
            night.polygon(np.add(peak, [(0, 0), *slope, (-0.02, -0.2), (0.015, -0.1), (-0.008, -0.05)]), lit)
    return night.finished(0.012, 1)
