"""Plays one script at a time, and tells the screen which note or phrase is sounding.

A press's click sounds over speech and effects, but never over notes. Sounds are made in the background,
and an item that isn't ready waits without holding up a frame.
"""

from __future__ import annotations

import logging
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from hardware.speaker import STOP_SECONDS, Speaker
from kiosk.base.jobs import Lane, Runner
from kiosk.sound.script import EFFECT_SECONDS, Effect, Item, Notes, Rest, Utterance

if TYPE_CHECKING:
    from kiosk.sound.speech import Speech
    from kiosk.sound.waves import Samples

log = logging.getLogger(__name__)

_SCRIPT, _CLICK = 0, 1  # the speaker's channels
_BREATH = 0.25  # after each phrase
_LOOK_AGAIN = 0.01  # for a sound that is still being made
_CLICK_WAIT = 0.12  # notes wait this long for a click to end, and cut a longer one
_SHORT = 3.0  # seconds: a bar
_SLACK = 1e-6  # float error must not leave a moment that is due undone


def _make(item: Effect | Notes, rate: int) -> Samples:
    from kiosk.sound import effects, tones  # They bring numpy, which the first screen must not wait for.

    return effects.effect(item.name, rate) if isinstance(item, Effect) else tones.tune(item, rate)


class Soundtrack:
    def __init__(self, speaker: Speaker, speech: Speech | None, runner: Runner) -> None:
        self.speech = speech
        self._speaker = speaker
        self._effects = {
            name: runner.submit(Lane.SOUND, partial(_make, Effect(name), speaker.rate))
            for name in EFFECT_SECONDS
        }

        def make(notes: Notes) -> Future[Samples]:
            return runner.submit(Lane.SOUND, partial(_make, notes, speaker.rate))

        # A lesson, or a card's answers, need several short tunes at hand. A melody is large.
        self._short, self._melody = lru_cache(maxsize=14)(make), lru_cache(maxsize=2)(make)
        self._waiting: deque[Item] = deque()
        self._item: Item | None = None
        self._now = self._began = self._ends = 0.0
        self._faded = float("-inf")  # when the item that was last cut is silent
        self._clicked = self._click_ends = float("-inf")

    @property
    def busy(self) -> bool:
        return self._item is not None or bool(self._waiting)

    @property
    def note(self) -> int | None:
        """Which of its notes or rests is sounding, counted from 0, while a Notes item plays."""
        if not isinstance(self._item, Notes):
            return None
        return bisect_right(self._item.times[1:-1], self._now - self._began + _SLACK)

    @property
    def tag(self) -> str | None:
        return self._item.tag if isinstance(self._item, Utterance | Notes) else None

    def prepare(self, script: Sequence[Item]) -> None:
        """Have a script's sounds made in the background, for a `start` to come."""
        self._order(script, urgent=False)

    def start(self, script: Sequence[Item], now: float) -> None:
        """Cut the last script short and play this one. An empty script makes silence."""
        if self._item is not None and not isinstance(self._item, Rest) and now < self._ends:
            self._speaker.stop(now, _SCRIPT)
            self._faded = now + STOP_SECONDS
        self._item, self._waiting = None, deque(script)
        self._order(script, urgent=True)
        self.update(now)

    def forget(self) -> None:
        """Frees the tunes and phrases that were made. Any that is wanted again is made again."""
        self._short.cache_clear()
        self._melody.cache_clear()
        if self.speech is not None:
            self.speech.forget()

    def click(self, name: str, now: float) -> bool:
        """An effect at once, over whatever is playing. Notes are never covered: then it returns False."""
        if self._item is None:
            notes = bool(self._waiting) and isinstance(self._waiting[0], Notes)
        else:
            notes = isinstance(self._item, Notes) and now < self._ends
        # A hand on several buttons makes one click: a pile of them would clip.
        if not notes and now >= self._clicked + STOP_SECONDS and self._effects[name].done():
            self._play(self._effects[name], now, _CLICK)
            self._clicked, self._click_ends = now, now + EFFECT_SECONDS[name]
        return not notes

    def lateness(self, now: float) -> float:
        """The seconds since the last update in which notes should have been playing, and had not begun."""
        if self._item is None and self._waiting and isinstance(self._waiting[0], Notes):
            return max(0.0, now - max(self._now, self._faded, self._click_ends))
        return 0.0

    def update(self, now: float) -> None:
        self._now = now
        while self._item is None or now + _SLACK >= self._ends:
            self._item = None
            if not self._waiting or (seconds := self._begin(self._waiting[0], now)) is None:
                return
            self._item, self._began, self._ends = self._waiting.popleft(), now, now + seconds

    def due(self) -> float | None:
        """When `update` next has something to do, or `note` or `tag` changes."""
        if isinstance(self._item, Notes):
            return self._began + self._item.times[(self.note or 0) + 1]
        if self._item is not None:
            return self._ends
        if not self._waiting:
            return None
        quiet = max(self._faded, self._click_ends)
        if isinstance(self._waiting[0], Notes) and quiet > self._now + _SLACK:
            return quiet
        return self._now + _LOOK_AGAIN

    def _tune(self, notes: Notes) -> Future[Samples]:
        return self._melody(notes) if notes.seconds > _SHORT else self._short(notes)

    def _order(self, script: Sequence[Item], urgent: bool) -> None:
        for item in script:
            if isinstance(item, Notes):
                self._tune(item)
        if self.speech is not None:
            self.speech.order(
                [item for item in script if isinstance(item, Utterance)], self._speaker.rate, urgent
            )

    def _begin(self, item: Item, now: float) -> float | None:
        """Start an item and return how long it lasts, or None if it must wait."""
        match item:
            case Rest():
                return item.seconds
            case Effect():
                if not self._effects[item.name].done():
                    return None
                self._play(self._effects[item.name], now, _SCRIPT)
                return EFFECT_SECONDS[item.name]
            case Notes():
                if self._click_ends > now + _CLICK_WAIT + _SLACK:
                    self._speaker.stop(now, _CLICK)
                    self._click_ends = now + STOP_SECONDS
                if max(self._faded, self._click_ends) > now + _SLACK or not self._tune(item).done():
                    return None
                self._play(self._tune(item), now, _SCRIPT)
                return item.seconds
            case Utterance():
                if self.speech is None:
                    return 0.0
                if self._faded > now + _SLACK:
                    return None
                samples = self.speech.take(item, self._speaker.rate)
                if samples is None:
                    return None
                if not len(samples):
                    return 0.0
                self._speaker.play(samples, now, _SCRIPT)
                return len(samples) / self._speaker.rate + _BREATH

    def _play(self, made: Future[Samples], now: float, channel: int) -> None:
        try:
            samples = made.result()
        except Exception:
            log.exception("A sound could not be made; its time passes in silence")
        else:
            self._speaker.play(samples, now, channel)
