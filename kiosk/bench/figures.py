"""Plays the benchmark's scripts, and sets each figure beside its target."""

import gc
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import pygame

from hardware.buttons import Button
from kiosk.admin.settings import Game
from kiosk.bench.timed_loop import TimedLoop, Timings
from kiosk.errors import InputError
from kiosk.music.levels import mix
from kiosk.screens.step import Step

_GAMES: dict[Game, list[str]] = {
    "chase": ["chase.runner=best", "chase.rounds=5"],
    "pictures": ["race.track=15"],
    "melodies": ["race.mode=fast"],
}


@dataclass(frozen=True)
class Figure:
    name: str
    label: str
    value: float
    unit: str
    target: float | None = None


def launch_figures(bare: float, first: float, attract: float) -> Iterator[Figure]:
    yield Figure("bare_launch_ms", "Bare pygame program, launch to first frame", bare * 1000, "ms")
    yield Figure("launch_ms", "Launch to first frame", first * 1000, "ms")
    yield Figure("launch_ratio", "  as a multiple of the bare program", first / bare, "×", 1.5)
    yield Figure("attract_launch_ms", "Launch to the attract screen", attract * 1000, "ms")


def loop_figures(folder: Path, screen: pygame.Surface, share: float) -> Iterator[Figure]:
    """`share` scales how long each part runs."""
    yield Figure("bare_frame_ms", "Bare fill and flip, median", _bare_frame(screen) * 1000, "ms")
    timings, memory = Timings(), 0.0
    for game, settings in _GAMES.items():
        with TimedLoop(folder, settings, screen, game, timings) as loop:
            while not loop.kiosk.storage.solutions.get(mix(loop.kiosk.table.settings.music.level)):
                time.sleep(0.1)
            gc.unfreeze()
            gc.collect()  # The last game's kiosk is no part of this one's memory.
            gc.freeze()
            loop.during(partial(_play, loop, 35 * share))
            memory = max(memory, resident_megabytes())
            if loop.kiosk.crashes:
                raise InputError(f"The {game} game failed during the benchmark: see above.")
    presses = f"Press to lamp, sound and frame, 99th percentile of {len(timings.press_wall)}"
    yield Figure("press_ms", presses, _high(timings.press_wall), "ms", 20)
    yield Figure("press_work_ms", "  of which work", _high(timings.press_work), "ms", 5)
    yield Figure("press_whole_ms", "  until the new picture is whole", _high(timings.press_whole), "ms")
    moving = f"Work in a frame that moves, 99th percentile of {len(timings.moving)}"
    yield Figure("moving_frame_ms", moving, _high(timings.moving), "ms", 3)
    yield Figure("longest_frame_ms", "The longest frame in a game", max(timings.frames) * 1000, "ms", 12)
    yield Figure("present_ms", "Presenting a frame, 99th percentile", _high(timings.presenting), "ms")
    yield Figure("memory_mb", "Memory in play, with the solved table and the voice", memory, "MB", 150)

    with TimedLoop(folder, [], screen, "chase", Timings()) as loop:
        loop.during(partial(time.sleep, 3))
        frames = len(loop.timings.presenting)
        yield Figure("still_cpu", "A screen that stands still", _load(loop, 10 * share), "% of a core", 1.5)
        yield Figure("still_frames", "  frames presented", len(loop.timings.presenting) - frames, "", 0)
    with TimedLoop(folder, ["resume=false"], screen, None, Timings()) as loop:
        yield Figure("attract_cpu", "The attract demo", _load(loop, 30 * share), "% of a core", 5)
    age, seconds = ("younger", 60) if share >= 1 else ("grown-up", 15)
    with TimedLoop(
        folder, [f'race.players=["{age}"]', "quick_start=true"], screen, "pictures", Timings()
    ) as loop:
        loop.run(lambda: "look" in [asks for _, asks in loop.steps[:-1]])
        error = abs(loop.steps[-1][0] - loop.steps[-2][0] - seconds) * 1000
        yield Figure("timer_error_ms", f"The look timer's error over {seconds} s", error, "ms", 50)


def resident_megabytes(process: str = "self") -> float:
    """Of a process and its children; 0 where there is no /proc."""
    total = 0.0
    with suppress(OSError):
        home = Path("/proc", process)
        total += (
            next(
                int(line.split()[1]) for line in (home / "status").read_text().splitlines() if "VmRSS" in line
            )
            / 1024
        )
        for children in home.glob("task/*/children"):
            total += sum(map(resident_megabytes, children.read_text().split()))
    return total


def _play(loop: TimedLoop, seconds: float) -> None:
    """A quick child: answers soon after each question opens, and lets the animations run."""
    rng, director, end = Random(1), loop.kiosk.director, time.monotonic() + seconds
    while time.monotonic() < end or not loop.timings.press_whole:
        time.sleep(0.05)
        if not loop.steps:
            continue  # still starting
        if director.choices(time.monotonic()):
            loop.press(_button(director.step, rng))
        elif not director.step.asks and time.monotonic() - director.began > 1:
            loop.press("ok")


def _button(step: Step, rng: Random) -> Button:
    question = (step.game or {}).get("question")
    answer = question["answer"] if isinstance(question, dict) and rng.random() < 0.8 else None
    buttons = list(step.choices)
    return buttons[0] if step.asks == "game-over" else answer or rng.choice(buttons)


def _load(loop: TimedLoop, seconds: float) -> float:
    wall, cpu = time.monotonic(), time.process_time()
    loop.run(lambda: time.monotonic() >= wall + seconds)
    return 100 * (time.process_time() - cpu) / (time.monotonic() - wall)


def _high(seconds: list[float]) -> float:
    """The 99th percentile, in milliseconds."""
    return sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1] * 1000 if seconds else 0.0


def _bare_frame(screen: pygame.Surface) -> float:
    times = []
    for _ in range(31):
        began = time.monotonic()
        screen.fill("white")
        pygame.display.flip()
        times.append(time.monotonic() - began)
    return sorted(times)[15]
