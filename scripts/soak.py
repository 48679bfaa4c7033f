"""Days of visitors and monkeys in the simulator. Fails on an exception, or if memory grows by 5%.

python scripts/soak.py [--hours 168]
"""

import argparse
import ctypes
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))

from monkey import let_go, monkey_line
from player import Player

from kiosk.bench.figures import resident_megabytes

HOUR, OPEN_HOURS, SIZE = 3600, 8, (800, 480)
GAMES = ("chase", "pictures", "melodies")


def visitor(p, rng, game):
    """Plays a game to its end, making mistakes, in any language."""
    for _ in range(rng.randrange(3)):
        p.press("yellow")
    p.choose("play", game, "start")
    if game == "chase":
        p.play_until("pick-square", right=False).press("again", "again")
    p.play_until(push=lambda button: p.wait(rng.uniform(0.5, 4)).press(button), right=False)


def monkey(p, rng):
    for _ in range(100):
        p.send(monkey_line(rng, SIZE))
    let_go(p)


def memory():
    # The real loop has glibc give freed pictures back at once. The simulator doesn't, for speed.
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)
    # A child's share would move with whatever else runs on this machine, so take all of it.
    return resident_megabytes("Rss:")


def soak(folder, hours):
    rng, visits, levels = Random(1), 0, []
    with Player(folder, None, "profile=museum", "speech=true", size=SIZE) as p:
        for hour in range(hours):
            if hour % 24 >= OPEN_HOURS:
                p.wait(max(0, (hour + 1) * HOUR - p.t))
            while p.t < (hour + 1) * HOUR - 1:
                if not p.lamps:
                    p.press("ok")  # It was resting.
                visitor(p, rng, GAMES[visits % 4]) if visits % 4 < len(GAMES) else monkey(p, rng)
                visits += 1
                while p.screen != "attract":
                    p.wait(30)
            levels.append(memory())
        games = p.kiosk.storage.statistics.summary().games_finished
    stored = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
    growth = max(levels) / levels[0] - 1
    print(f"{hours} hours, {visits} visits, {games} games finished, no exception, {stored:.0f} MB stored.")
    print(f"Memory: {levels[0]:.1f} MB after an hour, at most {max(levels):.1f} MB ({growth:+.1%}).")
    return growth


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=168)
    with tempfile.TemporaryDirectory() as name:
        sys.exit("Memory grew." if soak(Path(name), parser.parse_args().hours) > 0.05 else 0)
