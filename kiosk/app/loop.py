"""The loop in real time: events in, frames out, and sleep whenever there is nothing to do."""

import gc
import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

import pygame

from hardware.backend import Backend
from hardware.board import is_pi
from hardware.buttons import BUTTONS, Button
from hardware.encoder import Encoder
from hardware.mock import MockBackend
from hardware.speaker import MixerSpeaker
from kiosk.app.heartbeat import Heartbeat
from kiosk.app.keys_and_touch import KeysAndTouch
from kiosk.app.kiosk import Kiosk
from kiosk.base.jobs import Lane, ThreadRunner
from kiosk.base.memory import return_freed_memory
from kiosk.base.product import NAME
from kiosk.display.monitor import MonitorSleep
from kiosk.flow.step import Phase
from kiosk.settings.store import SettingsStore
from kiosk.settings.wiring import wiring
from kiosk.system.notify import Systemd

# Pins wake the loop at once. Keys, touch and USB must be looked for, which is most of what a still screen
# costs (pygame's own wait costs more), so that is done often only while one of them is in use.
POLL_FAST, POLL_SLOW, IN_USE = 0.012, 0.05, 120
_BY_HAND = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
FRAME = 1 / 60
ATTRACT_FRAME = 1 / 20  # It runs all day, in a closed box.
_SLOWEST_FRAME = 1 / 12
_LONGEST_TURN = 0.001  # seconds for which another thread may keep the GIL from the loop


class Loop:
    def __init__(
        self,
        folder: Path,
        store: SettingsStore,
        screen: pygame.Surface,
        beside: pygame.Surface | None,
        *,
        game: str | None,
        systemd: Systemd,
        mock: bool = False,
        seed: int | None = None,
    ) -> None:
        settings = store.settings
        self._systemd = systemd
        self._wakes: SimpleQueue[None] = SimpleQueue()
        return_freed_memory()
        self.pins = MockBackend(wiring(settings)) if mock or not is_pi() else None
        self.speaker = MixerSpeaker(settings.sound.device)
        self._monitor = MonitorSleep(self.speaker.rest)
        self._runner = ThreadRunner()
        self._runner.hold()
        for lane in (Lane.SOUND, Lane.DISK):  # These wait only for the first screen.
            self._runner.submit(lane, self._runner.give_way)
        self.kiosk = Kiosk(
            folder,
            store,
            backend=self.pins or _pi_backend(),
            speaker=self.speaker,
            surface=screen,
            clock=time.monotonic,
            wake=lambda: self._wakes.put(None),
            seed=int.from_bytes(os.urandom(8)) if seed is None else seed,
            game=game,
            runner=self._runner,
        )
        wired = self.pins if settings.buttons.source != "usb" else None
        self._keys = KeysAndTouch(self.kiosk, wired, beside)
        numbers: dict[Button, int] = {button: getattr(settings.encoder, button) for button in BUTTONS}
        panel, usb = self.kiosk.panel, settings.buttons.source != "gpio"
        panel.plugged_in()  # for a keyboard
        self._encoder = Encoder(numbers, panel.edge, panel.plugged_in) if usb else None
        self._heartbeat = Heartbeat(self.kiosk, self._runner)
        self._quit, self._loading, self._in_use_until = False, True, 0.0
        gc.freeze()  # The collector need not walk what is loaded.
        if settings.speech:
            self._runner.submit(Lane.LOADING, partial(_learn_to_read, self.kiosk.play.own_language))
        self._runner.submit(Lane.LOADING, gc.freeze)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.release()
        self.kiosk.close()
        self._heartbeat.close()
        self._runner.close()
        gc.unfreeze()

    def run(self, stop: Callable[[], bool]) -> None:
        due = 0.0
        sys.setswitchinterval(_LONGEST_TURN)
        while not (self._quit or stop()):
            events = pygame.event.get()
            now = time.monotonic()
            if events or now >= due:
                while not self._wakes.empty():
                    self._wakes.get()
                due = self.frame(events, now)
            poll = (
                POLL_FAST
                if now < self._in_use_until or (self._encoder and self._encoder.connected)
                else POLL_SLOW
            )
            with suppress(Empty):
                self._wakes.get(timeout=max(0.0, min(due - time.monotonic(), poll)))
                due = 0.0

    def frame(self, events: list[pygame.event.Event], now: float) -> float:
        """Returns when the next is due."""
        for event in events:
            with self.kiosk.guard(now):  # One that fails must not lose the rest, such as a key's release.
                self._handle(event, now)
        with self.kiosk.guard(now):
            return self._tick_and_show(now)
        return now

    def _tick_and_show(self, now: float) -> float:
        kiosk = self.kiosk
        self._runner.hold()
        self._keys.tick(now)
        kiosk.tick(now)
        rests = kiosk.director.step.phase is Phase.RESTING and kiosk.play.settings.attract.monitor_sleeps
        if not rests:
            self._monitor.wake()
        changed = kiosk.show(now) + self._keys.show()
        # A processor that can't keep up draws fewer frames, and keeps half its time for art and sound.
        least = min(2 * (time.monotonic() - now), _SLOWEST_FRAME)
        if changed and not self._monitor.asleep:
            self.present(changed)
        whole = kiosk.screen.has_shown(kiosk.director.step)
        if rests and whole:
            self._monitor.sleep()
        kiosk.tidy(now)
        if self._loading and whole:
            self._loading = False
            self._systemd.tell("STATUS=Running")
        if whole and kiosk.press_counts_at() == math.inf:
            self._runner.release()
        self._systemd.ping(now)
        if not self._loading:
            self._heartbeat.beat(now)
        frame = max(least, ATTRACT_FRAME if kiosk.director.step.phase is Phase.ATTRACT else FRAME)
        return min(
            kiosk.due(now), max(kiosk.show_due(now), now + frame), self._keys.due(), now + self._systemd.every
        )

    def present(self, changed: list[pygame.Rect]) -> None:
        pygame.display.update(changed)

    def _handle(self, event: pygame.event.Event, now: float) -> None:
        if event.type in _BY_HAND:
            self._in_use_until = now + IN_USE
        self.speaker.handle(event)
        if self._encoder:
            self._encoder.handle(event)
        self._keys.handle(event, now)
        if event.type == pygame.WINDOWEXPOSED and not self._monitor.asleep:
            pygame.display.flip()
        elif self._keys.quits(event):
            self._quit = True


def _learn_to_read(language: str) -> None:
    """A language's first sentence takes a hundred times as long as the next, and no visitor should wait."""
    from kiosk.language.spoken import spoken

    spoken(NAME, language)


def _pi_backend() -> Backend:
    from hardware.pi import PiBackend

    return PiBackend()
