"""The page of a race's road, with the cast on it and the die."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from kiosk.base.box import Box
from kiosk.display import icons
from kiosk.display.canvas import Canvas, steady
from kiosk.display.cast import Figure, Pose, Who
from kiosk.display.theme import SMALL, SMALLEST, TITLE
from kiosk.flow.step import Moment
from kiosk.games.race.road import SKY, Road, Stone, Wagon
from kiosk.games.race.rules import QUESTIONS
from kiosk.pages import answers, widgets
from kiosk.pages.layout import Staged, foot
from kiosk.pages.widgets import HOP_SECONDS

TUMBLE_SECONDS = 0.9
_TUMBLE = (3, 6, 2, 5, 1, 4, 2, 6, 3)
_FIGURE = 230  # high, at the front


class Piece(NamedTuple):
    who: Who
    spaces: int
    hops: int = 0  # the last of those spaces, still to be hopped
    pose: Pose = "wait"
    riders: tuple[Who, ...] = ()  # a team, which shares a wagon


class Track(Staged):
    pieces: tuple[Piece, ...]
    finish: int
    used: tuple[int, ...] | None = None  # this turn's questions so far
    opening: tuple[tuple[Who, int], ...] = ()  # who rolled what
    die: int | None = None  # tumbles, and lands on this
    shows_goal: bool = False

    def lay_out(self, c: Canvas, m: Moment) -> None:
        if c.tall:
            banner, words, dice = Box(40, 16, 1000, 96), Box(30, 130, 1020, 290), Box(150, 440, 780, 110)
            road, ok = Box(10, 590, 1060, 1010), Box(640, 1590, 410, 312)
        else:
            banner, words, dice = Box(40, 14, 1100, 90), Box(50, 116, 1500, 180), Box(380, 304, 760, 104)
            road, ok = Box(20, 240, 1880, 736), Box(1570, 724, 330, 342)
        if m.step.banner:
            widgets.banner(c, m.step.banner, banner)
        widgets.prompt(c, m, words, TITLE)
        c.steadily(self._dice, dice)
        self._road(c, road)
        if self.die:
            _tumble(c, self.die, Box.around(*ok.centre, 310))
        elif "ok" in m.step.choices:
            answers.big_ok(c, m, ok)
        if offer := m.step.choices.get("blue"):
            answers.pill(c, m, "blue", offer, Box(40, 1680, 560, 96) if c.tall else Box(720, 972, 560, 96))
        foot(c, m, with_ok=False)

    def stage(self, c: Canvas, m: Moment, box: Box) -> None:
        top = c.frame.h * 0.45 + 70 - SKY  # The far end lies just below the place's horizon.
        self._road(c, Box(box.x - 20, top, box.w + 20, box.bottom - top))

    def _road(self, c: Canvas, box: Box) -> None:
        road = Road(self.finish, box.w, box.h)
        _numbered(c, road, box)
        stones = [Stone(box.x + x, box.y + y, scale) for x, y, scale in road.stones]
        if self.shows_goal:
            x, y, _ = stones[-1]
            c.art(icons.TROPHY, Box.around(x, y - 76 - 24 * abs(math.sin(math.pi * c.beat(0.7))), 130))
        self._pieces(c, stones)

    def _pieces(self, c: Canvas, stones: Sequence[Stone]) -> None:
        size = _FIGURE * (1 if len(self.pieces) < 3 else 0.88)
        widths = [
            Wagon.width(len(piece.riders)) * size if piece.riders else size * 0.62 for piece in self.pieces
        ]
        stands = [stones[min(piece.spaces, self.finish)] for piece in self.pieces]
        placed = []
        for piece, (x, y, scale), apart in zip(
            self.pieces, stands, _apart(stands, widths, c.frame.w), strict=True
        ):
            figure, lift, aside = Figure(piece.who, piece.pose), None, apart - x
            if piece.hops and (done := c.progress(piece.hops * HOP_SECONDS) * piece.hops) < piece.hops:
                start = piece.spaces - piece.hops + int(done)
                here, there = (stones[min(at, self.finish)] for at in (start, start + 1))
                x, y = (a + (b - a) * (done % 1) for a, b in zip(here[:2], there[:2], strict=True))
                figure = Figure(piece.who, "hop", flipped=there.x < here.x)
                lift, aside = 0.22 * math.sin(math.pi * (done % 1)), aside * done / piece.hops
            # Two sizes are enough to show distance, and each must be painted in every pose.
            place = widgets.standing(x + aside, y + 8, size * (1 if scale > 0.88 else 0.86))
            placed.append((y, piece.riders, figure, place, lift))
        for _, riders, figure, place, lift in sorted(placed, key=lambda each: round(each[0] / 60)):
            if riders:
                cart = Box.around(*place.centre, place.h * Wagon.width(len(riders)), place.h)
                c.art(
                    Wagon(riders, "cheer" if lift else figure.pose), cart.moved(0, -(lift or 0) * cart.h / 3)
                )
            else:
                widgets.actor(c, figure, place, lift=lift, numbered=False)  # The spaces have numbers.

    def _dice(self, c: Canvas, box: Box) -> None:
        """The opening rolls so far, or the six questions with the used ones small and dark."""
        x, y = box.centre
        for number, (who, roll) in enumerate(self.opening):
            pitch = min(230, box.w / len(self.opening))
            at = x + (number - (len(self.opening) - 1) / 2) * pitch
            c.art(icons.Row((Figure(who), icons.Die(roll))), Box.around(at, y, pitch, box.h * 1.1))
        for number in range(1, QUESTIONS + 1) if self.used is not None else ():
            place = Box.around(x + (number - 3.5) * box.w / QUESTIONS, y, box.h * 1.1)
            spent = number in (self.used or ())
            c.art(icons.Die(number, spent=spent), place.inset(22) if spent else place)


@steady
def _numbered(c: Canvas, road: Road, box: Box) -> None:
    c.art(road, box)
    for space, (x, y, scale) in enumerate(road.stones[1:-1], 1):
        if (wide := road.stone_width * scale) >= 50:
            c.text(str(space), Box.around(box.x + x, box.y + y, 70, 50), SMALL if wide > 76 else SMALLEST)


def _apart(stands: Sequence[Stone], widths: Sequence[float], screen: float) -> list[float]:
    """Each one's x, as near to its stone as leaves everyone in view. A leader stays in the lead."""
    xs = [stand.x for stand in stands]
    order = sorted(range(len(xs)), key=xs.__getitem__)
    for _ in range(20):
        for left, right in combinations(order, 2):
            overlap = (widths[left] + widths[right]) * 0.42 - (xs[right] - xs[left])
            if overlap > 0 and abs(stands[left].y - stands[right].y) < 70:
                xs[left], xs[right] = xs[left] - overlap / 2, xs[right] + overlap / 2
        edges = [max(width, _FIGURE) / 2 + 4 for width in widths]
        xs = [max(edge, min(screen - edge, x)) for x, edge in zip(xs, edges, strict=True)]
    return xs


def _tumble(c: Canvas, lands_on: int, box: Box) -> None:
    eased = 1 - (1 - c.progress(TUMBLE_SECONDS)) ** 2
    turn = int(eased * len(_TUMBLE))
    die = icons.Die(lands_on) if turn >= len(_TUMBLE) else icons.Die(_TUMBLE[turn], (turn * 40 + 30) % 90)
    bounce = abs(math.sin(eased * 3 * math.pi)) * (1 - eased) * 130
    c.art(die, box.moved(-210 * (1 - eased), -bounce))
