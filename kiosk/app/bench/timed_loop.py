"""The real loop with a stopwatch on it."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from hardware.buttons import Button
from hardware.contact import PRESS_SECONDS
from kiosk.app.loop import Loop
from kiosk.base.jobs import Lane
from kiosk.flow.slaps import REST_OF_THE_HAND, TOGETHER
from kiosk.settings.store import SettingsStore
from kiosk.system.notify import Systemd


@dataclass
class Timings:
    """In seconds. Work is the loop's own processor time, without presenting."""

    frames: list[float] = field(default_factory=list)  # wall time of every pass, without presenting
    moving: list[float] = field(default_factory=list)  # work in a frame that an animation asked for
    gaps: list[float] = field(default_factory=list)  # from one frame of an animation to its next
    presenting: list[float] = field(default_factory=list)
    press_wall: list[float] = field(default_factory=list)
    press_work: list[float] = field(default_factory=list)
    # Until nothing is missing of the new picture, for the presses that bring one:
    press_whole: list[float] = field(default_factory=list)  # not those that are made to wait, like leaving
    counted_whole: list[float] = field(default_factory=list)  # from the end of the wait for a flat hand


class TimedLoop(Loop):
    def __init__(self, folder: Path, settings: list[str], screen: pygame.Surface, game: str | None) -> None:
        store = SettingsStore(folder, settings)
        super().__init__(folder, store, screen, None, game=game, systemd=Systemd(), mock=True, seed=1)
        self.timings = Timings()
        self.steps: list[
            tuple[float, str | None]
        ] = []  # when each step was first shown whole, and what it asks
        self._pressed: float | None = None  # when the press in hand was debounced
        self._counts = 0.0  # when it was due to count
        self._serial_pressed = 0
        self._press_work: float | None = 0.0
        self._presented = (0.0, 0.0)
        self._cpu_at_present = 0.0
        self._serial = 0
        self._moved: float | None = None  # when an animation that goes on last had a frame

    def settle(self) -> Timings:
        """Runs until the rest has loaded behind the first screen. Returns those timings, and starts anew."""
        self.run(self._runner.submit(Lane.LOADING, lambda: None).done)
        self.run(self._runner.submit(Lane.SOUND, lambda: None).done)
        loading, self.timings = self.timings, Timings()
        return loading

    def during(self, script: Callable[[], object]) -> None:
        """Runs the loop for as long as the script, which has a thread of its own."""
        hand = threading.Thread(target=script, daemon=True)
        hand.start()
        self.run(lambda: not hand.is_alive())

    def press(self, button: Button) -> None:
        assert self.pins
        self.pins.down(button)
        self._counts, self._serial_pressed = time.monotonic() + PRESS_SECONDS, self.kiosk.director.serial
        self._press_work, self._pressed = 0.0, self._counts
        time.sleep(0.06)
        self.pins.up(button)
        time.sleep(0.06)

    def frame(self, events: list[pygame.event.Event], now: float) -> float:
        kiosk, timings, cpu = self.kiosk, self.timings, time.thread_time()
        animated = kiosk.screen.changes_at() <= now
        self._presented = (0.0, 0.0)
        due = super().frame(events, now)
        ended, (present_wall, present_cpu) = time.monotonic(), self._presented
        work, whole = time.thread_time() - cpu - present_cpu, kiosk.screen.has_shown(kiosk.director.step)
        if self.steps:
            timings.frames.append(ended - now - present_wall)
        if present_wall and animated and kiosk.director.serial == self._serial:
            timings.moving.append(work)
        # At the top of a hop, no pixel changes.
        if present_wall or (animated and not kiosk.screen.is_painting):
            if self._moved and (kiosk.director.serial == self._serial or kiosk.director.step.continues):
                timings.gaps.append(ended - self._moved)
            self._moved = ended if kiosk.screen.changes_at() <= now + 1e-6 else None
        if whole and kiosk.director.serial != self._serial:
            self._serial = kiosk.director.serial
            self.steps.append((ended, kiosk.director.step.asks))
        if self._pressed is not None and now >= self._pressed:
            if self._press_work is not None:
                self._press_work += self._cpu_at_present - cpu if present_wall else work
                if present_wall:
                    timings.press_wall.append(ended - self._pressed)
                    timings.press_work.append(self._press_work)
                    self._press_work = None
            if (counts := kiosk.press_counts_at()) < math.inf:
                self._counts = counts
            elif whole and self._press_work is None:
                self._time_picture(self._pressed, ended)
                self._pressed = None
        return due

    def _time_picture(self, pressed: float, ended: float) -> None:
        if self._serial != self._serial_pressed:
            self.timings.counted_whole.append(ended - self._counts)
            if self._counts - pressed < REST_OF_THE_HAND - TOGETHER:
                self.timings.press_whole.append(ended - pressed)

    def present(self, changed: list[pygame.Rect]) -> None:
        wall, cpu = time.monotonic(), time.thread_time()
        self._cpu_at_present = cpu
        super().present(changed)
        self._presented = (time.monotonic() - wall, time.thread_time() - cpu)
        self.timings.presenting.append(self._presented[0])
