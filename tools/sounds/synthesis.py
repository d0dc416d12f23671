"""The few building blocks that every sound is made of. A signal is an array of samples at RATE."""

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

RATE = 44100

Signal = np.ndarray
Rng = np.random.Generator

_RING_BLOCK = 512


def hertz(note: float) -> float:
    """Of a MIDI note number."""
    return 440 * 2 ** ((note - 69) / 12)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def normalised(signal: Signal) -> Signal:
    return signal / np.abs(signal).max()


def band(signal: Signal, low: float, high: float) -> Signal:
    return sosfilt(butter(2, (low, high), "bandpass", fs=RATE, output="sos"), signal)


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return normalised(band(rng.standard_normal(len(clock(seconds))), low, high))


def ring(modes: list[tuple[float, float, float]], seconds: float) -> Signal:
    """A struck body: a sum of decaying sines, each given as (frequency, amplitude, decay time)."""
    hz, size, decay = np.array([mode for mode in modes if mode[0] < 0.4 * RATE]).T
    step, count = (2j * np.pi * hz - 1 / decay) / RATE, round(seconds * RATE)
    # Each block is the first one, turned and shrunk, so one product of matrices makes them all.
    starts = size * np.exp(np.outer(np.arange(0, count, _RING_BLOCK), step))
    return (starts @ np.exp(np.outer(step, np.arange(_RING_BLOCK)))).imag.ravel()[:count]


def cushioned(signal: Signal, contact_seconds: float) -> Signal:
    """The same blow spread over a contact time: the longer the contact, the duller the sound."""
    force = np.hanning(max(3, round(contact_seconds * RATE)) + 2)
    return np.convolve(signal, force / force.sum())[: len(signal)]


def mix(seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Adds parts given as (start, gain, signal)."""
    total = np.zeros(len(clock(seconds)))
    for start, gain, signal in parts:
        room = total[round(start * RATE) :]
        room[: len(signal)] += gain * signal[: len(room)]
    return total


def in_room(signal: Signal, rng: Rng, decay: float, wet: float) -> Signal:
    """Adds the echo of a furnished room, in which the treble dies first."""
    seconds = 7 * decay
    t = clock(seconds)
    echo = noise(rng, seconds, 150, 2500) * np.exp(-t / decay)
    echo += 0.5 * noise(rng, seconds, 2500, 8000) * np.exp(-2 * t / decay)
    echo *= np.clip((t - 0.004) / 0.01, 0, 1)
    return signal + wet * fftconvolve(signal, echo / np.linalg.norm(echo))[: len(signal)]


def faded(signal: Signal, share: float) -> Signal:
    """Brings the last `share` of a signal smoothly to silence."""
    return signal * np.clip(np.linspace(1 / share, 0, signal.shape[-1]), 0, 1) ** 2


def panned(signal: Signal, x: float) -> Signal:
    """In stereo, from -1 (left) to 1, at the same power everywhere."""
    angle = (x + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), signal)


def echo(rng: Rng, seconds: float) -> Signal:
    """A room's answer to a click, in stereo. Its middle register dies away by 60 dB in `seconds`."""
    t = clock(1.2 * seconds)
    bands = ((90, 400, 1.1, 0.55), (400, 1600, 1.0, 1.0), (1600, 4000, 0.7, 0.8), (4000, 9000, 0.4, 0.45))
    sides = []
    for _side in range(2):
        tail = np.zeros_like(t)
        for low, high, life, size in bands:
            tail += size * noise(rng, 1.2 * seconds, low, high) * np.exp(-6.9 * t / (life * seconds))
        tail *= np.clip((t - 0.012) / 0.04, 0, 1)
        tail /= np.linalg.norm(tail)
        for delay in rng.uniform(0.009, 0.05, 6):  # the first reflections, from the nearest walls
            tail[round(delay * RATE) :][:7] += rng.choice((-0.09, 0.09)) * np.hanning(7)
        sides.append(tail)
    return np.stack(sides)
