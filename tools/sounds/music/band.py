"""The instruments of the rooms' music. Each makes one note from its pitch, its length and its force."""

from collections.abc import Callable

import numpy as np

from tools.sounds.synthesis import RATE, Rng, Signal, band, clock, faded, hertz, noise, ring

Player = Callable[[int, float, float, Rng], Signal]

_VIOLIN_BODY = ((280, 0.6), (480, 0.9), (1000, 0.4), (2500, 1.0))  # resonances: Hz and strength


def _damped(modes: list[tuple[float, float, float]], seconds: float, attack: float, release: float) -> Signal:
    """Rings for `seconds`, and then a damper or a finger stops it."""
    t = clock(seconds + 6 * release)
    envelope = (1 - np.exp(-t / attack)) * np.exp(-np.maximum(0, t - seconds) / release)
    return faded(ring(modes, seconds + 6 * release) * envelope, 0.05)


def _with_knock(tone: Signal, rng: Rng, size: float, low: float, high: float, decay: float) -> Signal:
    """Adds the noise of the hammer or the finger."""
    t = clock(6 * decay)
    tone[: len(t)] += size * faded(noise(rng, 6 * decay, low, high) * t / decay * np.exp(1 - t / decay), 0.3)
    return tone


def felt_piano(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """Stiff strings a hair apart in tuning. One dies fast and the others sing on, beating slowly."""
    own = np.random.default_rng(pitch)  # a key keeps its character from note to note
    hz, stiffness = hertz(pitch), 0.00035 * 2 ** ((pitch - 60) / 10)
    life, felt = 3.2 * (262 / hz) ** 0.6, 450 + 1500 * force**2 + 0.9 * hz
    modes = []
    for n in range(1, min(30, int(7000 / hz) + 1)):
        partial = n * hz * np.sqrt(1 + stiffness * (n * n - 1))
        size = (0.12 + abs(np.sin(np.pi * n / 8.3))) / n**1.25 / (1 + (partial / felt) ** 2.4)
        size *= own.uniform(0.65, 1.25) * partial**2 / (partial**2 + 110**2)  # the soundboard
        decay = life / (1 + 0.1 * (n - 1) + (partial / 2200) ** 2)
        for share, cents, length in ((1, 0, 0.2), (0.34, own.uniform(0.4, 1.3), 1), (0.14, -0.8, 0.8)):
            modes.append((partial * 2 ** (cents / 1200), share * size, length * decay))
    return force**1.5 * _with_knock(_damped(modes, seconds, 0.0035, 0.11), rng, 0.06, 70, 520, 0.011)


def _plucked(hz: float, place: float, brightness: float, life: float) -> list[tuple[float, float, float]]:
    """A string pulled aside at `place` along its length. It swings in two planes, which die at two rates."""
    modes = []
    for n in range(1, min(36, int(9000 / hz) + 1)):
        partial = n * hz * (1 + 0.00002 * n * n)
        size = np.sin(np.pi * n * place) / n**1.3 / (1 + (partial / brightness) ** 2)
        decay = life / (1 + 0.22 * (n - 1) + (partial / brightness / 1.2) ** 2)
        modes += [(partial, size, 0.35 * decay), (partial * 1.0006, 0.45 * size, decay)]
    return modes


def double_bass(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    modes = _plucked(hertz(pitch), rng.uniform(0.15, 0.19), 420 + 450 * force, 1.7)
    return force * _with_knock(_damped(modes, seconds, 0.006, 0.06), rng, 0.14, 70, 420, 0.012)


def guitar(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    hz = hertz(pitch)
    modes = _plucked(hz, rng.uniform(0.16, 0.22), 1000 + 1700 * force, 1.9 * (196 / hz) ** 0.5)
    modes += [(101, 0.07, 0.06), (198, 0.08, 0.04), (392, 0.04, 0.025)]  # the air and the top of the box
    return force * _with_knock(_damped(modes, seconds, 0.0015, 0.09), rng, 0.03, 600, 3200, 0.003)


def kantele(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """A zither whose steel strings are knotted round a rod, which makes each note shimmer. It rings on."""
    hz = hertz(pitch)
    modes = _plucked(hz, rng.uniform(0.2, 0.28), 2200 + 2200 * force, 1.7 * (440 / hz) ** 0.5)
    modes += [(partial * 1.0024, 0.3 * size, decay) for partial, size, decay in modes[1:10:2]]
    return force * _with_knock(_damped(modes, seconds + 0.15, 0.001, 0.25), rng, 0.04, 300, 4000, 0.003)


def vibraphone(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """Bars tuned to 1, 4 and 10 times the note, over tubes that a motor opens and shuts."""
    hz = hertz(pitch)
    life = 2.4 * (440 / hz) ** 0.6
    upper = [(4 * hz, 0.34 * force, life / 5), (10.05 * hz, 0.06 * force**2, life / 25), (2 * hz, 0.02, life)]
    note = _damped([(hz, 1, life)], seconds + 0.08, 0.0015, 0.14)
    note *= 0.78 + 0.22 * np.cos(2 * np.pi * 4.3 * np.arange(len(note)) / RATE)
    note += _damped(upper, seconds + 0.08, 0.001, 0.14)
    return force**1.4 * _with_knock(note, rng, 0.07, 250, 1800, 0.003)


def flute(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """Wooden. A note slides up into tune, its overtones follow the breath, and its vibrato comes late."""
    hz, length = hertz(pitch), seconds + 0.09
    t = clock(length)
    wander = np.interp(t, np.linspace(0, length, 3 + int(7 * length)), rng.normal(size=3 + int(7 * length)))
    vibrato = np.sin(2 * np.pi * rng.uniform(4.7, 5.3) * t) * np.clip((t - 0.25) / 0.5, 0, 1)
    cents = 9 * vibrato + 2.5 * wander - rng.uniform(8, 26) * np.exp(-t / 0.045)
    phase = 2 * np.pi * np.cumsum(hz * 2 ** (cents / 1200)) / RATE
    breath = np.sin(np.pi / 2 * np.clip(np.minimum(t / 0.06, (length - t) / min(0.3, length / 2.5)), 0, 1))
    breath = breath**2 * (0.8 + 0.2 * np.sin(np.pi * t / length)) * (1 + 0.09 * vibrato + 0.035 * wander)
    tone = np.zeros_like(t)
    for n, size in enumerate((1, 0.3, 0.2, 0.055, 0.03, 0.01), 1):
        tone += size * (breath * (520 / hz) ** 0.5) ** (0.45 * (n - 1)) * np.sin(n * phase)
    air = rng.standard_normal(len(t))
    in_pipe = band(air, 0.94 * hz, 1.06 * hz) + 0.7 * band(air, 1.94 * hz, 2.06 * hz)
    hiss = (0.45 * in_pipe + 0.035 * band(air, 1400, 5200)) * (1 + 3 * np.exp(-t / 0.04))
    return force * breath * (tone + hiss)


def soft_celesta(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """Felt hammers on steel bars, with the pedal half down."""
    hz = hertz(pitch)
    life = 1.0 * (880 / hz) ** 0.5
    bar = (
        (1, 0.8, 1),
        (1.0012, 0.2, 1.5),
        (2, 0.07, 0.4),
        (2.76, 0.16 * force, 0.1),
        (5.4, 0.05 * force, 0.03),
    )
    note = _damped(
        [(ratio * hz, size, length * life) for ratio, size, length in bar], seconds + 0.3, 0.001, 0.3
    )
    return force**1.4 * _with_knock(note, rng, 0.05, 200, 1200, 0.004)


def bowed_strings(pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """Five muted players, each with a tuning, a vibrato and a way of entering of their own."""
    hz, length = hertz(pitch), seconds + 0.55
    t = clock(length)
    overtones = np.arange(1, int(8000 / hz))
    body = 1 + sum(size * np.exp(-(np.log2(overtones * hz / peak) ** 2) / 0.1) for peak, size in _VIOLIN_BODY)
    sizes = body / overtones / (1 + (overtones * hz / (1200 + 1500 * force)) ** 2)
    section = np.zeros_like(t)
    for _player in range(5):
        wave = np.fft.irfft(np.append(0, sizes * np.exp(1j * rng.uniform(0, 7, len(sizes)))), 16384)
        pace = rng.uniform(4.6, 6) * t + 0.25 * np.sin(rng.uniform(1, 3) * t) + rng.uniform()
        cents = rng.normal(0, 3.5) + rng.uniform(5, 11) * np.sin(2 * np.pi * pace) * np.minimum(1, t / 0.5)
        turns = np.cumsum(hz * (1 + cents / 1731)) / RATE
        entry = np.sin(np.pi / 2 * np.minimum(1, t / rng.uniform(0.15, 0.45))) ** 2
        section += entry * (wave / wave.std())[(turns * len(wave)).astype(int) % len(wave)]
    section += 0.12 * noise(rng, length, 900, 4500)  # the rosin
    return force * faded(section * (0.3 + 0.12 * np.sin(np.pi * t / length)), 0.7 / length)


def brush_sweep(_pitch: int, seconds: float, force: float, rng: Rng) -> Signal:
    """A wire brush stirred once round the snare drum."""
    length = 1.25 * seconds
    speed = np.sin(np.pi * (clock(length) / length) ** 0.65) ** 2
    return force * speed * (noise(rng, length, 1500, 6000) + 0.35 * noise(rng, length, 300, 1400))


def brush_tap(_pitch: int, _seconds: float, force: float, rng: Rng) -> Signal:
    t = clock(0.4)
    wires = noise(rng, 0.4, 1100, 7000) * (np.exp(-t / 0.018) + 0.35 * np.exp(-t / 0.08))
    head = ring([(186, 0.3, 0.05), (297, 0.16, 0.035), (405, 0.1, 0.03)], 0.4)
    return force * faded((wires + head) * (1 - np.exp(-t / 0.003)), 0.3)


def cymbal(_pitch: int, _seconds: float, force: float, rng: Rng) -> Signal:
    partials = np.random.default_rng(0).triangular(2200, 5500, 11000, 160)
    modes = [(hz, rng.normal() / 25, rng.uniform(0.15, 0.8) * 4000 / hz) for hz in partials]
    return force * _with_knock(_damped(modes, 1.2, 0.002, 0.15), rng, 0.4, 4000, 9500, 0.005)
