"""Runs a command, such as `look-listen bench --runs 1`, on a tenth of one core, and fails if sound drops out.

A real-time process takes nine tenths of every 2 ms of that core. A cgroup's quota won't do: it is
checked only at each tick, and then stops every thread, the mixer's too, for ten times what was overspent.
It needs Linux and two cores. As root, the mixer gets the priority that the systemd unit allows it.
"""

import argparse
import os
import select
import subprocess
import sys
import time
import tty
from multiprocessing import Process

from hardware.speaker import BUFFER, RATE

PERIOD, LEFT_FREE = 0.002, 0.0002  # seconds
CARD_HOLDS = 2 * BUFFER / RATE  # seconds: SDL gives ALSA two of the mixer's buffers
SPIN = "import time\nwhile time.process_time() < 0.3: pass\nprint(time.process_time())"


def take_the_rest(core: int, parent: int) -> None:
    os.sched_setaffinity(0, {core})
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    while os.getppid() == parent:
        until = time.monotonic() + PERIOD - LEFT_FREE
        while time.monotonic() < until:
            pass
        time.sleep(LEFT_FREE)


def share_left(on_the_core: list[str]) -> float:
    began = time.monotonic()
    used = subprocess.check_output([*on_the_core, sys.executable, "-c", SPIN])
    return float(used) / (time.monotonic() - began)


def waits_within_sounds(heard: list[float | None]) -> list[float]:
    """From each buffer to the next. A sound's last is left out, since SDL holds it back as it closes."""
    threes = zip(heard, heard[1:], heard[2:], strict=False)
    return [this - last for last, this, following in threes if last and this and following]


def listen(command: list[str]) -> tuple[int, list[float | None]]:
    """Its exit status, and when each of the mixer's buffers came, or None for a silent one."""
    card, mixer = os.openpty()  # SDL's writes to a file or pipe would come four buffers at a time.
    tty.setraw(mixer)
    to_the_card = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": os.ttyname(mixer)}
    heard = []
    with subprocess.Popen(command, env=os.environ | to_the_card) as program:
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
        while program.poll() is None:
            if select.select([card], [], [], 0.5)[0]:
                heard.append(time.monotonic() if any(os.read(card, 65536)) else None)
    return program.returncode, heard


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    command, (*others, core) = parser.parse_args().command, sorted(os.sched_getaffinity(0))
    if not command or not others or os.geteuid():
        parser.error("Give a command, and run this as root on two cores or more.")
    on_the_core = ["taskset", "-c", str(core)]
    os.sched_setaffinity(0, others)
    taker = Process(target=take_the_rest, args=(core, os.getpid()), daemon=True)
    taker.start()
    print(f"A busy program gets {share_left(on_the_core):.1%} of the core.", flush=True)
    status, heard = listen([*on_the_core, *command])
    waits = waits_within_sounds(heard)
    if not (waits and taker.is_alive()):
        sys.exit("The core was not held to the end." if waits else "No sound was heard.")
    dropouts = sum(wait > CARD_HOLDS for wait in waits)
    print(f"In {sum(waits):.0f} s of sound, a card would have run dry {dropouts} times.", end=" ")
    print(f"It holds {CARD_HOLDS * 1000:.0f} ms, and waited at most {max(waits) * 1000:.0f}.")
    return status or int(dropouts > 0)


if __name__ == "__main__":
    sys.exit(main())
