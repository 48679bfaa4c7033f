"""`look-listen` with no command: the kiosk itself."""

import argparse
import gc
import os
import signal
import sys
import threading
import time

from kiosk.commands.options import add_game_and_size, open_settings
from kiosk.system.host import is_installed
from kiosk.system.notify import Systemd


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--windowed", action="store_true", help="in a window with the drawn panel, even once installed"
    )
    add_game_and_size(parser, None)


def run(args: argparse.Namespace) -> int:
    gc.disable()  # Loading makes much to look through, and no garbage.
    stops: list[int] = []  # Not an Event, whose lock is unsafe in a signal handler.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda number, _: stops.append(number))
    # Report a wrong --set before a window opens. Otherwise load the settings after the first frame.
    store = open_settings(args) if args.set else None
    systemd = Systemd()
    import_pygame()
    from kiosk.display import monitor

    def wait(reason: str) -> bool:
        systemd.tell(f"STATUS={reason}\nEXTEND_TIMEOUT_USEC=60000000\nWATCHDOG=1")
        for _ in range(monitor.RETRY_SECONDS * 10):
            if not stops:
                time.sleep(0.1)
        return bool(stops)

    surfaces = monitor.open_display(args.size, windowed=args.windowed or not is_installed(), wait=wait)
    if surfaces:
        monitor.splash(surfaces[0])
        systemd.tell("READY=1\nSTATUS=Loading")
        from kiosk.app.loop import Loop

        with Loop(
            args.data_dir, store or open_settings(args), *surfaces, game=args.game, systemd=systemd
        ) as loop:
            gc.enable()
            loop.run(lambda: bool(stops))
            systemd.tell("STOPPING=1")
            # Exit even if a pack import or a stick hangs. Work that is cut short is undone at the next start.
            last_call = threading.Timer(1.5, os._exit, [0])
            last_call.daemon = True
            last_call.start()
    return 0


def import_pygame() -> None:
    """Without numpy, which would take three times as long as pygame, for parts that the kiosk never uses."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        import pygame  # noqa: F401

        del sys.modules["numpy"]
