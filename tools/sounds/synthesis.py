"""The few building blocks that every sound is made of. A signal is an array of samples at RATE."""

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

RATE = 44100

Signal = np.ndarray


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def normalised(signal: Signal) -> Signal:
    return signal / np.abs(signal).max()


def band(signal: Signal, low: float, high: float) -> Signal:
    return sosfilt(butter(2, (low, high), "bandpass", fs=RATE, output="sos"), signal)


def noise(rng: np.random.Generator, seconds: float, low: float, high: float) -> Signal:
    return normalised(band(rng.standard_normal(len(clock(seconds))), low, high))


def ring(modes: list[tuple[float, float, float]], seconds: float) -> Signal:
    """A struck body: a sum of decaying sines, each given as (frequency, amplitude, decay time)."""
    t = clock(seconds)
    audible = [mode for mode in modes if mode[0] < 0.4 * RATE]
    return np.sum([size * np.exp(-t / decay) * np.sin(2 * np.pi * hz * t) for hz, size, decay in audible], 0)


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


def in_room(signal: Signal, rng: np.random.Generator, decay: float, wet: float) -> Signal:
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
