"""Visitors at the real loop, with its threads and processes, on a clock that runs ten times too fast.

That gives background work as little time as a Pi 3 has. Fails on an exception or a fault, and after two
hours or more if memory grows by 5%.
"""

import argparse
import logging
import os
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame
from soak import HOUR, judge, level

from hardware.buttons import VISITORS_BUTTONS
from kiosk.app.loop import Loop
from kiosk.commands import options
from kiosk.settings.store import SettingsStore
from kiosk.system.notify import Systemd

SPEED = 10


def visit(loop, rng):
    """Presses mostly what is lit. At a game's end, or now and then before it, walks away."""
    director = loop.kiosk.director
    while director.step.asks != "game-over" and rng.random() > 0.002:
        step = director.step
        button = rng.choice(list(step.choices if step.choices and rng.random() < 0.93 else VISITORS_BUTTONS))
        button = "ok" if step.screen in ("join", "set-up") and rng.random() < 0.6 else button
        loop.pins.down(button)
        time.sleep(0.15 / SPEED)
        loop.pins.up(button)
        time.sleep(rng.uniform(0.3, 2.5) / SPEED)
        yield
    while director.step.screen != "attract":
        time.sleep(1 / SPEED)
        yield


def lowest_level(kiosk):
    """Over two minutes of the attract demo, which paints and engraves as it goes."""
    readings = []
    for _ in range(60):
        time.sleep(2 / SPEED)
        readings.append(level(kiosk))
    return min(readings)


def visitors(loop, rng, hours, ended):
    began, levels = time.monotonic(), []
    while True:
        for _ in visit(loop, rng):
            if faults := loop.kiosk.faults():
                raise RuntimeError(" ".join(map(str, faults)))
            if ended.is_set() or (len(levels) >= int(hours) and time.monotonic() > began + hours * HOUR):
                return levels
        if time.monotonic() > began + (len(levels) + 1) * HOUR:
            levels.append(lowest_level(loop.kiosk))
            print(f"Hour {len(levels)}: {levels[-1].data:.1f} MB of data", flush=True)


def soak(folder, hours, seed, size):
    real = time.monotonic
    time.monotonic = lambda: real() * SPEED
    pygame.display.init()
    screen, store = pygame.display.set_mode(size, depth=32), SettingsStore(folder, ["profile=museum"])
    ended = threading.Event()
    with (
        Loop(folder, store, screen, None, game=None, systemd=Systemd(), mock=True, seed=seed) as loop,
        ThreadPoolExecutor(1) as hand,
    ):
        day = hand.submit(visitors, loop, Random(seed), hours, ended)
        try:
            loop.run(day.done)
        finally:
            ended.set()
        levels, summary = day.result(), loop.kiosk.storage.statistics.summary()
    if not summary.answers:
        sys.exit("No question was answered.")
    print(f"{hours:g} hours, {summary.answers} answers, {summary.games_finished} games finished, no fault.")
    return levels


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=options.size, default=(1920, 1080), metavar="WxH")
    logging.basicConfig()
    with tempfile.TemporaryDirectory() as name:
        if len(hourly := soak(Path(name), **vars(parser.parse_args()))) > 1:
            judge(hourly)
