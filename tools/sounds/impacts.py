"""A die striking another die, the felt, the tray's wall or the inside of the cup, by modal synthesis.

A body keeps its modes from take to take. What changes is where it is struck, and so how hard each one rings.
"""

from dataclasses import dataclass

import numpy as np

from tools.sounds.synthesis import Signal, clock, cushioned, in_room, mix, noise, normalised, ring

SECONDS = 0.15


@dataclass(frozen=True)
class Body:
    modes: tuple[float, ...]  # Hz
    decay: float  # seconds, of the lowest mode; higher ones die sooner
    tilt: float  # how fast the amplitude falls with frequency
    grit: float  # the share of noise, which stands for the modes too dense to list

    def struck(self, rng: np.random.Generator, contact_seconds: float) -> Signal:
        lowest = self.modes[0]
        modes = [
            (
                hz * rng.uniform(0.96, 1.04),
                rng.choice((-1, 1)) * rng.uniform(0.3, 1) * (lowest / hz) ** self.tilt,
                self.decay * rng.uniform(0.8, 1.2) * (lowest / hz) ** 0.65,
            )
            for hz in self.modes
        ]
        scrape = noise(rng, SECONDS, lowest, self.modes[-1]) * np.exp(-clock(SECONDS) / (0.35 * self.decay))
        body = normalised(ring(modes, SECONDS)) + self.grit * normalised(scrape)
        return normalised(cushioned(body, contact_seconds * rng.uniform(0.85, 1.15)))


DIE = Body((2150, 2780, 3350, 4100, 4900, 5850, 7100, 8600, 10400), decay=0.0048, tilt=0.15, grit=0.45)
TRAY_FLOOR = Body((165, 238, 325, 440, 575, 730, 940, 1210, 1580), decay=0.016, tilt=0.3, grit=0.55)
TRAY_WALL = Body((410, 635, 880, 1170, 1530, 1990, 2540, 3300, 4250), decay=0.015, tilt=0.2, grit=0.35)
LEATHER = Body((215, 300, 415, 560, 760, 1050, 1480, 2100), decay=0.011, tilt=0.2, grit=0.8)
CUP_AIR = Body((690, 2050, 3350), decay=0.011, tilt=1.2, grit=0.1)  # a pipe closed at one end

# Material -> its parts: (body, share, contact time of a hard blow in seconds).
RECIPES = {
    "die": ((DIE, 1.0, 0.00012), (TRAY_WALL, 0.14, 0.0005)),
    "felt": ((TRAY_FLOOR, 1.0, 0.0009), (DIE, 0.2, 0.0005)),
    "wood": ((TRAY_WALL, 1.0, 0.00022), (TRAY_FLOOR, 0.3, 0.001), (DIE, 0.45, 0.00016)),
    "cup": ((LEATHER, 1.0, 0.0006), (CUP_AIR, 0.55, 0.0004), (DIE, 0.26, 0.00035)),
}


def impact(material: str, hard: bool, rng: np.random.Generator) -> Signal:
    parts = []
    for body, share, contact in RECIPES[material]:
        # A gentle blow lasts longer, and hardly wakes the die's own click.
        softened = share * (0.55 if body is DIE and not hard else 1.0)
        parts.append((0.0, softened, body.struck(rng, contact * (1.0 if hard else 1.8))))
    return in_room(mix(SECONDS, *parts), rng, decay=0.03, wet=0.1)
