"""Days of visitors and monkeys in the simulator. Fails on an exception, or if memory grows by 5%."""

import argparse
import logging
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))

from monkey import let_go, monkey_line
from player import Player

from kiosk.app.bench.memory import resident_megabytes
from kiosk.base.memory import return_freed_memory
from kiosk.commands import options
from kiosk.display.cast import ANIMALS
from kiosk.music.engraver import ENGRAVER, LINGER

HOUR, DAY, OPEN_HOURS = 3600, 24, 8
GAMES = ("chase", "pictures", "melodies")
MOST_GROWTH = 0.05


def visitor(p, rng, game):
    """Plays a game to its end, making mistakes, in any language."""
    for _ in range(rng.randrange(3)):
        p.press("yellow")
    p.choose("play").enter(game, *rng.sample(list(ANIMALS.values()), rng.randrange(3)))
    if game == "chase":
        p.play_until("pick-square", right=False).press("again", "again")
    p.play_until(push=lambda button: p.wait(rng.uniform(0.5, 4)).press(button), right=False)


def monkey(p, rng):
    for _ in range(100):
        p.send(monkey_line(rng, p.sim.surface.get_size()))
    let_go(p)


class Level(NamedTuple):
    """Megabytes."""

    data: float  # without the pages of program files, which the system drops and reads again as it likes
    resident: float


def level(kiosk):
    # The cache of pictures counts as full, or a backdrop that had just left it would look like growth later.
    room = max(0, kiosk.screen.sprites.room()) * 4 / 2**20
    # A child's share would move with whatever else runs on this machine, so take all of it.
    return Level(*(resident_megabytes(kind, own=kind) + room for kind in ("Anonymous:", "Rss:")))


def settled_level(kiosk):
    """The engraver comes and goes with the tunes, by the real clock. One that never goes is counted."""
    deadline = time.monotonic() + 5 * LINGER
    while ENGRAVER.child and time.monotonic() < deadline:
        time.sleep(0.05)
    return level(kiosk)


def soak(folder, hours, profile, seed, size):
    rng, visits, levels = Random(seed), 0, []
    return_freed_memory()  # as the real loop does
    with Player(folder, None, f"profile={profile}", "speech=true", seed=seed, size=size) as p:
        for hour in range(hours):
            if hour % DAY >= OPEN_HOURS:
                p.wait(max(0, (hour + 1) * HOUR - p.t))
            while p.t < (hour + 1) * HOUR - 1:
                if not p.lamps:
                    p.press("ok")  # It was resting.
                visitor(p, rng, GAMES[visits % 4]) if visits % 4 < len(GAMES) else monkey(p, rng)
                visits += 1
                while p.screen != "attract":
                    p.wait(30)
            levels.append(settled_level(p.kiosk))
            if len(levels) % DAY == 0:
                print(
                    f"Day {len(levels) // DAY}: at most {max(levels[-DAY:]).data:.1f} MB of data", flush=True
                )
        games = p.kiosk.storage.statistics.summary().games_finished
    stored = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
    print(f"{hours} hours, {visits} visits, {games} games finished, no exception, {stored:.0f} MB stored.")
    return levels


def judge(levels):
    """`levels` is the memory at the end of each hour."""
    first, growth = levels[0].resident, max(levels).data - levels[0].data
    print(f"Memory: {first:.1f} MB after an hour, and at most {growth:.1f} MB more ({growth / first:+.1%}).")
    if growth / first > MOST_GROWTH:
        sys.exit("Memory grew.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=7 * DAY)
    parser.add_argument("--profile", choices=("classroom", "museum", "library"), default="museum")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=options.size, default=(800, 480), metavar="WxH")
    args = parser.parse_args()
    if args.hours < 2:
        parser.error("--hours must be 2 or more: the first hour only sets the level.")
    if not resident_megabytes():
        parser.error("Memory is read from /proc, which this system lacks.")
    logging.getLogger("hardware").setLevel(logging.ERROR)  # Monkeys lean on buttons all day.
    with tempfile.TemporaryDirectory() as name:
        judge(soak(Path(name), **vars(args)))
