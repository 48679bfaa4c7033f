"""Fitting text into a box, and painting it."""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import uharfbuzz as hb

from kiosk.base.box import Box
from kiosk.display import svg, wrapping
from kiosk.display.art import Art, Size
from kiosk.display.fonts import Font
from kiosk.display.shaping import (
    ASCENT,
    DESCENT,
    EMOJI_SIDE,
    EMOJI_TOP,
    Line,
    advance,
    is_right_to_left,
    letters,
    shape,
)
from kiosk.display.theme import Theme

_LEADING, _ARABIC_LEADING = 1.2, 1.4  # Arabic's dots and tails reach well below Latin's.
_SMALL, _STEPS_A_PIXEL = 40, 3  # Smaller type is spaced unevenly if it keeps to whole pixels.
_ARABIC_LIFT = 0.1  # For the same reason it would look low in its box.


class Label(Art):
    lines: tuple[str, ...]
    size: int
    colour: str
    align: float  # 0 is left, 1 right

    def paint(self, size: Size, theme: Theme, margin: int = 0) -> pygame.Surface:
        shaped, step = _shaped(self.lines), self.size * _leading("".join(self.lines))
        top, width = margin + math.ceil(shaped[0].above * self.size), size[0] - 2 * margin
        placed = [
            (line, margin + round((width - _pixels(line, self.size)) * self.align), top + round(row * step))
            for row, line in enumerate(shaped)
        ]
        return _painted(placed, self.size, self.colour, size)


class Heading(Art):
    """A label made heavy and outlined in ink, so that it can be read against any place."""

    label: Label

    @staticmethod
    def margin(size: int) -> int:
        """How far it reaches beyond its label."""
        return max(2, round(size * 0.125))

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        margin = self.margin(self.label.size)
        drawn = self.label.paint(size, theme, margin)
        ink = drawn.get_buffer().raw[3::4]

        def spread(reach: float, colour: str) -> pygame.Surface:
            return _coloured(_spread(ink, size, reach), size, colour)

        surface = spread(margin, theme.ink)
        surface.blit(spread(self.label.size * 0.02, self.label.colour), (0, 0))
        surface.blit(drawn, (0, 0))  # for an emoji's own colours
        return surface


def _spread(ink: bytes, size: Size, reach: float) -> bytearray:
    """`ink` has a byte for each pixel, and an empty margin. Four bytes go through pygame as one pixel."""
    shifts = [y * size[0] + x for x, y in _round_about(reach)]
    most, quads = max(map(abs, shifts)), (math.ceil(size[0] / 4), size[1])
    length = 4 * quads[0] * quads[1]
    padded, cover = bytes(most) + ink.ljust(length + most, b"\0"), bytearray(length)
    # A copy for each shift would take longer than its blit. With these four, every pixel is aligned.
    copies = [memoryview(padded[first:]) for first in range(4)]
    under = pygame.image.frombuffer(cover, quads, "RGBA")
    for shift in shifts:
        start, first = divmod(most - shift, 4)
        shifted = pygame.image.frombuffer(copies[first][4 * start : 4 * start + length], quads, "RGBA")
        under.blit(shifted, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return cover[: len(ink)]


def _round_about(reach: float) -> set[tuple[int, int]]:
    count = min(24, 8 + 2 * round(reach))
    angles = [math.tau * number / count for number in range(count)]
    return {(0, 0), *((round(reach * math.cos(a)), round(reach * math.sin(a))) for a in angles)}


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: int
    height: int
    cut: bool
    above: int  # how far tall marks reach over `height`
    below: int


def one_line(text: str, size: int, colour: str) -> pygame.Surface:
    """For a picture that has a word in it."""
    block = _block(["".join(wrapping.words(text))], size, cut=False)
    (line,) = _shaped(block.lines)
    place = line, 0, math.ceil(line.above * size)
    return _painted([place], size, colour, (block.width, block.above + block.height + block.below))


def _leading(text: str) -> float:
    return _LEADING if text.isascii() or not any("\u0620" <= c <= "\u06ff" for c in text) else _ARABIC_LEADING


@lru_cache(maxsize=256)
def fit(text: str, box: Size, sizes: tuple[int, ...]) -> Block:
    """The text at the first of `sizes` that fits. At the last, words are broken and then the end is cut."""
    words, step = wrapping.words(text), _leading(text)
    for size in sizes:
        room, width = max(1, int((box[1] - _height(1, size)) / (size * step)) + 1), box[0] / size
        lines = wrapping.fill(words, width, advance)
        if (
            len(lines) <= room
            and _height(1, size) <= box[1]
            and max(map(advance, words)) <= width + advance(" ")
        ):
            block = _block(wrapping.balanced(words, lines, width, advance), size, cut=False)
            if block.width <= box[0] + 1 + size // 16:  # A letter may overhang a little, as in print.
                return block
    lines = wrapping.wrap(text, width, advance)
    if len(lines) > room:
        last = letters(lines[room - 1])[:-2]
        return _block([*lines[: room - 1], "".join(last) + "…"], size, cut=True)
    return _block(lines, size, cut=_height(1, size) > box[1])


def _shaped(lines: tuple[str, ...]) -> list[Line]:
    turned = is_right_to_left(" ".join(lines))
    return [shape(line, turned) for line in lines]


def _pixels(line: Line, size: int) -> int:
    return math.ceil(line.width * size)


def _height(lines: int, size: int, step: float = _LEADING) -> int:
    return round((lines - 1) * size * step) + math.ceil(size * (ASCENT + DESCENT))


def _block(lines: list[str], size: int, *, cut: bool) -> Block:
    shaped = _shaped(tuple(lines))
    width = max(1, *(_pixels(line, size) for line in shaped))
    step = _leading("".join(lines))
    lift = round(size * _ARABIC_LIFT) if step == _ARABIC_LEADING else 0
    above = math.ceil(shaped[0].above * size) - size + lift
    below = math.ceil(shaped[-1].below * size) - math.ceil(DESCENT * size) - lift
    return Block(tuple(lines), size, width, _height(len(lines), size, step), cut, above, below)


def _painted(placed: list[tuple[Line, int, int]], em: int, colour: str, size: Size) -> pygame.Surface:
    """Each line is given with its left end and its baseline."""
    surface, pictures = svg.clear(size), []
    surface.fill((*pygame.Color(colour)[:3], 0))
    steps = _STEPS_A_PIXEL if em < _SMALL else 1
    for line, left, baseline in placed:
        for font, glyphs, *_ in line.runs:
            if isinstance(font, Path):
                pictures.append((font, round(left + glyphs[0].x * em), round(baseline - EMOJI_TOP * em)))
                continue
            for number, x, y, _ in glyphs:
                across, step = divmod(round(x * em * steps), steps)
                ink, extent, right, down = _glyph(font, number, em, step / steps)
                if ink:
                    at = left + across + right, baseline - round(y * em) + down
                    surface.blit(_coloured(ink, extent, colour), at, special_flags=pygame.BLEND_RGBA_MAX)
    side = round(EMOJI_SIDE * em)
    for file, left, top in pictures:
        surface.blit(svg.render(svg.shapes_in(file), (side, side), Box(0, 0, 36, 36)), (left, top))
    return surface


@lru_cache(maxsize=512)
def _glyph(font: Font, number: int, em: int, shift: float) -> tuple[bytes, Size, int, int]:
    """Its pixels, and where their corner is from its origin."""
    raster = hb.RasterDraw()
    raster.transform = em / font.em, 0, 0, -em / font.em, shift, 0
    raster.draw_glyph(font.for_an_outline(), number)
    image = raster.render()
    left, top, width, height, stride = image.extents
    rows = bytes(image.buffer)
    return b"".join(rows[y * stride : y * stride + width] for y in range(height)), (width, height), left, top


def _coloured(ink: bytes | bytearray, size: Size, colour: str) -> pygame.Surface:
    """As opaque as `ink`. This is without numpy, for which the first screen can't wait."""
    pixels = bytearray(pygame.Color(colour)[:4]) * len(ink)
    pixels[3::4] = ink
    return pygame.image.frombuffer(pixels, size, "RGBA")
