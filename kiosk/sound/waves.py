"""Small steps that notes, effects and speech share."""

from math import gcd

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float32]
Samples = NDArray[np.int16]

# The loudest that a script's item and a click may be. They can sound together, and must not clip.
ITEM_PEAK = 0.72
CLICK_PEAK = 0.27


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def finish(wave: Wave, rate: int, peak: float, attack: float, release: float) -> Samples:
    """Samples that begin and end at rest, so they can't click, and reach `peak` of full scale."""
    wave = wave.copy()
    for end, seconds in ((wave, attack), (wave[::-1], release)):
        count = min(round(seconds * rate), len(wave) // 2)
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2
    top = float(np.abs(wave).max(initial=0))
    samples = (wave * (peak * 32767 / top if top else 0)).astype(np.int16)
    samples.flags.writeable = False  # they are cached and shared
    return samples


def resample(wave: Wave, old: int, new: int) -> Wave:
    """The same sound at another rate, with nothing added above its own highest pitch."""
    if old == new:
        return wave
    # The transform is quick when its length has small factors, and exact when both rates divide it.
    unit = old // gcd(old, new)
    block = unit * max(1, 4096 // unit)
    size = (len(wave) // block + 1) * block
    stretched = np.fft.irfft(np.fft.rfft(wave, size), size * new // old)
    return (stretched[: len(wave) * new // old] * (new / old)).astype(np.float32)
