"""Measures sound from its samples alone."""

import numpy as np


def pitch(samples, rate):
    """The fundamental in Hz: the lowest strong peak of the spectrum, placed between its bins."""
    size = 1 << (4 * len(samples)).bit_length()
    spectrum = np.abs(np.fft.rfft(np.asarray(samples, float) * np.hanning(len(samples)), size))
    middle = spectrum[1:-1]
    peaks = (middle > spectrum[:-2]) & (middle >= spectrum[2:]) & (middle > spectrum.max() / 3)
    peak = np.flatnonzero(peaks)[0] + 1
    before, top, after = np.log(spectrum[peak - 1 : peak + 2])
    return float(peak + (before - after) / (2 * (before - 2 * top + after))) * rate / size


def cents_off(samples, rate, midi):
    """How far the samples are from a MIDI note, with A4 = 440 Hz."""
    return abs(1200 * np.log2(pitch(samples, rate) / 440) - 100 * (midi - 69))


def biggest_step(samples):
    """The largest jump from one sample to the next, which is what a click is."""
    return int(np.abs(np.diff(np.asarray(samples, int), prepend=0, append=0)).max())
