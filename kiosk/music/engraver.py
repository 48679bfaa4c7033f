"""Has verovio engrave music, in a process that ends a moment after its last piece of work."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.base.box import Box

LINGER = 2.0  # seconds; a card's pictures come in a burst, and share one start
PATIENCE = 30.0  # for one piece, on the slowest Pi with a cold disk
_WORKER = Path(__file__).with_name("engraver_worker.py")


class Mark(NamedTuple):
    """A note or rest as it is drawn. Lengths are in staff spaces, and shapes take the colour round them."""

    event: int
    head: Box
    box: Box
    ink: str


class Line(NamedTuple):
    box: Box
    staff: str  # its five lines
    ink: str  # everything on them
    marks: tuple[Mark, ...]


class Engraver:
    def __init__(self) -> None:
        self.child: subprocess.Popen[str] | None = None
        self._turn = threading.Lock()  # Dealing and painting have a thread each.
        self._idle: threading.Timer | None = None

    def engrave(self, mei: str, width: float = 0) -> tuple[Line, ...]:
        """Lines spread to `width`, or without one set as close as they go. Not for the frame's thread."""
        request = json.dumps([mei, width])
        with self._turn:
            if self._idle:
                self._idle.cancel()
            # A second try, since a kiosk short of memory may have had the first process killed.
            if not (reply := self._ask(request) or self._ask(request)):
                raise RuntimeError("verovio ended, or was stopped, before it had engraved the music")
            self._idle = _after(LINGER, self._rest)
        return tuple(
            Line(
                Box(*line["box"]),
                line["staff"],
                line["ink"],
                tuple(Mark(m["event"], Box(*m["head"]), Box(*m["box"]), m["ink"]) for m in line["marks"]),
            )
            for line in json.loads(reply)
        )

    def _ask(self, request: str) -> str:
        child = self.child = self.child or subprocess.Popen(
            [sys.executable, "-P", str(_WORKER)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,  # Ctrl-C is for the kiosk, whose end closes the pipe.
        )
        assert child.stdin and child.stdout
        deadline, reply = _after(PATIENCE, child.kill), ""
        with suppress(OSError):
            print(request, file=child.stdin, flush=True)
            reply = child.stdout.readline()
        deadline.cancel()
        if reply.endswith("\n"):
            return reply
        self._end()
        return ""

    def _rest(self) -> None:
        with self._turn:
            self._end()

    def _end(self) -> None:
        if child := self.child:
            with suppress(OSError), child:
                child.kill()
            self.child = None


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


ENGRAVER = Engraver()
