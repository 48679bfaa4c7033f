"""The parts that pages share: the cast, the banner, the prompt and the timer."""

import math
from dataclasses import replace

import pygame

from kiosk.base.box import Box
from kiosk.display import icons, svg
from kiosk.display.art import Art, Size
from kiosk.display.canvas import OUTLINE, Canvas, steady
from kiosk.display.cast import Face, Figure
from kiosk.display.theme import BODY, HEADING, LARGE, SMALL, SMALLEST, TITLE, Theme
from kiosk.flow.step import Banner, Glow, Moment, Phase, Seat

TIMER_DOTS = 24
HOP_SECONDS = 0.28
CHEER_SECONDS = 1.1
_BLINK, _BLINK_EVERY = 0.16, 3.7
BLINKING_SECONDS = 4 * _BLINK_EVERY  # after which the screen stands still
_WAITING_SEAT = 168


class Tail(Art):
    """Points from a speech bubble to its speaker, who is on the left."""

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        sides = "M50 4Q40 30 4 46Q32 52 50 44"
        shapes = svg.shape(f"{sides}H60V4Z", theme.cream) + svg.stroke(sides, theme.ink, OUTLINE)
        return svg.render(shapes, size, Box(0, 0, 60, 54))


def standing(x: float, ground: float, height: float) -> Box:
    """The box of a figure whose feet are at this point."""
    return Box(x - height / 2, ground - height * 0.97, height, height)


@steady
def actor(c: Canvas, figure: Figure, box: Box, *, lift: float | None = None, numbered: bool = True) -> None:
    """One of the cast, acting out its pose. `lift` is how far it is off the ground, in its own heights."""
    box = Box.around(*box.centre, min(box.w, box.h))
    if lift is None:
        done = c.progress(CHEER_SECONDS) if figure.pose == "cheer" else 1
        lift = abs(math.sin(done * math.tau)) * 0.07
        figure = replace(figure, pose="blink") if figure.pose == "wait" and _blinks(c) else figure
    c.art(icons.Shadow(), Box.around(box.centre[0], box.y + box.h * 0.95, box.w * 0.54, box.h * 0.1))
    c.art(figure, box.moved(0, -lift * box.h))
    if numbered and (number := c.numbers.get(figure.who)):
        side = min(130, max(68, box.h * 0.26))
        number_tag(c, number, Box(box.x + box.w * 0.1, box.bottom - side - 6, side, side))


def number_tag(c: Canvas, number: int, box: Box) -> None:
    """A pupil's number, on gold so that it is never taken for a score."""
    c.card(box, box.h, c.theme.gold)
    c.text(str(number), box.inset(box.w * 0.1), TITLE)


def _blinks(c: Canvas) -> bool:
    if c.calm or c.elapsed >= BLINKING_SECONDS:
        return False
    opens = (c.elapsed // _BLINK_EVERY + 1) * _BLINK_EVERY
    shut = c.elapsed >= opens - _BLINK
    c.change_at(opens if shut else opens - _BLINK)
    return shut


@steady
def banner(c: Canvas, banner: Banner, box: Box) -> None:
    """Every player in their order; the one whose turn it is has the widest place, in the accent colour."""
    if banner.counter:
        box, corner = box.columns(box.w - _WAITING_SEAT - 12, 12)
        counter(c, banner.counter, corner)
    widths = [_WAITING_SEAT if seat.score else box.h for seat in banner.seats]
    gap = 32 if any(seat.number for seat in banner.seats) else 10
    if banner.active is not None:
        widths[banner.active] = min(
            520, box.w - sum(widths) + widths[banner.active] - gap * (len(widths) - 1)
        )
    for number, (seat, width) in enumerate(zip(banner.seats, widths, strict=True)):
        here, box = box.columns(width, gap)
        (_active_seat if number == banner.active else _waiting_seat)(c, seat, here)


def counter(c: Canvas, count: tuple[Art, int], box: Box) -> None:
    c.card(box, box.h)
    tally(c, count, box.inset(18, 12))


def tally(c: Canvas, count: tuple[Art, int], box: Box, colour: str = "") -> None:
    """A picture, and how many there are of it."""
    picture, number = box.columns(min(box.h, box.w * 0.48))
    c.art(count[0], picture)
    c.text(str(count[1]), number, LARGE, colour)


def _active_seat(c: Canvas, seat: Seat, box: Box) -> None:
    c.card(box, box.h, c.theme.accent)
    face, rest = box.columns(box.h, 4)
    c.plate(face.inset(OUTLINE + 2), c.theme.card, box.h)
    _face(c, seat, face)
    rest = rest._replace(w=rest.w - 22)
    if seat.token:
        token, rest = rest.columns(box.h * 0.62, 10)
        c.art(seat.token, token)
    if seat.score:
        rest, score = rest.columns(rest.w - 116, 6)
        tally(c, seat.score, score.inset(0, 14), c.theme.card)
    c.text(seat.name, rest.inset(0, 8), BODY, c.theme.card, 0)


def _waiting_seat(c: Canvas, seat: Seat, box: Box) -> None:
    c.card(box, box.h)
    face, number = box.columns(box.h)
    _face(c, seat, face)
    if seat.score:
        c.text(str(seat.score[1]), number.moved(-14, 0).inset(0, 14), BODY)


def _face(c: Canvas, seat: Seat, box: Box) -> None:
    if not seat.number:
        c.art(Face(seat.who), box.inset(box.h * 0.15))
        return
    c.art(Face(seat.who), box.inset(box.h * 0.15).moved(6, -6))
    number_tag(c, seat.number, Box(box.x - 26, box.bottom - 58, 62, 60))


@steady
def prompt(c: Canvas, m: Moment, box: Box, size: int = HEADING) -> None:
    """The step's words and picture, straight on the place."""
    box, align = _beside_its_picture(c, m, box, on_place=True)
    if m.step.phase is Phase.ADMIN:
        c.text(m.step.text, box, TITLE, align=align)
    else:
        c.heading(m.step.text, box, size, align=align)


def bubble(c: Canvas, m: Moment, box: Box, speaker: Figure | None = None) -> None:
    """The step's words and picture on a card, said by one of the cast at its left."""
    if speaker:
        side = min(box.h + 24, box.w * 0.32)
        place, box = box.columns(side * 0.92, 14)
        actor(c, speaker, standing(place.centre[0], min(box.bottom, box.centre[1] + side / 2), side))
    _said(c, m, box, tail=bool(speaker))


@steady
def _said(c: Canvas, m: Moment, box: Box, *, tail: bool) -> None:
    c.card(box, 48)
    if tail:
        c.art(Tail(), Box(box.x - 47, box.centre[1] - 10, 60, 54))
    words, align = _beside_its_picture(c, m, box.inset(30, 14))
    c.text(m.step.text, words, TITLE, align=align)


def _is_stacked(m: Moment, box: Box) -> bool:
    """Whether the step's picture goes above its words: in a high box, or if it is a long row."""
    return box.h > 300 or (isinstance(m.step.art, icons.Row) and len(m.step.art.parts) > 2 and box.w < 1100)


def _beside_its_picture(c: Canvas, m: Moment, box: Box, *, on_place: bool = False) -> tuple[Box, float]:
    """Puts the step's picture in. Returns the room that is left for its words, and their alignment."""
    if not (art := m.step.art):
        return box, 0.5
    parts = len(art.parts) if isinstance(art, icons.Row) else 1
    if stacked := _is_stacked(m, box):
        picture, box = box.rows(min(220, box.h * 0.54) if parts > 2 else min(150, box.h * 0.42), 4)
    else:
        picture, box = box.columns(min(170 + 150 * (parts - 1), box.w * (0.46 if parts > 2 else 0.3)), 24)
    picture = Box.around(*picture.centre, picture.w, min(picture.h, 220 if parts > 2 else 190))
    if parts > 2 and on_place:
        picture = Box.around(*picture.centre, min(picture.w, picture.h * parts), picture.h)
        c.card(picture, 44)
        picture = picture.inset(26, 14)
    c.art(art, picture)
    return box, 0.5 if stacked else 0


@steady
def timer(c: Canvas, glow: Glow, box: Box, *, number: bool = True) -> None:
    """The ring of LEDs, on the screen, with the seconds left in it."""
    elapsed = min(c.elapsed, glow.seconds - glow.spent)
    left, seconds = glow.left(elapsed), glow.seconds - glow.spent - elapsed
    colour = c.theme.good if left > 0.5 else c.theme.amber if left > 0.2 else c.theme.red
    box = dial(c, left, colour, box)
    if number:
        c.text(str(math.ceil(seconds - 1e-6)), box.inset(box.w * 0.18), TITLE)
    if seconds > 0:
        for every in (1, glow.seconds / glow.laps / TIMER_DOTS):
            c.change_at(elapsed + seconds - (math.ceil(seconds / every - 1e-6) - 1) * every)


def dial(c: Canvas, share: float, colour: str, box: Box) -> Box:
    """A circle of dots, of which `share` is lit. Returns the box that they lie in."""
    c.card(box, box.w)
    box = box.inset(box.w * 0.07)
    lit, (x, y), dot = math.ceil(share * TIMER_DOTS - 1e-6), box.centre, box.w * 0.105
    for place in range(TIMER_DOTS):
        angle, radius = math.tau * place / TIMER_DOTS, (box.w - dot) / 2
        at = x + radius * math.sin(angle), y - radius * math.cos(angle)
        fill, width = (colour, dot) if place < lit else (c.theme.line, dot * 0.5)
        c.art(icons.Disc(fill), Box.around(*at, width))
    return box


def page_number(c: Canvas, page: tuple[int, int], box: Box) -> None:
    if page[1] > 1:
        c.text(f"{page[0]} / {page[1]}", box, SMALL, c.theme.soft_ink)


def credit(c: Canvas, text: str, box: Box) -> None:
    c.text(text, box, SMALLEST, c.theme.soft_ink)


def hop(start: Box, end: Box, done: float, height: float) -> Box:
    """Where a piece is when this share of its hop from one place to the next is done."""
    eased = done * done * (3 - 2 * done)
    lift = height * math.sin(math.pi * done)
    (x, y), (to_x, to_y) = start.centre, end.centre
    return start.moved((to_x - x) * eased, (to_y - y) * eased - lift)
