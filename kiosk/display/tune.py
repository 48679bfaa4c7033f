"""Paints the signs for the intervals, and the pictures that put Melody Race's questions."""

import pygame

from kiosk.display import engraving as marks
from kiosk.display.paint import Size, paint, svg
from kiosk.display.theme import Theme
from kiosk.music.art import IntervalSign
from kiosk.music.layout import height_of
from kiosk.music.notes import Interval

_SQUARE = (-2.3, -2.3, 4.6, 4.6)  # every picture here is drawn in this box of staff spaces
_SIGNS: dict[Interval, tuple[int, int]] = {"repeat": (0, 0), "step": (0, 1), "skip": (0, 2)}


def _plate(theme: Theme) -> str:
    return marks.box(-2.25, -2.25, 4.5, 4.5, theme.card, 0.7, marks.pen(theme.line, 0.06))


def _sign(interval: Interval, theme: Theme) -> str:
    low, high = _SIGNS[interval]
    points = ((-1.4, low), (0, high), (1.4, low))
    path = "M" + "L".join(f"{x} {height_of(place)}" for x, place in points)
    shapes = marks.stroke(path, theme.accent_tint, 1.25)
    shapes += marks.lines(-2.05, 2.05, theme.soft_ink, (-2, 0, 2), 0.09)
    shapes += "".join(marks.head(x, place, theme.ink) for x, place in points)
    return marks.moved(shapes, 0, 0.1)


@paint.register
def _interval_sign(art: IntervalSign, size: Size, theme: Theme) -> pygame.Surface:
    return svg(_plate(theme) + _sign(art.interval, theme), size, _SQUARE)
