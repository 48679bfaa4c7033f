"""How much memory a process holds."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kiosk.music.engraver import ENGRAVER

_EVERY = 1.0  # seconds


@dataclass
class Most:
    """Megabytes."""

    playing: float = 0.0
    engraving: float = 0.0  # counting the seconds in which the engraver's process lives too


@contextmanager
def watching_memory() -> Iterator[Most]:
    most, done = Most(), threading.Event()

    def watch() -> None:
        while not done.wait(_EVERY):
            engraving, megabytes = ENGRAVER.child, resident_megabytes()
            most.engraving = max(most.engraving, megabytes)
            if not (engraving or ENGRAVER.child):
                most.playing = max(most.playing, megabytes)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield most
    finally:
        done.set()


def resident_megabytes(of_children: str = "Pss:", process: int | str = "self", own: str = "Rss:") -> float:
    """A process's, and its children's share of theirs, so that no page counts twice. 0 with no /proc."""
    kilobytes, tasks = 0, Path(f"/proc/{process}/task")
    children = [pid for file in tasks.glob("*/children") for pid in _read(file).split()]
    for each, measure in ((process, own), *((pid, of_children) for pid in children)):
        words = _read(Path(f"/proc/{each}/smaps_rollup")).split()
        kilobytes += int(words[words.index(measure) + 1]) if measure in words else 0
    return kilobytes / 1024


def _read(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:  # It has just ended.
        return ""
