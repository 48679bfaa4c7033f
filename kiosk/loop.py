"""The loop in real time: events in, frames out, and sleep whenever there is nothing to do."""

import gc
import secrets
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import pygame

from hardware.backend import Backend
from hardware.board import is_pi
from hardware.buttons import BUTTONS, Button
from hardware.encoder import Encoder
from hardware.mock import MockBackend
from hardware.speaker import MixerSpeaker
from kiosk.admin.settings import Game
from kiosk.admin.settings_store import SettingsStore
from kiosk.admin.settings_wiring import wiring
from kiosk.app import Kiosk
from kiosk.desk import Desk
from kiosk.notify import Systemd

# pygame's own wait for an event costs four times as much as looking this often. Pins wake the loop at once.
EVENTS_EVERY = 0.012
FRAME = 1 / 60
ATTRACT_FRAME = 1 / 30


class Loop:
    def __init__(
        self,
        folder: Path,
        store: SettingsStore,
        screen: pygame.Surface,
        beside: pygame.Surface | None,
        *,
        game: Game | None,
        systemd: Systemd,
        mock: bool = False,
        seed: int | None = None,
    ) -> None:
        settings = store.settings
        self._systemd, self._woken = systemd, threading.Event()
        self.pins = MockBackend(wiring(settings)) if mock or not is_pi() else None
        self.speaker = MixerSpeaker(settings.sound.device)
        self.kiosk = Kiosk(
            folder,
            store,
            backend=self.pins or _pi_backend(),
            speaker=self.speaker,
            surface=screen,
            clock=time.monotonic,
            wake=self._woken.set,
            seed=secrets.randbits(64) if seed is None else seed,
            game=game,
            inline=False,
        )
        wired = self.pins if settings.buttons.source != "usb" else None
        self._desk = Desk(self.kiosk, wired, beside)
        numbers: dict[Button, int] = {button: getattr(settings.encoder, button) for button in BUTTONS}
        self._encoder = Encoder(numbers, self.kiosk.panel.edge) if settings.buttons.source != "gpio" else None
        self._quit = False
        # A busy thread may keep a frame waiting for this long; and the collector need not walk what is loaded.
        sys.setswitchinterval(0.0005)
        gc.freeze()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kiosk.close()

    def run(self, stop: Callable[[], bool]) -> None:
        due = 0.0
        while not (self._quit or stop()):
            events = pygame.event.get()
            now = time.monotonic()
            if events or self._woken.is_set() or now >= due:
                self._woken.clear()
                due = self.frame(events, now)
            self._woken.wait(max(0.0, min(due - time.monotonic(), EVENTS_EVERY)))

    def frame(self, events: list[pygame.event.Event], now: float) -> float:
        """Returns when the next is due."""
        kiosk = self.kiosk
        for event in events:
            self._handle(event, now)
        self._desk.tick(now)
        kiosk.tick(now)
        if changed := kiosk.show(now) + self._desk.show():
            self.present(changed)
        self._systemd.ping(now)
        frame = ATTRACT_FRAME if kiosk.director.step.screen == "attract" else FRAME
        return min(
            kiosk.due(now), max(kiosk.show_due(now), now + frame), self._desk.due(), now + self._systemd.every
        )

    def present(self, changed: list[pygame.Rect]) -> None:
        pygame.display.update(changed)

    def _handle(self, event: pygame.event.Event, now: float) -> None:
        self.speaker.handle(event)
        if self._encoder:
            self._encoder.handle(event)
        self._desk.handle(event, now)
        if event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif self._desk.quits(event):
            self._quit = True


def _pi_backend() -> Backend:
    from hardware.pi import PiBackend

    return PiBackend()
