"""The attract screen's picture. It must stop a passer-by, so it is large and never stands still."""

import math

from hardware.buttons import COLOURS
from kiosk.base import product
from kiosk.base.box import Box
from kiosk.display import icons
from kiosk.display.canvas import Canvas, Item
from kiosk.display.cast import Figure, Who
from kiosk.display.signboard import Signboard
from kiosk.display.theme import GIANT, HUGE, LARGE, TITLE
from kiosk.flow.step import Moment, View
from kiosk.language.phrase import Text, say
from kiosk.pages import answers, widgets
from kiosk.pages.layout import Staged
from kiosk.visit.sign import signboard
from kiosk.visit.slides import Slide

_DANCE_SECONDS = 1.6
_AIRBORNE = 0.45  # the share of the dance that each spends in the air
_PARADE: tuple[Who, ...] = ("fox", "lion", "robot", "frog", "rabbit")
_BESIDE_A_GAME: tuple[Who, ...] = ("frog", "lion")
_FLOATING = (icons.STAR, icons.MUSIC, icons.HEART, icons.MUSIC, icons.STAR, icons.MUSIC)


class Attract(View):
    demo: Staged | None  # a game playing itself; without one, the whole cast dances
    title: Text  # of that game
    began: float  # on the kiosk's clock, so that the dance goes on from step to step
    fault: bool  # a small spanner tells the admin to look
    sign: Signboard | None = None  # in place of the product's name

    def lay_out(self, c: Canvas, m: Moment) -> None:
        if isinstance(self.demo, Slide):
            self._slide(c, m, self.demo)
        elif self.demo:
            self._game(c, m, self.demo)
        else:
            self._parade(c, m)
        self._invitation(c, m)
        for number, button in enumerate(COLOURS):
            if choice := m.step.choices.get(button):
                answers.pill(c, m, button, choice, _language_place(c, m, number))
        if self.fault:
            c.art(icons.SPANNER, Box(c.frame.w - 64, c.frame.h - 64, 52, 52))

    def _parade(self, c: Canvas, m: Moment) -> None:
        drop = 40 if self.sign else 0
        for number, art in enumerate(_FLOATING):
            x = (number + 0.5) * c.frame.w / len(_FLOATING)
            sway = math.tau * c.beat(2 * _DANCE_SECONDS, self.began + number)
            c.art(
                art,
                Box.around(
                    x + 24 * math.cos(sway), (560 if c.tall else 320) + drop + 30 * math.sin(sway), 96
                ),
            )
        self._name(c, Box(30, 20, c.frame.w - 60, 490 if c.tall else 260), GIANT)
        for number, who in enumerate(_PARADE):
            if c.tall:
                back, front = number % 2 == 0, 1330 if _two_rows(m) else 1410
                box = widgets.standing(200 + 170 * number, 1000 if back else front, 390 if back else 460)
            else:
                box = widgets.standing(
                    240 + 360 * number, 850 - 22 * abs(number - 2) - 30 * (number == 4), 470
                )
            self._dance(c, who, box, number)

    def _game(self, c: Canvas, m: Moment, demo: Staged) -> None:
        if c.tall:
            title, stage = Box(30, 20, 1020, 290), Box(60, 330, 960, 960)
            dancers = widgets.standing(200, 1730, 390), widgets.standing(880, 1730, 390)
        else:
            title, stage = Box(950, 20, 950, 290), Box(30, 50, 900, 900)
            stage = Box(60, 30, 840, 840) if _two_rows(m) else stage
            dancers = widgets.standing(1170, 870, 500), widgets.standing(1590, 770, 430)
        c.steadily(demo.stage, m, stage)
        name, game = title.rows(196 if self.sign else 170, 6 if self.sign else 0)
        self._name(c, name, HUGE)
        c.heading(self.title, game, TITLE)
        self._pair(c, dancers)

    def _slide(self, c: Canvas, m: Moment, slide: Slide) -> None:
        if c.tall:
            name, stage = Box(30, 20, 1020, 290), Box(30, 340, 1020, 1030)
            dancers = widgets.standing(200, 1730, 360), widgets.standing(880, 1730, 360)
        else:
            name, stage = Box(1260, 30, 630, 390), Box(30, 30, 1200, 850)
            dancers = widgets.standing(1410, 870, 400), widgets.standing(1720, 780, 310)
        c.steadily(slide.stage, m, stage)
        self._name(c, name, HUGE)
        self._pair(c, dancers)

    def _name(self, c: Canvas, box: Box, size: int) -> None:
        if self.sign:
            c.steadily(signboard, self.sign, box)
        else:
            c.heading(product.NAME, box, size, c.theme.gold)

    def _pair(self, c: Canvas, dancers: tuple[Box, Box]) -> None:
        for number, (who, box) in enumerate(zip(_BESIDE_A_GAME, dancers, strict=True)):
            self._dance(c, who, box, number * 2)

    def _dance(self, c: Canvas, who: Who, box: Box, number: int) -> None:
        jump = c.beat(_DANCE_SECONDS, self.began - number * _DANCE_SECONDS / len(_PARADE)) / _AIRBORNE
        lift = 0.15 * math.sin(math.pi * jump) if jump < 1 else 0
        widgets.actor(c, Figure(who, "cheer" if jump < 1 else "wave"), box, lift=lift)
        c.coming.append(Item(Figure(who, "wave" if jump < 1 else "cheer"), c.pixels(box)))

    def _invitation(self, c: Canvas, m: Moment) -> None:
        button = Box(410, 1430, 260, 260) if c.tall else Box(1620, 780, 260, 260)
        words = Box(30, 1716, 1020, 90) if c.tall else Box(930, 890, 680, 170)
        if _two_rows(m):
            words = Box(30, 1336, 1020, 84) if c.tall else Box(1090, 890, 520, 170)
        answers.knob(c, m, "ok", button)
        away = 16 * abs(math.sin(math.pi * c.beat(_DANCE_SECONDS / 2, self.began)))
        answers.hand(c, button, away)
        c.heading(say("attract"), words, LARGE if c.tall else TITLE)


def _two_rows(m: Moment) -> bool:
    return "green" in m.step.choices


def _language_place(c: Canvas, m: Moment, number: int) -> Box:
    """More than two are laid out as the buttons are."""
    if not _two_rows(m):
        return Box(30 + 344 * number, c.frame.h - 104, 330, 86)
    width = 486 if c.tall else 510
    return Box(30 + (width + 14) * (number % 2), c.frame.h - 186 + 90 * (number // 2), width, 82)
