"""Plays the benchmark's scripts, and sets each figure beside its target."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import median

import pygame

from kiosk.app.bench.launch import SETTLING, bare_command, fill_caches, kiosk_command, launch
from kiosk.app.bench.memory import watching_memory
from kiosk.app.bench.timed_loop import TimedLoop
from kiosk.app.bench.visitor import play_every_game
from kiosk.base.errors import InputError
from kiosk.pages.widgets import BLINKING_SECONDS

_IN_PLAY = ["chase.runner=best", "chase.rounds=5", "race.track=15", "resume=false"]


@dataclass(frozen=True)
class Figure:
    name: str
    label: str
    value: float
    unit: str
    target: float | None = None


def launch_figures(folder: Path, size: tuple[int, int], language: str, runs: int) -> Iterator[Figure]:
    command = kiosk_command(folder, size, [f"language={language}"])
    fill_caches(command, folder)
    pairs = [(launch(bare_command(size), folder), launch(command, folder, SETTLING)) for _ in range(runs)]
    bare = median(each.first_frame for each, _ in pairs)
    first, attract, _, memory = map(median, zip(*(kiosk for _, kiosk in pairs), strict=True))
    yield Figure("bare_launch_ms", "Bare pygame program, launch to first frame", bare * 1000, "ms")
    yield Figure("launch_ms", "Launch to first frame", first * 1000, "ms")
    yield Figure("launch_ratio", "  as a multiple of the bare program", first / bare, "×", 1.5)
    yield Figure("attract_launch_ms", "Launch to an attract screen that takes a press", attract * 1000, "ms")
    yield Figure("attract_memory_mb", "Memory at the attract screen", memory, "MB")


def medians(runs: Sequence[Sequence[Figure]]) -> list[Figure]:
    """Each figure's own. Its label, which may count presses, is the first run's."""
    return [replace(same[0], value=median(each.value for each in same)) for same in zip(*runs, strict=True)]


def loop_figures(folder: Path, screen: pygame.Surface, share: float, language: str) -> Iterator[Figure]:
    """`share` scales how long each part runs."""
    yield Figure("bare_frame_ms", "Bare fill and flip, median", _bare_frame(screen) * 1000, "ms")
    with TimedLoop(folder, [*_IN_PLAY, f"language={language}"], screen, None) as loop:
        loading = loop.settle()
        with watching_memory() as most:
            loop.during(partial(play_every_game, loop, 35 * share))
        timings = loop.timings
        if loop.kiosk.crashes:
            raise InputError("A game failed during the benchmark: see above.")
    presses = f"Press to lamp, sound and frame, 99th percentile of {len(timings.press_wall)}"
    yield Figure("press_ms", presses, _high(timings.press_wall), "ms", 20)
    yield Figure("press_work_ms", "  of which work", _high(timings.press_work), "ms", 5)
    whole = "Press to its whole new picture, 99th percentile"
    yield Figure("press_whole_ms", whole, _high(timings.press_whole), "ms", 25)
    yield Figure("usual_whole_ms", "  median", _usual(timings.press_whole), "ms")
    counted = "The same after the wait for a flat hand, 99th percentile"
    yield Figure("counted_whole_ms", counted, _high(timings.counted_whole), "ms", 25)
    yield Figure("usual_counted_ms", "  median", _usual(timings.counted_whole), "ms")
    moving = f"Work in a frame that moves, 99th percentile of {len(timings.moving)}"
    yield Figure("moving_frame_ms", moving, _high(timings.moving), "ms", 3)
    yield Figure("longest_gap_ms", "The longest gap in an animation", _longest(timings.gaps), "ms")
    yield Figure("high_gap_ms", "  99th percentile", _high(timings.gaps), "ms")
    yield Figure("usual_gap_ms", "  median", _usual(timings.gaps), "ms")
    yield Figure("loading_gap_ms", "The longest gap while the games load", _longest(loading.gaps), "ms")
    yield Figure("longest_frame_ms", "The longest frame in a game", _longest(timings.frames), "ms", 12)
    yield Figure("present_ms", "Presenting a frame, 99th percentile", _high(timings.presenting), "ms")
    yield Figure("usual_present_ms", "  median", _usual(timings.presenting), "ms")
    yield Figure("memory_mb", "The most memory in play, with the voice", most.playing, "MB", 135)
    yield Figure("engraving_memory_mb", "  with the engraver too, if it ran", most.engraving, "MB", 135)

    with TimedLoop(folder, [], screen, "chase") as loop:
        loop.run(lambda: bool(loop.steps) and not loop.kiosk.narrator.soundtrack.busy)
        # Whoever waits blinks a few times, and the solution is loaded meanwhile.
        loop.run(lambda: time.monotonic() > loop.kiosk.director.began + BLINKING_SECONDS + 0.5)
        frames = len(loop.timings.presenting)
        yield Figure("still_cpu", "A screen that stands still", _load(loop, 10 * share), "% of a core", 1)
        yield Figure("still_frames", "  frames presented", len(loop.timings.presenting) - frames, "", 0)
    with TimedLoop(folder, ["resume=false"], screen, None) as loop:
        loop.settle()
        yield Figure("attract_cpu", "The attract demo", _load(loop, 30 * share), "% of a core", 5)
        yield Figure("attract_gap_ms", "  its longest gap", _longest(loop.timings.gaps), "ms")
        yield Figure("usual_attract_gap_ms", "  its median gap", _usual(loop.timings.gaps), "ms")
    age, seconds = ("younger", 60) if share >= 1 else ("grown-up", 15)
    with TimedLoop(folder, [f'race.players=["{age}"]', "quick_start=true"], screen, "pictures") as loop:
        loop.run(lambda: "look" in [asks for _, asks in loop.steps[:-1]])
        error = abs(loop.steps[-1][0] - loop.steps[-2][0] - seconds) * 1000
        yield Figure("timer_error_ms", f"The look timer's error over {seconds} s", error, "ms", 50)


def _load(loop: TimedLoop, seconds: float) -> float:
    wall, cpu = time.monotonic(), time.process_time()
    loop.run(lambda: time.monotonic() >= wall + seconds)
    return 100 * (time.process_time() - cpu) / (time.monotonic() - wall)


def _longest(seconds: list[float]) -> float:
    """In milliseconds."""
    return max(seconds, default=0) * 1000


def _high(seconds: list[float]) -> float:
    """The 99th percentile, in milliseconds."""
    return sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1] * 1000 if seconds else 0.0


def _usual(seconds: list[float]) -> float:
    """The median, in milliseconds."""
    return median(seconds) * 1000 if seconds else 0.0


def _bare_frame(screen: pygame.Surface) -> float:
    times = []
    for _ in range(31):
        began = time.monotonic()
        screen.fill("white")
        pygame.display.flip()
        times.append(time.monotonic() - began)
    return sorted(times)[15]
