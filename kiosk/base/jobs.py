"""Work that must not hold up a frame. The kiosk runs it on threads, and the simulator on virtual time."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
PAINTERS = 2  # threads for the lane PAINT. Unpacking and rasterising let go of the GIL, so both can work.


class Lane(Enum):
    """The jobs of one lane run in order, but for PAINT's. A lane that hangs holds up no other."""

    LOADING = auto()
    PAINT = auto()
    PAINT_AHEAD = auto()
    ART_FILES = auto()
    SOUND = auto()
    SPEECH = auto()
    CARDS = auto()
    PACK_CHECK = auto()
    SOLVER = auto()
    DISK = auto()
    STATISTICS = auto()
    STATUS = auto()
    OWN_THREAD = auto()  # for each job: those on a USB stick may hang


class Runner(Protocol):
    def submit(self, lane: Lane, work: Callable[[], T], after: float = 0) -> Future[T]:
        """Does `work` in the background, no sooner than `after` seconds from now."""

    def give_way(self) -> None:
        """A long job calls this between its parts. It returns once no new screen is being made."""


class ThreadRunner:
    """Threads share one core for Python's work, so while a new screen is being made, some lanes wait."""

    _CAN_WAIT = (Lane.LOADING, Lane.PAINT_AHEAD, Lane.ART_FILES, Lane.CARDS)  # not a sound, or a save
    _LONGEST_HOLD = 10  # seconds

    def __init__(self) -> None:
        self._closed, self._free = threading.Event(), threading.Event()
        self._free.set()
        self._lanes = {lane: _threads(lane) for lane in Lane}

    def submit(self, lane: Lane, work: Callable[[], T], after: float = 0) -> Future[T]:
        def delayed() -> T:
            self._closed.wait(after)
            if lane in self._CAN_WAIT:
                self.give_way()
            return work()

        thread = _threads(lane) if lane is Lane.OWN_THREAD else self._lanes[lane]
        return thread.submit(delayed)

    def hold(self) -> None:
        self._free.clear()

    def release(self) -> None:
        self._free.set()

    def give_way(self) -> None:
        self._free.wait(self._LONGEST_HOLD)

    def close(self) -> None:
        """Finishes every write, and the picture in hand, which needs pygame. The rest is dropped."""
        self._closed.set()
        self.release()
        finished = Lane.DISK, Lane.PAINT, Lane.PAINT_AHEAD, Lane.ART_FILES
        for lane, thread in self._lanes.items():
            thread.shutdown(wait=lane in finished, cancel_futures=lane is not Lane.DISK)


def _threads(lane: Lane) -> ThreadPoolExecutor:
    """With too few cores, frames come first, then the art and notes that are waited for, then the rest."""
    niceness = 5 if lane in (Lane.PAINT, Lane.SOUND) else 10
    return ThreadPoolExecutor(PAINTERS if lane is Lane.PAINT else 1, lane.name, _step_back, (niceness,))


def _step_back(niceness: int) -> None:
    """Only Linux can lower one thread."""
    if sys.platform == "linux":
        with suppress(OSError):  # It is lower already.
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)


class VirtualRunner:
    """Each job takes `seconds(lane)` on the clock, and does all its work at the end of that time."""

    # These take real seconds, and most are ordered ahead and never needed, so each waits to be asked for.
    _ON_DEMAND = (Lane.SPEECH, Lane.SOLVER, Lane.PAINT_AHEAD)

    def __init__(self, clock: Callable[[], float], seconds: Callable[[Lane], float] = lambda _: 0) -> None:
        self.clock, self._seconds = clock, seconds
        self._waiting: list[_VirtualJob[Any]] = []

    def submit(self, lane: Lane, work: Callable[[], T], after: float = 0) -> Future[T]:
        queue = [job.ends for job in self._waiting if job.lane is lane and lane is not Lane.OWN_THREAD]
        job = _VirtualJob(self, lane, work, max([*queue, self.clock() + after + self._seconds(lane)]))
        if lane not in self._ON_DEMAND:
            self._waiting.append(job)
            self.advance()
        return job

    def give_way(self) -> None:
        """Nothing runs beside a job."""

    def advance(self, hurry: Lane | None = None) -> None:
        """Does the jobs whose time is up, and all of the lane `hurry`."""
        while job := next((j for j in self._waiting if j.ends <= self.clock() or j.lane is hurry), None):
            self._waiting.remove(job)
            job.run()

    def close(self) -> None:
        self.advance(hurry=Lane.DISK)


class _VirtualJob(Future[T]):
    def __init__(self, runner: VirtualRunner, lane: Lane, work: Callable[[], T], ends: float) -> None:
        super().__init__()
        self._runner, self.lane, self._work, self.ends = runner, lane, work, ends

    def run(self) -> None:
        if not (super().done() or self.running()) and self.set_running_or_notify_cancel():
            try:
                self.set_result(self._work())
            except Exception as error:
                self.set_exception(error)

    def done(self) -> bool:
        if self._runner.clock() >= self.ends:
            self.run()
        return super().done()

    def result(self, timeout: float | None = None) -> T:
        if not self.done():  # Waiting would never end, since the clock stands still meanwhile.
            self._runner.advance(hurry=self.lane)
        return super().result(0)


class Job:
    """Handed to long work, which reports its progress, and calls `commit` before it changes anything."""

    def __init__(self, watch: Callable[[int, int], None] = lambda done, total: None) -> None:
        self.progress = 0.0  # from 0 to 1
        self._watch = watch
        self.outcome: Future[None] = Future()  # cancelled, or running once committed

    def report(self, done: int, total: int) -> None:
        if self.outcome.cancelled():
            raise CancelledError
        self.progress = done / max(1, total)
        self._watch(done, total)

    def commit(self) -> None:
        if not self.outcome.set_running_or_notify_cancel():
            raise CancelledError

    def cancel(self) -> bool:
        """False if it is too late."""
        return self.outcome.cancel()
