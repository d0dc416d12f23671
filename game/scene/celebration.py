"""The moments for five alike, the bonus and a win, as functions of the share of each that has passed."""

import math
import random
from collections.abc import Sequence

from game.scene.motion import ease, hop
from game.scene.sprites import Shape, Sprite
from game.scene.view import Point

SECONDS = {"five_alike": 1.5, "bonus": 1.2, "win": 4.0}
_WIN_BURST = 0.4  # the share of a win that the dice and stars take; the confetti drifts on behind the result

_GOLDEN_LIGHT = (1.0, 0.72, 0.24, 0.6)  # partly paint, or green felt would turn it lime
_WHITE_LIGHT = (1.0, 0.92, 0.68, 0.0)
_GOLD = (1.0, 0.82, 0.26, 1.0)
_PAPERS = ((1.0, 0.8, 0.2), (1.0, 0.96, 0.86), (0.93, 0.3, 0.26), (0.3, 0.68, 0.92), (1.0, 0.66, 0.16))


def _burst_share(kind: str, share: float) -> float:
    return share / _WIN_BURST if kind == "win" else share


def dance(kind: str, die: int, share: float) -> tuple[float, float]:
    """How high a die leaps, and how far it twirls about the vertical, so that its face stays on top."""
    own = min(max((_burst_share(kind, share) - 0.06 * die) / 0.42, 0.0), 1.0)
    if kind == "bonus" or own == 1:
        return 0.0, 0.0
    return 1.5 * hop(own), 360 * ease(own)


def glow(share: float, dice: Sequence[Point]) -> list[Sprite]:
    """Light that swells and fades under the dice. With reduced motion it is the whole celebration."""
    strength = 0.8 * ease(share / 0.2) * ease((1 - share) / 0.5)
    return [
        Sprite(Shape.GLOW, (x, y, z - 0.38), 2.1, _GOLDEN_LIGHT, strength, lying=True) for x, y, z in dice
    ]


def flourish(kind: str, share: float, dice: Sequence[Point], centre: Point) -> list[Sprite]:
    # The same seed at every frame gives each particle the same path.
    rng = random.Random(kind)
    if kind == "five_alike":
        return [
            sprite for n, die in enumerate(dice) for sprite in _sparks(rng, (share - 0.05 * n) / 0.8, die)
        ]
    if kind == "bonus":
        return _stars(rng, share, centre)
    return _confetti(rng, share, centre) + _stars(rng, min(_burst_share(kind, share), 1.0), centre)


def _burst(rng: random.Random, share: float, origin: Point, reach: float, rise: float, fall: float) -> Point:
    """A particle that is thrown outward and up, slows in the air, and sinks."""
    bearing, speed, lift = rng.uniform(0, math.tau), math.sqrt(rng.uniform(0.05, 1)), rng.uniform(0.35, 1)
    flown = 1 - math.exp(-4.5 * share)
    x, y, z = origin
    out = reach * speed * flown
    return (
        x + out * math.cos(bearing),
        y + 0.7 * out * math.sin(bearing),
        z + rise * lift * flown - fall * share**2,
    )


def _sparks(rng: random.Random, share: float, die: Point) -> list[Sprite]:
    share = min(max(share, 0.0), 1.0)
    life = ease(share / 0.08) * ease((1 - share) / 0.45)
    x, y, z = die
    ripple = ease(share / 0.05) * (1 - ease(share / 0.5))
    sprites = [Sprite(Shape.RING, (x, y, z - 0.38), 0.6 + 3 * share, _GOLDEN_LIGHT, 0.6 * ripple, lying=True)]
    for n in range(14):
        twinkle = 0.75 + 0.25 * math.sin(rng.uniform(0, math.tau) + 22 * share)
        place, size = _burst(rng, share, die, 3.0, 4.2, 1.2), rng.uniform(0.2, 0.55) * twinkle
        sprites.append(Sprite(Shape.SPARK, place, size, _WHITE_LIGHT if n % 2 else _GOLDEN_LIGHT, life))
    return sprites


def _stars(rng: random.Random, share: float, centre: Point) -> list[Sprite]:
    life = ease(share / 0.08) * ease((1 - share) / 0.3)
    sprites = []
    for _ in range(26):
        place, size = _burst(rng, share, centre, 6.0, 5.0, 2.0), rng.uniform(0.16, 0.34)
        angle = rng.uniform(0, math.tau) + rng.uniform(-5, 5) * share
        sprites.append(Sprite(Shape.GLOW, place, 2.6 * size, _GOLDEN_LIGHT, 0.6 * life))
        sprites.append(Sprite(Shape.STAR, place, size, _GOLD, life, angle=angle))
    return sprites


def _confetti(rng: random.Random, share: float, centre: Point) -> list[Sprite]:
    life = ease(share / 0.02) * ease((1 - share) / 0.25)
    share /= _WIN_BURST
    sprites = []
    for n in range(170):
        x, y, z = _burst(rng, share, centre, 9.0, 11.0, 0.0)
        place = (x + 0.25 * math.sin(n + 4 * share), y, max(z - 2.2 * share, 0.1))
        flutter = math.cos(rng.uniform(0, math.tau) + rng.uniform(9, 18) * share)
        colour = (*(level * (0.68 + 0.32 * abs(flutter)) for level in _PAPERS[n % len(_PAPERS)]), 1.0)
        angle, size = rng.uniform(0, math.tau) + rng.uniform(-6, 6) * share, rng.uniform(0.15, 0.25)
        sprites.append(
            Sprite(Shape.PAPER, place, size, colour, life, angle=angle, squash=0.2 + 0.45 * abs(flutter))
        )
    return sprites
