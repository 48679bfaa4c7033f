"""The real kiosk on mock pins and a virtual clock. docs/simulator.md gives the lines and the reply."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from hardware.buttons import BUTTONS, Button
from hardware.mock import MockBackend
from hardware.speaker import RecordingSpeaker
from kiosk.app.kiosk import Kiosk
from kiosk.base.errors import InputError
from kiosk.base.jobs import Lane, VirtualRunner
from kiosk.language.words import word
from kiosk.settings.store import SettingsStore
from kiosk.settings.wiring import wiring

LONGEST_SETTLE = 600
LONGEST_WAIT = 366 * 86_400
_LINES = "press BUTTON, down BUTTON, up BUTTON, wait SECONDS, settle, tap X Y, shot FILE.png, state"


class Simulator:
    def __init__(
        self,
        folder: Path,
        store: SettingsStore,
        size: tuple[int, int],
        seed: int,
        game: str | None,
        *,
        record: bool = False,
        job_seconds: Callable[[Lane], float] = lambda lane: 0,
    ) -> None:
        """`job_seconds` says how long each background job takes."""
        pygame.display.init()
        self.surface = pygame.display.set_mode(size, depth=32)
        self.now = 0.0
        self.pins = MockBackend(wiring(store.settings))
        self.speaker = RecordingSpeaker(keep=record)
        self.runner = VirtualRunner(lambda: self.now, job_seconds)
        self.kiosk = Kiosk(
            folder,
            store,
            backend=self.pins,
            speaker=self.speaker,
            surface=self.surface,
            clock=lambda: self.now,
            wake=lambda: None,
            seed=seed,
            game=game,
            runner=self.runner,
        )
        self.kiosk.tick(self.now)

    def line(self, line: str) -> dict[str, Any]:
        try:
            self._obey(line)
        except InputError as error:
            return {"error": str(error)}
        self.kiosk.tick(self.now)
        self.kiosk.show(self.now)
        self.kiosk.tidy(self.now)
        self.kiosk.storage.statistics.write_now()  # Whoever reads the reply may look in the data folder.
        return self._reply()

    def close(self) -> None:
        self.kiosk.close()
        self.runner.close()

    def _obey(self, line: str) -> None:
        match line.split():
            case ["press", name]:
                self.pins.down(_button(name))
                self._pass(0.1)
                self.pins.up(_button(name))
                self._pass(0.1)
            case ["down", name]:
                self.pins.down(_button(name))
            case ["up", name]:
                self.pins.up(_button(name))
            case ["wait", seconds]:
                self._pass(_number(seconds, LONGEST_WAIT))
            case ["settle"]:
                self._pass(LONGEST_SETTLE, lambda: self.kiosk.is_settled(self.now))
            case ["tap", x, y]:
                width, height = self.surface.get_size()
                self.kiosk.tap(int(_number(x, width)), int(_number(y, height)), self.now)
            case ["shot", _, *_]:
                self._shot(Path(line.split(maxsplit=1)[1].strip()))
            case ["state"]:
                pass
            case _:
                raise InputError(f"{line.strip()[:80]!r} is not understood. The lines are: {_LINES}.")

    def _pass(self, seconds: float, done: Callable[[], bool] = lambda: False) -> None:
        """Jumps from each moment at which something happens to the next."""
        end = self.now + seconds
        self.kiosk.tick(self.now)
        while self.now < end and not done():
            self.now = min(end, max(self.kiosk.due(self.now), self.now + 1e-7))
            self.runner.advance()
            self.kiosk.tick(self.now)
            if self.kiosk.screen.is_painting:  # A step's time stands still until it has been shown.
                self.kiosk.show(self.now)

    def _shot(self, file: Path) -> None:
        if file.suffix.lower() != ".png":
            raise InputError(f"{file} must end in .png.")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(self.surface, str(file))
        except (OSError, ValueError, pygame.error) as error:
            raise InputError(f"{file} can't be written: {error}") from error

    def _reply(self) -> dict[str, Any]:
        kiosk, now = self.kiosk, self.now
        director, scan = kiosk.director, kiosk.scan(now)
        step, language = director.step, kiosk.play.visit.language
        game = dict(director.base.facts) if director.base.facts else None
        if game and step.asks == "look":
            game["seconds_left"] = round(
                max(0.0, step.ring.seconds - step.ring.spent - (now - director.began)), 3
            )
        return {
            "t": round(now, 4),
            "screen": step.screen,
            "asks": director.asks(now),
            "text": word(step.text, language),
            "spoken": kiosk.narrator.spoken,
            "choices": {button: choice.value for button, choice in director.choices(now).items()},
            "lamps": [lamp for lamp, level in self.pins.lamps().items() if level],
            "ring": [list(led) for led in self.pins.ring()],
            "game": game,
            "scan": scan and scan.at(now),
            "switch": scan and scan.switch,
            "targets": {means: list(rect.center) for rect, means in kiosk.screen.targets()},
            "faults": [word(fault.text, kiosk.play.own_language) for fault in kiosk.faults()],
        }


def _button(name: str) -> Button:
    for button in BUTTONS:
        if button == name:
            return button
    raise InputError(f"There is no button {name[:40]!r}. The buttons are {', '.join(BUTTONS)}.")


def _number(text: str, most: int) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise InputError(f"{text[:40]!r} is not a number from 0 to {most}.")
    return number
