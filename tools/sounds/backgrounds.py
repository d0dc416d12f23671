"""What each room sounds like. Everything is made on a circle of time, so a loop has no seam to hide."""

from collections.abc import Callable

import numpy as np
from scipy.fft import irfft, rfft, rfftfreq

from tools.sounds.impacts import Body
from tools.sounds.synthesis import RATE, Rng, Signal, clock, echo, faded, noise, normalised, panned, ring

TICK = Body((880, 1390, 2140, 3050, 4300), decay=0.009, tilt=0.8, grit=0.2)
TOCK = Body((700, 1130, 1790, 2620, 3700), decay=0.011, tilt=0.9, grit=0.2)
CLOCK_CASE = Body((190, 310, 470), decay=0.035, tilt=0.6, grit=0.1)


class Loop:
    def __init__(self, seconds: int, rng: Rng) -> None:
        self.seconds, self.rng = seconds, rng
        self.samples = np.zeros((2, seconds * RATE))

    def add(self, start: float, gain: float, signal: Signal, x: float) -> None:
        """What runs past the end comes in at the beginning."""
        places = (round(start * RATE) + np.arange(len(signal))) % self.samples.shape[1]
        self.samples[:, places] += gain * panned(signal, x)

    def times(self, each_second: float) -> np.ndarray:
        return self.rng.uniform(0, self.seconds, round(each_second * self.seconds))

    def swell(self, hz: float, depth: float) -> Signal:
        """A level that wanders round 1, about this fast."""
        return np.exp(depth * self._noise(lambda each: np.exp(-((each / hz) ** 2)) * (each > 0)))

    def wash(self, gain: Signal | float, low: float, high: float, x: float = 0.0) -> None:
        """Adds a wide pink noise."""
        for side, share in enumerate(panned(np.ones(1), x)):
            pink = self._noise(
                lambda hz: hz**2 / (hz**2 + low**2) / (1 + (hz / high) ** 3) / np.sqrt(hz + low)
            )
            self.samples[side] += share * gain * pink

    def in_room(self, seconds: float, wet: float) -> Signal:
        count = self.samples.shape[1]
        answer = rfft(echo(self.rng, seconds), count) * rfft(self.samples.mean(0))
        return self.samples + wet * irfft(answer, count)

    def _noise(self, shape: Callable[[Signal], Signal]) -> Signal:
        hz = rfftfreq(self.samples.shape[1], 1 / RATE).astype(np.float32)
        signal = irfft(shape(hz) * self.rng.standard_normal(2 * len(hz), np.float32).view(np.complex64))
        return signal / signal.std()


def _snap(rng: Rng, hz: float, decay: float) -> Signal:
    return faded(noise(rng, 8 * decay, hz / 1.8, hz * 1.8) * np.exp(-clock(8 * decay) / decay), 0.3)


def _bubble(hz: float, decay: float) -> Signal:
    """It rises in pitch as it nears the surface."""
    t = clock(6 * decay)
    return faded(np.sin(2 * np.pi * hz * (t + 0.06 * t * t / decay)) * np.exp(-t / decay), 0.3)


def fire_and_clock(rng: Rng) -> Signal:
    loop = Loop(60, rng)
    blaze = loop.swell(0.15, 0.25)
    loop.wash(0.024 * blaze * loop.swell(5, 0.28), 55, 330, -0.2)
    loop.wash(0.004 * blaze * loop.swell(14, 0.45), 1200, 5500, -0.3)
    for start in loop.times(2.2):  # wood crackles in bursts
        size, x = min(0.3, 0.08 * rng.lognormal(0, 0.8)), rng.uniform(-0.55, 0.0)
        for delay in np.cumsum(rng.exponential(0.035, rng.geometric(0.25))):
            snap = _snap(rng, rng.uniform(1200, 5200), rng.uniform(0.0006, 0.003))
            loop.add(start + delay, size * rng.uniform(0.25, 1), snap, x)
    for start in loop.times(0.2):
        loop.add(start, rng.uniform(0.16, 0.28), _snap(rng, rng.uniform(500, 1100), 0.007), -0.3)
    for delay in np.cumsum(rng.exponential(0.04, 22)):  # a log settles
        loop.add(37 + delay, 0.2 * np.exp(-2 * delay), _snap(rng, 240 + 2200 * delay, 0.014), -0.3)
    for second in range(loop.seconds):
        when = second + 0.3 + 0.025 * (second % 2)
        loop.add(when, 0.11, (TOCK if second % 2 else TICK).struck(rng, 0.0004), 0.6)
        loop.add(when + 0.004, 0.04, faded(CLOCK_CASE.struck(rng, 0.001), 0.4), 0.6)
    return loop.in_room(0.7, 0.4)


def _thunder(rng: Rng) -> Signal:
    """Far off: a crowd of claps that the miles have blurred, the later ones duller."""
    t, roll = clock(11), np.zeros_like(clock(11))
    for start in (0, *rng.uniform(0.3, 5, 7)):
        since = np.maximum(0, t - start) / rng.uniform(0.25, 0.7)
        rumble = noise(rng, 11, 38, 300 / (1 + 0.35 * start))
        roll += rumble * since * np.exp(-since) * np.exp(-start / 3.5)
    return faded(normalised(roll), 0.4)


def rain_and_thunder(rng: Rng) -> Signal:
    loop = Loop(80, rng)
    gusts = loop.swell(0.1, 0.2)
    loop.wash(0.04 * gusts * loop.swell(60, 0.16), 500, 4200)
    loop.wash(0.022 * loop.swell(0.07, 0.2), 90, 600)
    for start in loop.times(55):  # on the panes
        size = min(0.25, 0.04 * rng.lognormal(0, 0.7)) * gusts[int(start * RATE)]
        loop.add(start, size, _snap(rng, rng.uniform(1100, 4200), 0.0016), rng.uniform(-0.8, 0.8))
    for start in loop.times(1.6):  # on the sill
        hz = rng.uniform(520, 820)
        tap = faded(ring([(hz, 1, 0.009), (2.3 * hz, 0.6, 0.005), (3.9 * hz, 0.3, 0.003)], 0.06), 0.3)
        loop.add(start, rng.uniform(0.02, 0.07), tap, rng.uniform(-0.5, 0.5))
    for start in loop.times(2.5):  # in the gutter
        loop.add(start, rng.uniform(0.008, 0.035), _bubble(rng.uniform(900, 2100), 0.009), 0.6)
    loop.add(17, 0.52, _thunder(rng), -0.35)
    loop.add(58, 0.4, _thunder(rng), 0.3)
    return loop.in_room(1.1, 0.45)


def _whistle(seconds: float, bends: tuple[float, ...], trill: float = 0.0) -> Signal:
    """One note of a bird, through the frequencies in `bends`."""
    t = clock(seconds)
    hz = np.interp(t, np.linspace(0, seconds, len(bends)), bends) * (1 + trill * np.sin(2 * np.pi * 47 * t))
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    return (np.sin(phase) + 0.05 * np.sin(2 * phase)) * np.sin(np.pi * t / seconds) ** 1.4


def _willow_warbler(loop: Loop, start: float) -> None:
    """A run of notes that tumbles down the scale."""
    count = int(loop.rng.integers(13, 19))
    for index in range(count):
        hz = (5000 - 2200 * (index // 3 * 3) / count) * loop.rng.uniform(0.98, 1.02)
        bends = (1.2 * hz, 0.9 * hz, hz) if index // 3 % 2 else (0.85 * hz, 1.1 * hz, 0.95 * hz)
        size = 0.075 * np.sin(np.pi * (index + 1) / (count + 1)) ** 0.7
        loop.add(start + 0.135 * index + 0.001 * index**2, size, _whistle(0.09 + 0.002 * index, bends), 0.55)


def _blackbird(loop: Loop, start: float) -> None:
    """A few fluted notes, and a twitter to finish."""
    rng = loop.rng
    for _note in range(rng.integers(4, 7)):
        seconds, hz = rng.uniform(0.1, 0.3), rng.uniform(1550, 2600)
        note = _whistle(seconds, tuple(hz * rng.uniform(0.88, 1.14, 4)), rng.choice((0, 0, 0.04)))
        loop.add(start, rng.uniform(0.05, 0.1), note, -0.5)
        start += seconds + rng.uniform(0.02, 0.08)
    for index in range(4):
        loop.add(start + 0.07 * index, 0.025, _whistle(0.055, tuple(rng.uniform(3800, 6200, 3)), 0.05), -0.5)


def birds_and_lake(rng: Rng) -> Signal:
    loop = Loop(72, rng)
    breeze = loop.swell(0.12, 0.4)
    loop.wash(0.008 * breeze, 110, 650)
    loop.wash(0.003 * breeze**1.4 * loop.swell(18, 0.25), 1800, 6000, 0.2)  # birch leaves
    for start in np.arange(0, loop.seconds, 3) + rng.uniform(
        0, 1.2, loop.seconds // 3
    ):  # a wave on the stones
        size, x, t = rng.uniform(0.5, 1), rng.uniform(-0.5, 0.3), clock(2.6) / 0.3
        loop.add(start, 0.04 * size, faded(noise(rng, 2.6, 250, 1700) * t * t * np.exp(-t), 0.3) * 2, x)
        for delay in rng.gamma(4, 0.17, 16):
            hz = 330 * 2 ** rng.uniform(0, 2.2)
            loop.add(start + delay, size * rng.uniform(2, 16) / hz, _bubble(hz, 9 / hz), x)
    for start in (3, 19.5, 33, 55):
        _willow_warbler(loop, start)
    for start in (9, 14, 27, 38.5, 43, 62, 67):
        _blackbird(loop, start)
    for start in 47.5 + 1.25 * np.arange(4):  # a cuckoo across the water, who sings F and D
        loop.add(start, 0.022, _whistle(0.17, (660, 705, 690)), 0.2)
        loop.add(start + 0.32, 0.022, _whistle(0.3, (580, 590, 582)), 0.2)
    return loop.in_room(1.3, 0.5)


def wind_and_chimes(rng: Rng) -> Signal:
    loop = Loop(72, rng)
    gusts = loop.swell(0.11, 0.33)
    loop.wash(0.02 * gusts * loop.swell(2, 0.08), 70, 380)
    loop.wash(0.004 * gusts**2 * loop.swell(3, 0.15), 500, 1900, -0.2)
    for hz, x in ((350, -0.5), (523, 0.5), (700, -0.1)):  # the roof's ribs sing, higher in a gust
        pitch = hz * gusts**0.22
        turns = np.cumsum(pitch) / RATE
        turns *= np.round(turns[-1]) / turns[-1]  # a whole number, so that the end meets the beginning
        breath = np.log(loop.swell(22, 1.0))
        loop.add(0, 0.005, np.sin(2 * np.pi * turns) * breath * gusts**1.5 * loop.swell(0.2, 0.35), x)
    tube = ((1, 1, 1.5), (1.002, 0.4, 2.0), (2.76, 0.35, 0.6), (5.4, 0.12, 0.2), (8.93, 0.04, 0.07))
    for start in loop.times(0.45):
        if (gust := gusts[int(start * RATE)]) > 0.95:
            for delay in np.cumsum(rng.exponential(0.35, rng.integers(1, 5))):
                key = int(rng.integers(5))
                hz = (880, 1047, 1175, 1397, 1568)[key]  # A, C, D, F and G, which suit the music
                chime = faded(ring([(hz * ratio, size, decay) for ratio, size, decay in tube], 7), 0.4)
                loop.add(start + delay, gust * rng.uniform(0.006, 0.024), chime, 0.3 + 0.08 * key)
    return loop.in_room(2.2, 0.5)


BACKGROUNDS: dict[str, Callable[[Rng], Signal]] = {
    "club": fire_and_clock,
    "midnight": rain_and_thunder,
    "cabin": birds_and_lake,
    "observatory": wind_and_chimes,
}
