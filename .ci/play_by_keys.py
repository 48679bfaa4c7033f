"""Plays Note Chase from the attract screen to a winner, by keys sent to a real X window with xdotool."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


with tempfile.TemporaryDirectory() as folder:
    command = [*sys.argv[1:], "--data-dir", folder]
    environment = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [*command, "--set", "chase.rounds=1", "--set", "games=['chase']"], env=environment
    ) as kiosk:
        try:
            window = output("xdotool", "search", "--sync", "--onlyvisible", "--pid", str(kiosk.pid)).split()[
                0
            ]
            output("xdotool", "windowfocus", "--sync", window)
            # It can't see the screen, so it tries every key, and asks the statistics how things stand.
            # Keys in a fixed order can fall into step with a lesson, and give one wrong answer for ever.
            rng, give_up = random.Random(1), time.monotonic() + 600
            while not (report := json.loads(output(*command, "report")))["games_finished"]:
                assert kiosk.poll() is None and time.monotonic() < give_up, report
                any_keys = rng.choices(["space", "q", "w", "a", "s"], k=13)
                for key in any_keys if report["games_begun"] else ["space", "q", "space"] * 4:
                    output("xdotool", "key", key)
                    time.sleep(0.35)
            output("xdotool", "key", "Escape")
            assert kiosk.wait(timeout=30) == 0
        finally:
            kiosk.kill()
print(f"A game was finished by keys, with {report['answers']} cards named.")
