"""The cache of painted art. What is missing is read from disk or painted, in the background and once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from kiosk.base.jobs import PAINTERS, Lane, Runner
from kiosk.display.art import Size
from kiosk.display.art_files import ArtFiles
from kiosk.display.sprite import Key, Sprite, for_the_screen, painted

FRAMES_OF_CACHE = 3  # the cache holds this many screens' worth of pixels
MOST_SPRITES = 600
_LARGE = 0.1  # of the screen


def _area(key: Key) -> int:
    _, (width, height), _ = key
    return width * height


class Sprites:
    def __init__(
        self, screen: Size, runner: Runner, wake: Callable[[], None], folder: Path | None = None
    ) -> None:
        """Stock art is kept in `folder`."""
        self._runner, self._wake = runner, wake
        self._files = ArtFiles(folder, runner) if folder else None
        self._screenful = screen[0] * screen[1]
        self._lock = threading.Lock()  # for all that follows
        self._cache: OrderedDict[Key, Sprite] = OrderedDict()
        self._pixels = 0
        self._in_hand: set[Key] = set()  # being painted
        self._wanted: set[Key] = set()  # by a frame, which waits
        self._failed: dict[Key, Exception] = {}
        # These are never dropped: what each surface shows, the parts of a frame that waits, and a press's.
        self._shown: WeakKeyDictionary[object, Collection[Key]] = WeakKeyDictionary()
        self._awaited: set[Key] = set()
        self._expected: set[Key] = set()
        self._guess = 0  # counts up to call off what is being painted early

    def get(self, keys: Collection[Key]) -> dict[Key, Sprite] | None:
        """The sprites for one frame, or None while any is being painted. Raises what a painter raised."""
        found, new = self._look_up(keys)
        if new:
            self._share_out(self._make_all, new)
            found, _ = self._look_up(keys)
        return found

    def has(self, key: Key) -> bool:
        with self._lock:
            return key in self._cache

    def hold(self, holder: object, keys: Collection[Key]) -> None:
        """Keeps these, in place of the holder's last."""
        with self._lock:
            self._shown[holder] = keys

    def hurry(self, keys: Iterable[Key]) -> None:
        """Paints what is about to be asked for. `keys` is gone through in the background."""
        self._expected = expected = set()

        def work(share: Iterator[Key]) -> None:
            for key in share:
                if self._wanted:  # A frame is waiting, and its art comes first.
                    return
                with self._lock:
                    expected.add(key)
                self._make(key)

        self._runner.submit(Lane.PAINT, lambda: self._share_out(work, [] if self._wanted else list(keys)))

    def prepare(self, likely: Iterable[Key], possible: Iterable[Key]) -> None:
        """Paints early, in place of the last call's. Both are gone through in the background.

        Large art that is only `possible` would crowd the rest out, so it is enough that the disk has it.
        """
        self._guess = guess = self._guess + 1
        self._expected = set()

        def work() -> None:
            for keys in (likely, possible) if guess == self._guess else ():
                for key in keys:
                    self._runner.give_way()
                    if guess != self._guess:
                        return
                    if keys is likely or not (key[0].is_stock and self._is_large(key)):
                        self._make(key)
                    elif self._files and self._files.lacks(key):
                        self._make(key, for_the_disk=True)

        self._runner.submit(Lane.PAINT_AHEAD, work)

    def tidy(self) -> None:
        """Drops the oldest. Freeing is slow: call it after a frame."""
        self._make_room(0)

    def room(self) -> float:
        """How many more pixels the cache may hold."""
        return self._screenful * FRAMES_OF_CACHE - self._pixels

    def _make_room(self, pixels: int) -> None:
        if not self._is_over_full(pixels):
            return
        with self._lock:
            needed = self._awaited.union(self._expected, *self._shown.values())
            while self._is_over_full(pixels) and len(self._cache) > len(needed):
                key, sprite = self._cache.popitem(last=False)
                if key in needed:
                    self._cache[key] = sprite
                else:
                    self._pixels -= sprite.pixels

    def _is_over_full(self, more_pixels: int = 0) -> bool:
        return self.room() < more_pixels or len(self._cache) > MOST_SPRITES

    def _is_large(self, key: Key) -> bool:
        return _area(key) > self._screenful * _LARGE

    def _look_up(self, keys: Collection[Key]) -> tuple[dict[Key, Sprite] | None, list[Key]]:
        """The sprites if all are there, and those that nobody has been asked to paint."""
        found, missing = {}, []
        with self._lock:
            for key in keys:
                if sprite := self._cache.get(key):
                    self._cache.move_to_end(key)
                    found[key] = sprite
                elif error := self._failed.pop(key, None):
                    raise error
                else:
                    missing.append(key)
            if not missing:
                if self._awaited and self._awaited <= found.keys():
                    self._awaited = set()
                return found, []
            new = [key for key in missing if key not in self._wanted]
            self._wanted.update(new)
            self._awaited = set(keys)
            return None, new

    def _share_out(self, work: Callable[[Iterator[Key]], None], keys: list[Key]) -> None:
        """Each painter takes the next key from one iterator."""
        share = iter(keys)
        for _ in keys[:PAINTERS]:
            self._runner.submit(Lane.PAINT, partial(work, share))

    def _make_all(self, keys: Iterable[Key]) -> None:
        """But for those of a frame that a later one has replaced."""
        for key in keys:
            with self._lock:
                if key not in self._awaited:
                    self._wanted.discard(key)
                    if not self._wanted:
                        self._wake()
                    continue
            self._make(key)

    def _make(self, key: Key, *, for_the_disk: bool = False) -> None:
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
            if key in self._cache or key in self._in_hand:
                return
            self._in_hand.add(key)
        if not for_the_disk and self._is_large(key):
            self._make_room(_area(key))  # First, or a new backdrop would take the kiosk to its most memory.
        made: Sprite | Exception
        try:
            made = self._read_or_paint(key)
        except Exception as error:
            made = error
        with self._lock:
            self._in_hand.remove(key)
            was_wanted = key in self._wanted
            if isinstance(made, Sprite) and (was_wanted or not for_the_disk):
                self._cache[key] = made
                self._pixels += made.pixels
            elif isinstance(made, Exception) and was_wanted:  # Any other shows when its frame asks for it.
                self._failed[key] = made
            self._wanted.discard(key)
            if not self._wanted and (was_wanted or self._is_over_full()):
                self._wake()

    def _read_or_paint(self, key: Key) -> Sprite:
        if not (sprite := self._files and self._files.read(key)):
            fresh = painted(key)
            sprite = for_the_screen(fresh)
            if self._files:
                self._files.keep(key, fresh)
        if key[0].is_lively:
            sprite.surface.set_alpha(255, pygame.RLEACCEL)
        return sprite
