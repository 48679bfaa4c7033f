"""`look-listen bench`."""

from __future__ import annotations

import argparse
import json
import os
import platform
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.board import is_pi
from kiosk.base.errors import InputError
from kiosk.commands.options import count, size
from kiosk.commands.play import import_pygame

if TYPE_CHECKING:
    from kiosk.app.bench.figures import Figure

RUNS, LAUNCHES = 3, 7


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--quick", action="store_true", help="one rough run, of about a minute")
    length.add_argument(
        "--runs", type=count, metavar="N", help=f"of four minutes each, for the median; {RUNS} by default"
    )
    parser.add_argument("--size", type=size, default=(1920, 1080), metavar="WxH", help="of the screen")


def run(args: argparse.Namespace) -> int:
    if not is_pi():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    from kiosk.app.bench.figures import launch_figures, medians
    from kiosk.settings.store import SettingsStore

    runs, share = (1, 0.15) if args.quick else (args.runs or RUNS, 1)
    # A folder of its own: a benchmark's games are no part of the statistics.
    with tempfile.TemporaryDirectory(prefix="look-listen-") as name:
        folder, results = Path(name), []
        language = SettingsStore(folder, args.set).settings.language
        figures = list(launch_figures(folder, args.size, language, 1 if args.quick else LAUNCHES))
        for _ in range(runs):
            # A process for each, so that none inherits another's memory or finds its work done.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                setting, result = process.submit(_one_run, folder, args.size, share, language).result()
            results.append(result)
    figures += medians(results)
    setting |= {"language": language, "runs": runs}
    if args.json:
        rows = {f.name: {"value": round(f.value, 2), "unit": f.unit, "target": f.target} for f in figures}
        print(json.dumps({**setting, "figures": rows}, indent=2))
        return 0
    print(", ".join(f"{key} {value}" for key, value in setting.items()))
    for figure in figures:
        target = figure.target
        verdict = (
            "" if target is None else f"target {target:g}: {'met' if figure.value <= target else 'MISSED'}"
        )
        print(f"{figure.label:<58}{figure.value:>9.2f} {figure.unit:<12}{verdict}".rstrip())
    return 0


def _one_run(
    folder: Path, screen_size: tuple[int, int], share: float, language: str
) -> tuple[dict[str, object], list[Figure]]:
    sys.modules.setdefault("pkg_resources", None)  # type: ignore[arg-type]  # as the kiosk does
    import_pygame()
    import pygame

    from kiosk.app.bench.figures import loop_figures
    from kiosk.display.monitor import start_video

    try:
        start_video()
        screen = pygame.display.set_mode(screen_size, pygame.FULLSCREEN if is_pi() else 0, 32)
    except pygame.error as error:
        raise InputError(f"No screen opens: {error}. If a kiosk is running here, stop it first.") from error
    setting: dict[str, object] = {
        "machine": platform.machine(),
        "python": platform.python_version(),
        "pygame": pygame.version.ver,
        "driver": pygame.display.get_driver(),
        "size": "{}x{}".format(*screen.get_size()),
    }
    return setting, list(loop_figures(folder, screen, share, language))
