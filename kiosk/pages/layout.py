"""Lays out a whole page: the place, and the step's view in it."""

import math
from abc import abstractmethod
from typing import NamedTuple

from hardware.buttons import COLOURS
from kiosk.base.box import Box
from kiosk.display import icons
from kiosk.display.art import Size
from kiosk.display.canvas import Canvas, Item, Parts, Plate, steady
from kiosk.display.places import Place
from kiosk.display.theme import choose_theme
from kiosk.flow.step import Moment, Phase, View
from kiosk.pages import answers, widgets


class Regions(NamedTuple):
    # A page with a stage:
    banner: Box
    stage: Box
    words: Box
    middle: Box
    # A page without one:
    head: Box
    body: Box
    # Both:
    strip: Box
    ok: Box


_WIDE = Regions(
    banner=Box(40, 10, 880, 90),
    stage=Box(40, 112, 880, 858),
    words=Box(950, 40, 930, 270),
    middle=Box(960, 356, 920, 604),
    head=Box(50, 30, 1820, 246),
    body=Box(60, 312, 1800, 644),
    strip=Box(40, 982, 560, 86),
    ok=Box(1400, 972, 480, 96),
)
_TALL = Regions(
    banner=Box(40, 16, 1000, 96),
    stage=Box(50, 128, 980, 956),
    words=Box(30, 1110, 1010, 220),
    middle=Box(40, 1366, 1000, 430),
    head=Box(30, 50, 1010, 460),
    body=Box(40, 560, 1000, 1220),
    strip=Box(30, 1814, 560, 86),
    ok=Box(596, 1808, 454, 96),
)


def regions(c: Canvas) -> Regions:
    return _TALL if c.tall else _WIDE


@steady
def foot(c: Canvas, m: Moment, *, with_ok: bool = True) -> None:
    answers.strip(c, m, regions(c).strip, ok=regions(c).ok if with_ok else None)


def lay_out(m: Moment, size: Size, elapsed: float = math.inf, earlier: Parts | None = None) -> Canvas:
    """`earlier` are the parts of an earlier frame of the same moment."""
    c = Canvas(size, choose_theme(m.high_contrast), m.language, elapsed, calm=m.calm)
    c.earlier = earlier or {}
    whole, plain = (0, 0, *size), m.step.phase is Phase.ADMIN or m.high_contrast
    c.items.append(Item(Plate(c.theme.paper, 0) if plain else Place(m.step.place), whole))
    if m.step.any_button or m.step.asks is None or m.step.phase is Phase.ATTRACT:
        c.targets.append((whole, "ok"))
    if m.step.banner:
        c.numbers = {seat.who: seat.number for seat in m.step.banner.seats if seat.number}
    m.step.view.lay_out(c, m)
    return c


def echo(c: Canvas, press: int) -> list[Item]:
    """A bar at the foot of the screen that shows a press at once. Its width changes with each press."""
    width, line = c.size[0] * (2 + press % 3) // 8, math.ceil(5 * c.scale)
    left, top = (c.size[0] - width) // 2, c.size[1] - 2 * line
    light = Item(Plate(c.theme.card, 0), (left, top, width, line))
    return [light, Item(Plate(c.theme.accent, 0), (left, top + line, width, line))]


class Staged(View):
    """A view that stands on a square stage, with the question beside it or, upright, below it."""

    @abstractmethod
    def stage(self, c: Canvas, m: Moment, box: Box) -> None:
        """Puts the view itself in `box`. The attract screen shows only this part."""

    def choices(self, c: Canvas, m: Moment, box: Box) -> None:
        answers.tiles(c, m, box, grow=True)

    def lay_out(self, c: Canvas, m: Moment) -> None:
        step, page = m.step, regions(c)
        if step.banner:
            widgets.banner(c, step.banner, page.banner)
        c.steadily(self.stage, m, page.stage)
        colours = [choice for button, choice in answers.shown(m).items() if button in COLOURS]
        # What throws a game away must not look like the thing to press.
        aside = step.any_button or ("ok" in step.choices and all(each.deliberate for each in colours))
        tiled = bool(colours) and not aside
        big_ok = not tiled and "ok" in step.choices and step.phase is not Phase.TUTORIAL
        if tiled:
            widgets.bubble(c, m, page.words, step.actor)
            c.steadily(self.choices, m, page.middle)
        elif isinstance(step.art, icons.Row) and not c.tall:
            widgets.prompt(c, m, page.words._replace(h=page.words.h + 150))
            _actor_and_ok(c, m, page.middle.rows(130)[1], big_ok)
        else:
            widgets.prompt(c, m, page.words)
            _actor_and_ok(c, m, page.middle, big_ok)
        foot(c, m, with_ok=not big_ok)


def _actor_and_ok(c: Canvas, m: Moment, box: Box, big_ok: bool) -> None:
    """Beside `ok` there may be one colour that means something else."""
    others = [colour for colour in COLOURS if colour in m.step.choices]
    if big_ok:
        box, button = box.columns(box.w - 440 if m.step.actor or others else 0)
        answers.big_ok(c, m, Box.around(*button.centre, 440, min(button.h, 440)))
    for colour in others:
        answers.tile(c, m, colour, Box.around(*box.centre, box.w - 50, 340))
    if m.step.actor and not others:
        widgets.actor(c, m.step.actor, box)
