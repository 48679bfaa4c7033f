"""Turns text into samples without holding up a frame: Piper, else espeak-ng, else silence."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.faults import announce, plain
from kiosk.base.jobs import Lane, Runner
from kiosk.language.phrase import say
from kiosk.language.words import word
from kiosk.sound.script import Utterance
from kiosk.sound.speech_cache import SpeechCache
from kiosk.sound.voices import Voice, VoiceError, espeak_voices, piper_model, piper_voice

if TYPE_CHECKING:
    from kiosk.sound.waves import Samples

MOST_BYTES = 3_000_000  # in memory: about 35 seconds, which is several questions with their answers
_MOST_PHRASES = 256
_MOST_ORDERS = 64
# Bookworm's espeak-ng 1.51 reads Ukrainian far worse than the 1.52 that comes with our packages.
_OWN_ESPEAK_FIRST = ("uk",)

_Key = tuple[str, str, int]  # text, language, rate


def _silence() -> Samples:
    from kiosk.sound.polish import SILENCE

    return SILENCE


class Speech:
    """`cache` is a folder for phrases, and `voices` the one with Piper's models; neither need exist."""

    def __init__(self, cache: Path, voices: Path, runner: Runner) -> None:
        self.fault: str | None = None
        self._cache = SpeechCache(cache)
        self._models = voices
        self._runner = runner
        self._espeaks = espeak_voices()
        self._pipers: dict[Path, Voice] = {}
        self._lock = threading.Lock()  # guards the three below
        self._orders: dict[_Key, Future[None]] = {}
        self._made: OrderedDict[_Key, Samples] = OrderedDict()
        self._closed = False

    def order(self, phrases: Sequence[Utterance], rate: int, urgent: bool) -> None:
        """Have phrases made in the background; `urgent` ones before any that were ordered earlier."""
        with self._lock:
            new = []
            for key in ((item.text, item.language, rate) for item in phrases):
                if key in self._made:
                    self._made.move_to_end(key)
                else:
                    new.append(key)
            if new and urgent:
                new += [key for key, job in self._orders.items() if job.cancel()]
                self._orders = {key: job for key, job in self._orders.items() if not job.cancelled()}
            for key in new:
                if key not in self._orders and len(self._orders) < _MOST_ORDERS and not self._closed:
                    self._orders[key] = self._runner.submit(Lane.SPEECH, partial(self._fill_order, key))

    def take(self, item: Utterance, rate: int) -> Samples | None:
        """The phrase's samples, which are empty if it can't be said, or None until they are ready."""
        key = item.text, item.language, rate
        if self._closed:
            return _silence()
        if key not in self._orders:
            self.order([item], rate, urgent=True)
        if (job := self._orders.get(key)) and not job.done():
            return None
        with self._lock:
            samples = self._made.get(key)
            # A failure is forgotten once it has been told, so that the phrase gets another try.
            return self._made.pop(key) if samples is not None and not len(samples) else samples

    def forget(self) -> None:
        """Frees the phrases in memory. The disk still has them."""
        with self._lock:
            self._made.clear()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            voices = [*self._pipers.values(), *self._espeaks]
        for voice in voices:
            voice.close()

    def _fill_order(self, key: _Key) -> None:
        samples = self._make(key)
        with self._lock:
            del self._orders[key]
            self._made[key] = samples
            size = sum(kept.nbytes for kept in self._made.values())
            while len(self._made) > _MOST_PHRASES or (size > MOST_BYTES and len(self._made) > 1):
                size -= self._made.popitem(last=False)[1].nbytes

    def _make(self, key: _Key) -> Samples:
        # These are slow to import, and the first screen is silent.
        from kiosk.language.spoken import spoken
        from kiosk.sound.polish import SILENCE, polished

        text, language, rate = key
        errors: dict[str, str] = {}
        samples = SILENCE
        try:
            if not (text := spoken(text, language)):
                return SILENCE
            name = word(say("language-voice"), language)
            for voice in self._voices(language):
                try:
                    samples = polished(self._fetch(voice, name, text), rate)
                except VoiceError as error:
                    errors[voice.name] = str(error)
                else:
                    # If the second espeak-ng works, the first one's failure is no fault.
                    errors.pop(voice.name, None)
                    break
        except Exception as error:  # or the phrase would be waited for for ever
            errors["speech"] = plain(error)
        if not self._closed:
            fault = "; ".join(f"{who} failed: {why}" for who, why in errors.items())
            self.fault = announce("speech", self.fault, fault or None)
        return samples

    def _fetch(self, voice: Voice, name: str, text: str) -> tuple[int, bytes]:
        label = f"{voice.edition}\n{name}\n{text}"
        made = self._cache.get(label)
        if made is None:
            made = voice.speak(name, text)
            self._cache.put(label, *made)
        return made

    def _voices(self, language: str) -> list[Voice]:
        """Those that can speak the language, the best first."""
        model = piper_model(self._models, language)
        espeaks = self._espeaks[::-1] if language in _OWN_ESPEAK_FIRST else self._espeaks
        with self._lock:
            if model is None or self._closed:
                return espeaks
            if model not in self._pipers:
                self._pipers[model] = piper_voice(model)
        for other, voice in self._pipers.items():
            if other != model:
                voice.stop()  # a Pi has memory for only one
        return [self._pipers[model], *espeaks]
