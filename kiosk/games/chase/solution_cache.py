"""Keeps Note Chase's solution at hand: from the cache if that is intact, else built in another process.

The file takes 26 MB. A game that needs it too soon waits for at most 30 s, and then `medium` makes the
moves and gives the hints until it comes.
"""

from __future__ import annotations

import logging
import mmap
import os
import signal
import struct
import subprocess
import sys
import threading
import zlib
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from kiosk.base.files import write_safely
from kiosk.base.jobs import Lane, Runner
from kiosk.games.chase.rules import Mix
from kiosk.language.faults import Fault
from kiosk.language.phrase import say

if TYPE_CHECKING:
    from io import BufferedReader

    from kiosk.games.chase.solution import Solution

VERSION = 1  # of the file, and of the rules and the solver that made it
_HEADER = struct.Struct("<16s4I")  # what it is, the version, the mix; a checksum follows
_START = 64  # of the solution in the file
_CHUNK = 1 << 18
_RETRY_SECONDS = 10.0
_LONGEST_SOLVE = 300.0  # seconds; it takes 2 on a server, and on a Pi 3 it also gives way to the frames

_log = logging.getLogger(__name__)


class SolutionCache:
    """Holds one mix's solution at a time, the last one asked for.

    Its 26 MB stay in the file, which is mapped. They take memory only if the disk refuses them.
    """

    def __init__(self, folder: Path, runner: Runner) -> None:
        self._failure: Fault | None = None
        self._late = False
        self._folder, self._runner = folder, runner
        self._mix: Mix | None = None
        self._job: Future[Solution | None] = Future()
        self._child: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()  # so that no child starts after close()
        self._closed = False

    @property
    def fault(self) -> Fault | None:
        is_late = self._late and not self._job.done()
        return self._failure or (Fault("solver", cause=say("problem-solver-late")) if is_late else None)

    def stop_waiting(self) -> None:
        """A game goes on without the solution. That is a fault until the solution comes."""
        self._late = not self._job.done()

    def prepare(self, mix: Mix) -> None:
        if mix != self._mix and not self._closed:
            self._late = self._late and not self._job.done()  # The new job waits behind a late one.
            self._job.cancel()
            self._mix, wait = mix, _RETRY_SECONDS if self._failure else 0
            self._job = self._runner.submit(Lane.SOLVER, partial(self._fetch, mix), after=wait)

    def get(self, mix: Mix) -> Solution | None:
        """The solution, or None while it is on its way: ask again."""
        self.prepare(mix)
        if self._closed or not self._job.done():
            return None
        if (solution := self._job.result()) and not _is_cut_short(solution):
            return solution
        self._mix = None  # The next asking tries again.
        return None

    def close(self) -> None:
        with self._starting:
            self._closed = True
        if child := self._child:
            child.kill()
            child.wait()

    def _fetch(self, mix: Mix) -> Solution | None:
        # Reading, checking and writing all let go of the interpreter's lock, so no frame waits for them.
        from kiosk.games.chase.solution import Solution

        path = self._folder / f"chase-{'-'.join(map(str, mix))}.solution"
        try:
            if not (content := _mapped(path, mix)):
                content = _blank()
                self._solve(mix, content)
                _keep(path, content)
                content = _mapped(path, mix) or content
        except Exception as error:
            if not self._closed:
                self._failure = Fault("solver", cause=str(error))
                _log.warning("%s", self._failure)
            return None
        self._failure = None
        return Solution(mix, content[_START:].toreadonly(), partial(_let_go, content))

    def _solve(self, mix: Mix, content: memoryview) -> None:
        """The result comes back through a pipe, so that a full or read-only disk is no obstacle."""
        with self._starting:
            if self._closed:
                raise RuntimeError("the kiosk is closing")
            self._child = child = subprocess.Popen(
                [sys.executable, "-m", __name__, *map(str, mix)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                cwd=Path(__file__).resolve().parents[3],
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                process_group=0,  # Ctrl-C is for the kiosk, which then ends this
            )
        overdue = threading.Event()

        def end_child() -> None:
            overdue.set()
            child.kill()

        deadline = threading.Timer(_LONGEST_SOLVE, end_child)
        deadline.daemon = True
        deadline.start()
        try:
            with child:
                intact = _read(cast("BufferedReader", child.stdout), content, mix)
        finally:
            deadline.cancel()
        if not intact and overdue.is_set():
            raise RuntimeError(f"the solver was stopped after {_LONGEST_SOLVE:g} seconds")
        if not intact:
            raise RuntimeError(f"the solver ended with status {child.returncode}")


def _mapped(path: Path, mix: Mix) -> memoryview | None:
    """The cached file, if it is intact."""
    from kiosk.games.chase.solution import SIZE

    with suppress(OSError):
        if path.is_file() and path.stat().st_size == _START + SIZE:  # Opening a pipe would hang.
            with path.open("rb") as file:
                header, checksum = file.read(_START), 0
                while chunk := file.read(_CHUNK):
                    checksum = zlib.crc32(chunk, checksum)
                if header == _header_with(mix, checksum):
                    return memoryview(_File(file.fileno(), _START + SIZE, access=mmap.ACCESS_READ))
    return None


class _File(mmap.mmap):
    """Unlike plain memory, it can be read again."""


def _let_go(content: memoryview) -> None:
    """The pages that were read stay in the system's cache, for as long as it can spare the room."""
    if isinstance(content.obj, _File) and sys.platform != "win32":
        content.obj.madvise(mmap.MADV_DONTNEED)


def _is_cut_short(solution: Solution) -> bool:
    """Reading past the end of a mapped file would kill the kiosk."""
    mapped = solution.block.obj
    return isinstance(mapped, _File) and mapped.size() < len(mapped)


def _keep(path: Path, content: memoryview) -> None:
    try:
        write_safely(path, cast("bytes", content))
    except OSError as error:
        _log.warning("The solution is not cached, and will be built again next time: %s", error)


def _blank() -> memoryview:
    from kiosk.games.chase.solution import SIZE

    # Unlike a bytearray it costs no time until it is filled, and goes back to the system when dropped.
    return memoryview(mmap.mmap(-1, _START + SIZE))


def _header(mix: Mix, content: memoryview) -> bytes:
    return _header_with(mix, zlib.crc32(content[_START:]))


def _header_with(mix: Mix, checksum: int) -> bytes:
    return (_HEADER.pack(b"look-listen", VERSION, *mix) + checksum.to_bytes(4, "little")).ljust(_START, b"\0")


def _read(file: BufferedReader, content: memoryview, mix: Mix) -> bool:
    whole = file.readinto(content) == len(content) and not file.read(1)
    return whole and content[:_START] == _header(mix, content)


def _build(mix: Mix) -> memoryview:
    from kiosk.games.chase.solver import solve

    content = _blank()
    solve(mix, content[_START:])
    content[:_START] = _header(mix, content)
    return content


if __name__ == "__main__":
    with suppress(AttributeError, OSError):  # Windows has neither
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # A terminal must not stop it for reporting an error.
        os.nice(19)
    ones, twos, threes = map(int, sys.argv[1:])
    with suppress(BrokenPipeError):  # the kiosk was killed meanwhile
        sys.stdout.buffer.write(_build((ones, twos, threes)))
