"""The speaker: pygame's mixer, or a recorder that stands in for it.

A thread follows the list of cards. With ALSA it also tries each device that ranks above the one in use,
because HDMI's card is always listed but opens only once a monitor with sound is on. It sets the card in
use to full level, because the system starts many USB speakers at -20 dB.
"""

from __future__ import annotations

import ctypes
import math
import os
import time
import wave
from array import array
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, takewhile
from operator import mul
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from hardware import alsa
from hardware.faults import RETRY_SECONDS, announce, plain

if TYPE_CHECKING:  # numpy is slow to import, and not needed until there is a sound.
    import numpy as np
    from numpy.typing import NDArray

    Samples = NDArray[np.int16]

RATE = 44_100
BUFFER = 512  # samples that are mixed at a time
CHANNELS = 2  # how many sounds can play at once, numbered from 0
STOP_SECONDS = 0.04  # a stopped sound is silent within this time
STOPPED, NO_DEVICE = "The sound device stopped working", "No sound device opens"  # how its faults begin

_FADE = [math.cos(math.pi / 2 * sample / 1023) ** 2 for sample in range(1024)]
_TRACKS = 4  # of the mixer's for each channel, so that a sound can fade out while the next begins
_LONGEST_RETRY = 60.0


class Speaker(Protocol):
    rate: int
    volume: float  # from 0 to 1, for the sounds that start from now on

    @property
    def fault(self) -> str | None: ...

    def play(self, samples: Samples, now: float, channel: int = 0) -> None:
        """Play mono samples at `rate`, in place of what is on that channel."""

    def stop(self, now: float, channel: int = 0) -> None: ...

    def poll(self, now: float) -> None: ...

    def close(self) -> None: ...


def _fade_out(sound: Samples | pygame.mixer.Sound, start: int) -> None:
    """Silence `sound` from `start`, smoothly. The mixer's own fade goes in steps, which click.

    numpy would let go of the GIL, and the mixer could be past `start` before it came back.
    """
    rest = memoryview(sound).cast("B")[2 * start :]  # type: ignore[arg-type]
    faded = array("h", map(int, map(mul, rest.cast("h"), _FADE))).tobytes() if rest else b""
    rest[:] = faded.ljust(len(rest), b"\0")


def _keep_python_out_of_the_mixer() -> None:
    """At each sound's end pygame takes the GIL to free it, and all other sounds stop until it has."""
    with suppress(OSError, AttributeError):  # Windows doesn't look for it in the libraries of a library.
        ctypes.CDLL(pygame.mixer.__file__).Mix_ChannelFinished(None)


class MixerSpeaker:
    """`device` is an ALSA name; empty picks one. Nothing here raises for want of a device.

    With no sound server (SDL_AUDIODRIVER=alsa), its first `poll`s of a card also turn that card up.
    """

    rate = RATE

    def __init__(self, device: str = "") -> None:
        self.volume = 1.0
        self.fault: str | None = None
        self.device: str | None = None  # the one in use
        self._inherited = os.environ.get("AUDIODEV")
        self._asked = device or self._inherited
        self._tracks: list[deque[pygame.mixer.Channel]] = []
        self._playing: dict[int, tuple[pygame.mixer.Sound, float]] = {}
        self._watcher = ThreadPoolExecutor(1, "speaker")
        self._survey: Future[tuple[list[alsa.Card], list[str]]] | None = None
        self._survey_at = self._retry_at = 0.0
        self._retry_after = RETRY_SECONDS
        # Loading the library also silences it, which SDL needs with whichever driver it picks.
        self._under_alsa = alsa.library() is not None and os.environ.get("SDL_AUDIODRIVER") == "alsa"
        self._candidates: list[str] = []  # at the last survey
        self._turn_ups = 0  # still to do
        self._resting = False
        self._cards = alsa.cards()
        self._open(self._devices(self._cards))

    def play(self, samples: Samples, now: float, channel: int = 0) -> None:
        self.stop(now, channel)
        if self._tracks and len(samples):
            sound = pygame.mixer.Sound(buffer=samples.ravel())
            sound.set_volume(self.volume)
            self._tracks[channel].rotate()
            # How far the card has got depends on the real time, whatever clock the caller keeps.
            self._playing[channel] = sound, time.monotonic()
            self._tracks[channel][0].play(sound)  # Last, since it may wait for the GIL when it has begun.

    def stop(self, now: float, channel: int = 0) -> None:
        if channel in self._playing:
            sound, began = self._playing.pop(channel)
            mixed = round((time.monotonic() - began) * RATE) + BUFFER
            _fade_out(sound, mixed)

    def handle(self, event: pygame.event.Event) -> None:
        """Hand every event over. It is how SDL tells of a device that fails but is still listed."""
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and self._tracks:
            self._shut()
            self.fault = announce("speaker", self.fault, STOPPED)

    def poll(self, now: float) -> None:
        """Follow cards as they come and go. Opening the mixer stops every thread, so look first."""
        if self._resting:
            return
        if self._survey is None:
            if now >= self._survey_at:
                self._survey = self._watcher.submit(self._look)
                self._free_ended_sounds()
        elif self._survey.done():
            survey, self._survey, self._survey_at = self._survey, None, now + RETRY_SECONDS
            cards, candidates = survey.result()
            if cards != self._cards:
                self._cards, self._retry_after = cards, RETRY_SECONDS
                self._open(self._devices(cards))
            elif candidates and self.device and candidates != self._candidates:
                # Only when the list has changed, or a device that the mixer refuses would keep cutting in.
                self._open([*candidates, self.device])
            elif candidates and not self.device and now >= self._retry_at:
                self._open(candidates)
                self._retry_at = now + self._retry_after
                self._retry_after = min(2 * self._retry_after, _LONGEST_RETRY)
            self._candidates = candidates

    def rest(self, resting: bool) -> None:
        """Leave HDMI alone while the monitor sleeps: its port is then off, and carries no sound."""
        self._resting = resting
        if resting:
            wait([self._survey] if self._survey else [], timeout=1)
            if "hdmi" in (self.device or "").lower():
                self._shut()
        elif not self.device:
            self._open(self._devices(self._cards))

    def close(self) -> None:
        self._watcher.shutdown(wait=False)
        self._survey, self._survey_at = None, float("inf")
        self._shut()

    def _free_ended_sounds(self) -> None:
        """A track holds its last sound until it plays another."""
        for track in chain(*self._tracks):
            if (sound := track.get_sound()) and sound.get_length() > STOP_SECONDS and not track.get_busy():
                track.play(pygame.mixer.Sound(buffer=bytes(2)))
        for channel, (sound, _) in list(self._playing.items()):
            if not sound.get_num_channels():
                del self._playing[channel]

    def _devices(self, cards: list[alsa.Card]) -> list[str]:
        return [self._asked] if self._asked else [*(card.device for card in cards), "default"]

    def _look(self) -> tuple[list[alsa.Card], list[str]]:
        """On the watcher's thread: the cards, and the devices worth trying in place of the one in use."""
        cards, in_use = alsa.cards(), self.device
        if not self._under_alsa:
            return cards, [] if in_use else self._devices(cards)
        if in_use and self._turn_ups:
            self._turn_ups -= 1
            alsa.turn_up(in_use)
        better = takewhile(lambda device: device != in_use, self._devices(cards))
        return cards, [device for device in better if alsa.opens(device)]

    def _open(self, devices: list[str]) -> None:
        self._shut()
        errors = []
        for device in devices:
            os.environ["AUDIODEV"] = device  # sound servers ignore it, and use their own choice
            try:
                # With no changes allowed, SDL converts to whatever the card takes, and notes stay in tune.
                pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
            except (pygame.error, NotImplementedError) as error:
                errors.append(f"{device}: {plain(error)}")
            else:
                _keep_python_out_of_the_mixer()
                pygame.mixer.set_num_channels(CHANNELS * _TRACKS)
                tracks = [pygame.mixer.Channel(number) for number in range(CHANNELS * _TRACKS)]
                self._tracks = [deque(tracks[channel::CHANNELS]) for channel in range(CHANNELS)]
                # At once and again later, since the system sets a new card's level a moment after it appears.
                self.device, self._turn_ups, self._survey_at = device, 2, 0.0
                break
        del os.environ["AUDIODEV"]
        if self._inherited is not None:
            os.environ["AUDIODEV"] = self._inherited
        fault = None if self._tracks else f"{NO_DEVICE} ({errors[0]})"
        self.fault = announce("speaker", self.fault, fault)

    def _shut(self) -> None:
        self._tracks, self._playing, self.device = [], {}, None
        if pygame.mixer:  # false if this pygame was built without one, or its library is missing
            pygame.mixer.quit()


@dataclass
class _Take:
    start: int
    samples: Samples
    volume: float
    cut: int | None = None


class RecordingSpeaker:
    """Makes no sound. With `keep`, it remembers what it was given. Set `broken` to unplug it."""

    rate = RATE

    def __init__(self, keep: bool) -> None:
        self.volume = 1.0
        self.broken = False
        self._keep = keep
        self._takes: list[_Take] = []
        self._playing: dict[int, _Take] = {}

    @property
    def fault(self) -> str | None:
        return "The speaker is unplugged" if self.broken else None

    def play(self, samples: Samples, now: float, channel: int = 0) -> None:
        self.stop(now, channel)
        if self._keep and not self.broken:
            self._playing[channel] = _Take(round(now * RATE), samples, self.volume)
            self._takes.append(self._playing[channel])

    def stop(self, now: float, channel: int = 0) -> None:
        if (take := self._playing.pop(channel, None)) is not None:
            take.cut = max(0, round(now * RATE) - take.start)

    def poll(self, now: float) -> None:
        if self.broken:
            for channel in range(CHANNELS):
                self.stop(now, channel)

    def close(self) -> None:
        """What was recorded can still be saved."""

    def mix(self, since: float, until: float) -> Samples:
        """What was heard between two times."""
        import numpy as np

        first, last = round(since * RATE), round(until * RATE)
        heard = np.zeros(last - first, np.float32)
        for take in self._takes:
            start, end = max(first, take.start), min(last, take.start + len(take.samples))
            if start < end:
                samples = take.samples.copy()
                if take.cut is not None:
                    _fade_out(samples, take.cut)
                part = samples[start - take.start : end - take.start]
                heard[start - first : end - first] += part * np.float32(take.volume)
        return np.clip(heard.round(), -32768, 32767).astype(np.int16)

    def save(self, path: Path, until: float) -> None:
        """Write a WAV file, a minute at a time so that a long recording needs little memory."""
        with path.open("wb") as file, wave.open(file, "wb") as out:
            out.setparams((1, 2, RATE, round(until * RATE), "NONE", ""))
            for since in range(0, int(until) + 1, 60):
                out.writeframesraw(self.mix(since, min(since + 60, until)).tobytes())
