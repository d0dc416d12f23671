"""Sparks, stars, confetti and rings, as functions of the share of their time that has passed."""

import math
import random
from collections.abc import Sequence
from functools import cache

from panda3d.core import Vec3

from game.scene.render import Shape, Sprite
from game.scene.stage.motion import ease

GOLDEN_LIGHT = (1.0, 0.72, 0.24, 0.6)  # partly paint, or green felt would turn it lime
RED_LIGHT = (1.0, 0.2, 0.1, 0.7)
_WHITE_LIGHT = (1.0, 0.92, 0.68, 0.0)
_GOLD = (1.0, 0.82, 0.26, 1.0)
_PAPERS = ((1.0, 0.8, 0.2), (1.0, 0.96, 0.86), (0.93, 0.3, 0.26), (0.3, 0.68, 0.92), (1.0, 0.66, 0.16))


@cache
def _lots(count: int) -> list[tuple[float, ...]]:
    """Six numbers from 0 to 1 for each particle, the same in every frame."""
    rng = random.Random(count)
    return [tuple(rng.random() for _ in range(6)) for _ in range(count)]


def swell(share: float, rise: float = 0.15, fall: float = 0.4) -> float:
    return ease(share / rise) * ease((1 - share) / fall)


def glow(spot: Vec3, size: float, colour: tuple[float, ...], strength: float) -> Sprite:
    return Sprite(Shape.GLOW, (spot.x, spot.y, spot.z + 0.05), size, colour, strength, lying=True)


def ripple(spot: Vec3, size: float, colour: tuple[float, ...], share: float) -> Sprite:
    """A ring that spreads from a spot on the ground."""
    spread = 0.3 + 0.7 * (1 - (1 - share) ** 2)
    return Sprite(
        Shape.RING, (spot.x, spot.y, spot.z + 0.05), size * spread, colour, swell(share, 0.06, 0.8), True
    )


def sparks(feet: Sequence[Vec3], share: float) -> list[Sprite]:
    """A fountain from each die in turn."""
    sprites, lots = [], _lots(12 * len(feet))
    for die, foot in enumerate(feet):
        own = min(max((share - 0.05 * die) / 0.72, 0.0), 1.0)
        life, flown = swell(own, 0.08, 0.45), 1 - math.exp(-4.5 * own)
        sprites.append(ripple(foot, 3.0, GOLDEN_LIGHT, min(2 * own, 1.0)))
        for n, (bearing, speed, lift, phase, size, _) in enumerate(lots[12 * die : 12 * die + 12]):
            out = 3.0 * math.sqrt(speed) * flown
            place = (
                foot.x + out * math.cos(math.tau * bearing),
                foot.y + 0.7 * out * math.sin(math.tau * bearing),
                foot.z + 0.6 + (1.8 + 3.6 * lift) * flown - 1.4 * own**2,
            )
            twinkle = (0.22 + 0.36 * size) * (0.75 + 0.25 * math.sin(math.tau * phase + 22 * own))
            sprites.append(Sprite(Shape.SPARK, place, twinkle, _WHITE_LIGHT if n % 2 else GOLDEN_LIGHT, life))
    return sprites


def puff(middle: Vec3, share: float) -> list[Sprite]:
    """Round the cup."""
    life, out = 1 - ease(share), 2.3 + 1.3 * (1 - (1 - share) ** 3)
    sprites = []
    for bearing, height, size, *_ in _lots(22):
        place = middle + Vec3(
            out * math.cos(math.tau * bearing), out * math.sin(math.tau * bearing), 5.5 * height - 2.5 + share
        )
        sprites += [
            Sprite(Shape.GLOW, tuple(place), 1.3, _WHITE_LIGHT, 0.22 * life**3),
            Sprite(Shape.SPARK, tuple(place), 0.2 + 0.3 * size, _WHITE_LIGHT, life),
        ]
    return sprites


def stars(middle: Vec3, radius: float, share: float) -> list[Sprite]:
    """Six, one for each number box, circle upward, each with a tail."""
    sprites = []
    for star in range(6):
        for lag in range(7):
            own = max(share - 0.016 * lag, 0.0)
            angle, risen = math.tau * (star / 6 + 0.55 * ease(own)), 1 - (1 - own) ** 2
            out = radius * (1 - 0.35 * risen)
            place = (
                middle.x + out * math.cos(angle),
                middle.y + out * math.sin(angle),
                middle.z + 3.6 * risen,
            )
            life = swell(share, 0.1, 0.25)
            sprites.append(Sprite(Shape.GLOW, place, 1.2 - 0.14 * lag, GOLDEN_LIGHT, 0.5 * life))
            if not lag:
                star_sprite = Sprite(
                    Shape.STAR, place, 0.3 + 0.35 * life, _GOLD, life, angle=5 * share + star
                )
        sprites.append(star_sprite)
    return sprites


def confetti(source: Vec3, spread: float, count: int, seconds: float, share: float) -> list[Sprite]:
    """Shot up from the source, to flutter down onto the table."""
    life, time = swell(share, 0.02, 0.2), share * seconds
    flown = 1 - math.exp(-3.6 * time)
    sprites = []
    for n, (bearing, speed, lift, phase, size, spin) in enumerate(_lots(count)):
        out = spread * math.sqrt(speed) * flown
        height = source.z + (4 + 9 * lift) * flown - (2.2 + size) * time
        lying = height < 0.1 and time > 0.5
        # Its clock stops when it lands.
        flight = (source.z + 4 + 9 * lift) / (2.2 + size) if lying else time
        flutter = abs(math.cos(math.tau * phase + (5 + 6 * spin) * flight))
        place = (
            source.x + out * math.cos(math.tau * bearing) + 0.35 * math.sin(n + 3 * flight),
            source.y + 0.75 * out * math.sin(math.tau * bearing),
            max(height, 0.05),
        )
        red, green, blue = _PAPERS[n % len(_PAPERS)]
        shade = 0.68 + 0.32 * flutter
        colour, angle = (
            (red * shade, green * shade, blue * shade, 1.0),
            math.tau * phase + (8 * spin - 4) * flight,
        )
        sprites.append(
            Sprite(Shape.PAPER, place, 0.2 + 0.14 * size, colour, life, lying, angle, 0.2 + 0.45 * flutter)
        )
    return sprites
