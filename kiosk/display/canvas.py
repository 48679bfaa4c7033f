"""Laying out: a page becomes a list of items in pixels, which the compositor compares and draws.

Pages give boxes in a frame of 1920×1080, or 1080×1920 on an upright screen, which is fitted to the screen.
Nothing is scaled after it is drawn.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, NamedTuple, ParamSpec

from hardware.buttons import Button
from kiosk.base.box import Box
from kiosk.display.art import Art, Size
from kiosk.display.lettering import Heading, Label, fit
from kiosk.display.shaping import as_read_in, is_right_to_left
from kiosk.display.svg import blend
from kiosk.display.theme import BODY, HEADING, HEIGHT, TYPE_SCALE, WIDTH, Theme
from kiosk.language.phrase import Text
from kiosk.language.words import language_name, word

Pixels = tuple[int, int, int, int]
P = ParamSpec("P")
OUTLINE = 6


class Plate(NamedTuple):
    """A rounded rectangle. It is drawn with fills, which cost far less than a picture of its size."""

    colour: str
    radius: int


class Item(NamedTuple):
    what: Art | Plate
    rect: Pixels
    clip: Pixels | None = None


class _Part(NamedTuple):
    arguments: object
    items: list[Item]
    targets: list[tuple[Pixels, Button | str]]
    overflow: list[str]
    changes_at: float


Parts = dict[object, list[_Part]]


def steady(lay_out: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """For a part that is always laid out through `Canvas.steadily`."""

    @wraps(lay_out)
    def part(c: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        c.steadily(lay_out, *args, **kwargs)

    return part


class Canvas:
    def __init__(
        self,
        size: Size,
        theme: Theme,
        language: str,
        elapsed: float = math.inf,
        *,
        calm: bool = False,
        frame: Size | None = None,
    ) -> None:
        self.tall = size[1] > size[0]
        frame = frame or ((HEIGHT, WIDTH) if self.tall else (WIDTH, HEIGHT))
        self.frame = Box(0, 0, *frame)
        self.size, self.theme, self.language = size, theme, language
        self.elapsed = elapsed  # since the step began
        self.calm = calm  # reduced motion: everything is where it will end up
        self.scale = min(size[0] / frame[0], size[1] / frame[1])
        self.items: list[Item] = []
        self.targets: list[tuple[Pixels, Button | str]] = []  # a touch here is this button, or this value
        self.coming: list[Item] = []  # what an endless animation will need, if it says so
        self.numbers: dict[str, int] = {}  # those of the cast who wear a pupil's number
        self.overflow: list[str] = []  # text that had to be cut short
        self.changes_at = math.inf  # the value of `elapsed` at which the picture next changes
        self.parts: Parts = {}  # the steady ones
        self.earlier: Parts = {}  # those of this moment's last frame
        self._left, self._top = (size[0] - frame[0] * self.scale) / 2, (size[1] - frame[1] * self.scale) / 2

    def steadily(
        self, lay_out: Callable[Concatenate[Canvas, P], None], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """While something else moves, this part's last items are used again, until they change."""
        arguments, others = (args, kwargs), self.changes_at
        for laid in self.earlier.get(lay_out, ()):
            if self.elapsed < laid.changes_at and laid.arguments == arguments:
                self.items += laid.items
                self.targets += laid.targets
                self.overflow += laid.overflow
                break
        else:
            items, targets, cut = len(self.items), len(self.targets), len(self.overflow)
            self.changes_at = math.inf
            lay_out(self, *args, **kwargs)
            laid = _Part(
                arguments, self.items[items:], self.targets[targets:], self.overflow[cut:], self.changes_at
            )
        self.changes_at = min(others, laid.changes_at)
        self.parts.setdefault(lay_out, []).append(laid)

    def pixels(self, box: Box) -> Pixels:
        # The size is rounded on its own, so a moving picture keeps one size and is painted only once.
        scale = self.scale
        x, y = round(self._left + box.x * scale), round(self._top + box.y * scale)
        return x, y, max(1, round(box.w * scale)), max(1, round(box.h * scale))

    def art(self, art: Art, box: Box, clip: Box | None = None) -> None:
        self.items.append(Item(art, self.pixels(box), clip and self.pixels(clip)))

    def plate(self, box: Box, colour: str, radius: float = 36) -> None:
        rect = self.pixels(box)
        corner = min(round(radius * self.scale), rect[2] // 2, rect[3] // 2)
        self.items.append(Item(Plate(colour, corner), rect))

    def card(self, box: Box, radius: float = 36, fill: str = "", lip: float = 0) -> None:
        """An outlined plate. With a `lip`, a darker edge below it, it looks like something to press."""
        fill, radius = fill or self.theme.cream, min(radius, box.w / 2, box.h / 2)
        self.plate(box._replace(h=box.h + (lip or 4)), self.theme.ink, radius)
        face = box.inset(OUTLINE)
        if lip:
            self.plate(face._replace(h=face.h + lip), blend(fill, self.theme.ink, 0.3), radius - OUTLINE)
        self.plate(face, fill, radius - OUTLINE)

    def text(
        self,
        text: Text,
        box: Box,
        size: int = BODY,
        colour: str = "",
        align: float = 0.5,
        *,
        may_cut: bool = False,
        listed: bool = False,
    ) -> None:
        """Wraps the text in the box, at the largest size of the type scale, up to `size`, that fits.

        Right-to-left lines are flush with each other at their right. They stay beside their picture, unless
        they are `listed` among other texts, which share the box's right edge.
        """
        words = as_read_in(word(text, self.language), language_name(self.language))
        if not words.strip():
            return
        x, y, width, height = self.pixels(box)
        block = fit(words, (width, height), self.type_sizes(size))
        if block.cut and not may_cut:
            self.overflow.append(words)
        flush = 1 - align if is_right_to_left(words) else align
        left, top = (
            x + round((width - block.width) * (flush if listed else align)),
            y + (height - block.height) // 2 - block.above,
        )
        label = Label(block.lines, block.size, colour or self.theme.ink, flush)
        self.items.append(Item(label, (left, top, block.width, block.above + block.height + block.below)))

    @steady
    def heading(
        self, text: Text, box: Box, size: int = HEADING, colour: str = "", align: float = 0.5
    ) -> None:
        """Text that stands on a place, and not on a card. In high contrast that is black on white."""
        count = len(self.items)
        if self.theme.outline:
            self.text(text, box, size, align=align)
            return
        self.text(text, box.inset(size / 8, 0), size, colour or self.theme.card, align)
        for label, (x, y, width, height), _ in self.items[count:]:
            assert isinstance(label, Label)
            edge = Heading.margin(label.size)
            self.items[count] = Item(
                Heading(label), (x - edge, y - edge, width + 2 * edge, height + 2 * edge)
            )

    def size_for(self, text: Text, box: Box, largest: int) -> int:
        """The size that `text` would get, so that its neighbours can have the same."""
        fitted = fit(word(text, self.language), self.pixels(box)[2:], self.type_sizes(largest)).size
        return next(each for each in TYPE_SCALE if each <= largest and math.ceil(each * self.scale) == fitted)

    def type_sizes(self, largest: int) -> tuple[int, ...]:
        """The type scale from `largest` down, in pixels."""
        return _type_sizes(largest, self.scale)

    def target(self, box: Box, means: Button | str) -> None:
        self.targets.append((self.pixels(box), means))

    def progress(self, seconds: float) -> float:
        """How far, from 0 to 1, an animation has got. Asking keeps frames coming until it ends."""
        if self.calm or self.elapsed >= seconds:
            return 1.0
        self.change_at(self.elapsed)
        return max(0.0, self.elapsed / seconds)

    def beat(self, seconds: float, offset: float = 0) -> float:
        """How far, from 0 to 1, through a cycle that never ends. Asking keeps frames coming."""
        if self.calm or self.elapsed == math.inf:
            return 0.0
        self.change_at(self.elapsed)
        return (self.elapsed + offset) / seconds % 1

    def change_at(self, elapsed: float) -> None:
        self.changes_at = min(self.changes_at, elapsed)


@lru_cache(maxsize=32)
def _type_sizes(largest: int, scale: float) -> tuple[int, ...]:
    return tuple(math.ceil(each * scale) for each in TYPE_SCALE if each <= largest)
