"""Stock art, kept on disk between starts. Reading it takes a fraction of the time of painting it.

A file is written once, and its checksum stands in for fsync: one that a power cut tore is painted again.
"""

import hashlib
import os
import shutil
import struct
import threading
import zlib
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, partial
from pathlib import Path

import pygame

from kiosk.base.files import discard, read_limited
from kiosk.base.jobs import Lane, Runner
from kiosk.base.paths import emoji_file, font_file
from kiosk.display.art import Art
from kiosk.display.sprite import Key, Sprite, blank, strips

MOST_BYTES = 48_000_000
LEAST_FREE = 100_000_000  # bytes of the disk, which the statistics need more
_LEAST_PIXELS = 64 * 64  # anything smaller is painted as quickly as it is read
_MOST_QUEUED = 48  # each holds its picture until it is written
_BLOCK = 4096  # the least that a file takes
_HEADER = struct.Struct("<4H?")  # x, y, width, height, and whether it is opaque
# Bytes unpacked at a time. zlib waits for the GIL after each of its blocks, which grow as these three do.
_CHUNK = (32 + 64 + 256) * 1024


class ArtFiles:
    """Its methods are slow: not for the frame's thread. None of them raises for a bad disk."""

    def __init__(self, folder: Path, runner: Runner) -> None:
        self._root, self._runner = folder, runner
        self._lock = threading.Lock()
        self._folder: Path | None = None
        self._queued: set[Path] = set()
        self._room: int | None = None  # bytes that may still be written before the next start

    def lacks(self, key: Key) -> bool:
        """Whether painting it now would add it."""
        file = self._file(key)
        return file is not None and self._takes(file) and not os.path.exists(file)  # noqa: PTH110 - never raises

    def read(self, key: Key) -> Sprite | None:
        if file := self._file(key):
            with suppress(OSError, ValueError, zlib.error, struct.error):
                return _unpacked(read_limited(file, MOST_BYTES), key)
        return None

    def keep(self, key: Key, painted: Sprite) -> None:
        """Nothing else may use `painted` from now on."""
        if (file := self._file(key)) and self._takes(file):
            self._queued.add(file)
            self._runner.submit(Lane.ART_FILES, partial(self._write, file, painted))

    def _takes(self, file: Path) -> bool:
        return self._room != 0 and file not in self._queued and len(self._queued) < _MOST_QUEUED

    def _file(self, key: Key) -> Path | None:
        art, size, theme = key
        if size[0] * size[1] < _LEAST_PIXELS or (words := _described(art)) is None:
            return None
        with self._lock:
            self._folder = self._folder or self._root / _digest(_program(), _formats())
        return self._folder / _digest(words, size, theme)

    def _write(self, file: Path, painted: Sprite) -> None:
        draft = file.with_suffix(".draft")  # Its own, since a simulator may be writing here too.
        try:
            room = self._make_room(file.parent) if self._room is None else self._room
            packed = _packed(painted) if room else b""
            self._room = max(0, room - _on_disk(len(packed)))
            file.parent.mkdir(parents=True, exist_ok=True)
            if self._room and shutil.disk_usage(file.parent).free >= LEAST_FREE:
                discard(draft)  # Opening a pipe of that name would hang.
                draft.write_bytes(packed)
                discard(file)
                draft.replace(file)
            else:
                self._room = 0
        except OSError:
            self._room = 0
            discard(draft)
        finally:
            self._queued.discard(file)

    def _make_room(self, folder: Path) -> int:
        """Drops what other versions painted. A full folder starts afresh, but only once in a run."""
        folder.mkdir(parents=True, exist_ok=True)
        for other in set(self._root.iterdir()) - {folder}:
            discard(other)
        used = sum(_on_disk(file.lstat().st_size) for file in folder.iterdir())
        if used < MOST_BYTES * 0.95:
            return MOST_BYTES - used
        discard(folder)
        return MOST_BYTES


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK


def _described(value: object) -> str | None:
    """The same words at every start, and for no other picture. None unless all of it is stock."""
    if value is None or isinstance(value, str | int | float):
        return repr(value)
    if isinstance(value, Art) and value.is_stock and is_dataclass(value):
        parts = [_described(getattr(value, field.name)) for field in fields(value)]
    elif isinstance(value, tuple):
        parts = list(map(_described, value))
    else:
        return None
    kind = type(value)
    return None if None in parts else f"{kind.__module__}.{kind.__name__}({','.join(filter(None, parts))})"


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()


@cache
def _program() -> str:
    """Changes with any edit or upgrade of what paints."""
    files = [str(font_file()), str(emoji_file("1f404")), pygame.image.__file__]
    for folder, inner, names in os.walk(Path(__file__).parents[1]):
        inner[:] = [name for name in inner if not name.startswith("_")]
        files += [f"{folder}/{name}" for name in names if name.endswith(".py")]
    stamps = []
    for file in sorted(files):
        with suppress(OSError):  # An upgrade may just have removed it, and an editor's lock is a dead link.
            stat = Path(file).stat()
            stamps.append((stat.st_size, stat.st_mtime_ns))
    return _digest(stamps, pygame.get_sdl_version(), pygame.image.get_sdl_image_version())


def _formats() -> object:
    """Pixels are stored as the screen wants them."""
    return [(each.get_bitsize(), each.get_masks()) for each in (blank((1, 1), True), blank((1, 1), False))]


def _packed(sprite: Sprite) -> bytes:
    packer = zlib.compressobj(1)
    parts = [packer.compress(_HEADER.pack(sprite.x, sprite.y, *sprite.surface.get_size(), sprite.opaque))]
    for _, strip in strips(sprite.surface):
        parts.append(
            packer.compress((strip.convert() if sprite.opaque else strip.convert_alpha()).get_buffer().raw)
        )
    return b"".join([*parts, packer.flush()])


def _unpacked(packed: bytes, key: Key) -> Sprite:
    unpacker = zlib.decompressobj()
    x, y, width, height, opaque = _HEADER.unpack(unpacker.decompress(packed, _HEADER.size))
    if x + width > key[1][0] or y + height > key[1][1]:
        raise ValueError("It is larger than its art.")
    surface = blank((width, height), opaque)
    pixels, done = surface.get_buffer(), 0
    while chunk := unpacker.decompress(unpacker.unconsumed_tail, _CHUNK):
        if done + len(chunk) > pixels.length:
            raise ValueError("It has too many pixels.")
        pixels.write(chunk, done)
        done += len(chunk)
    if not unpacker.eof or done != pixels.length:
        raise ValueError("It is cut short.")
    return Sprite(surface, x, y, opaque)
