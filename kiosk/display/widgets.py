"""The parts that pages share: the banner, the prompt, answer tiles, the buttons' strip and the timer."""

import math

from hardware.buttons import COLOURS, Button
from kiosk.display.canvas import Box, Canvas
from kiosk.display.moment import Moment
from kiosk.display.shapes import Disc
from kiosk.display.theme import BODY, LARGE, SMALL, SMALLEST, TITLE
from kiosk.phrase import say
from kiosk.screens import icons
from kiosk.screens.step import Banner, Choice, Glow, Seat

GAP = 28
TIMER_DOTS = 24


def banner(c: Canvas, banner: Banner, box: Box) -> None:
    """Every player in their order; the one whose turn it is fills the row, in the accent colour."""
    if banner.counter:
        box, corner = box.columns(box.w - 126, 14)
        counter(c, banner, corner)
    small = 112 if all(seat.stars is None for seat in banner.seats) else 128
    active = box.w - (small + 10) * (len(banner.seats) - 1)
    for number, seat in enumerate(banner.seats):
        here, box = box.columns(active if number == banner.active else small, 10)
        (active_seat if number == banner.active else _waiting_seat)(c, seat, here)


def counter(c: Canvas, banner: Banner, box: Box) -> None:
    assert banner.counter
    art, number = banner.counter
    if isinstance(art, icons.Die):
        c.art(art, Box.around(*box.centre, box.w + 16))
        return
    top, bottom = box.rows(box.h * 0.52)
    c.art(art, top)
    c.text(str(number), bottom, BODY)


def active_seat(c: Canvas, seat: Seat, box: Box) -> None:
    c.plate(box, c.theme.accent, box.h / 2)
    face, rest = box.columns(box.h)
    c.plate(face.inset(8), c.theme.card, box.h)
    c.art(seat.face, face.inset(box.h * 0.18))
    rest = rest.inset(6, 0)._replace(w=rest.w - 34)
    if seat.token:
        token, rest = rest.columns(box.h * 0.62, 10)
        c.art(seat.token, token)
    if seat.stars is not None:
        rest, stars = rest.columns(rest.w - 76)
        top, bottom = stars.inset(0, 14).rows(46)
        c.art(icons.STAR, top)
        c.text(str(seat.stars), bottom, SMALL, c.theme.card)
    c.text(seat.name, rest.inset(0, 6), LARGE, c.theme.card, 0)


def _waiting_seat(c: Canvas, seat: Seat, box: Box) -> None:
    if seat.stars is None:
        c.art(seat.face, Box.around(*box.centre, 76))
        return
    top, bottom = box.rows(box.h - 52)
    c.art(seat.face, top.inset(0, 6))
    star, number = bottom.inset(14, 0).columns(40, 4)
    c.art(icons.STAR, star)
    c.text(str(seat.stars), number, SMALL, align=0)


def prompt(c: Canvas, m: Moment, box: Box, size: int = TITLE) -> None:
    if art := m.step.art:
        wide = isinstance(art, icons.Row) and box.w > 1000
        picture, box = box.columns(290 if wide else min(190, box.h) if box.w > 1000 else 160, 32)
        c.art(art, Box.around(*picture.centre, picture.w, min(picture.h, 190)))
    c.text(m.step.text, box, size, align=0 if art else 0.5)


def tiles(c: Canvas, m: Moment, box: Box) -> None:
    """The answers, two by two as the buttons are. A button that answers nothing leaves an empty place."""
    verdict = m.step.verdict
    choices = verdict.choices if verdict else m.step.choices
    width, height = (box.w - GAP) / 2, (box.h - GAP - 4) / 2
    for number, button in enumerate(COLOURS):
        place = Box(
            box.x + number % 2 * (width + GAP), box.y + number // 2 * (height + GAP + 4), width, height
        )
        if button in choices:
            _tile(c, m, button, choices[button], place)
        else:
            c.plate(Box.around(*place.centre, 44), c.theme.hill, 22)


def _tile(c: Canvas, m: Moment, button: Button, choice: Choice, box: Box) -> None:
    verdict, theme = m.step.verdict, c.theme
    right = verdict is not None and choice.value == verdict.right
    picked = verdict is not None and choice.value == verdict.picked
    bystander = verdict is not None and bool(verdict.picked) and not (right or picked)
    if not verdict:
        c.target(box, button)
    if right or (not verdict and _spotlit(m, button)):
        c.plate(box.inset(-13)._replace(h=box.h + 34), theme.good if right else theme.accent, 52)
        c.plate(box.inset(-3)._replace(h=box.h + 14), theme.card, 43)
    if bystander:
        c.card(box, 40, fill=theme.paper, width=4)
    else:
        c.card(box, 40, theme.button(button), 10)
    wide = box.w > 600
    badge = Box(box.x + 30, box.centre[1] - 58, 116, 116) if wide else Box(box.x + 18, box.y + 18, 70, 70)
    if not bystander:
        c.art(icons.Badge(button), badge)
    mark = Box(box.right - 94, box.y + 18, 76, 76)
    if wide:
        words = Box(box.x + 166, box.y + 22, box.w - 196, box.h - 44)
        if choice.art:
            picture, words = words.columns(310, 24)
            c.art(choice.art, Box.around(*picture.centre, picture.w, min(picture.h, 216)))
    else:
        picture, words = box.inset(20, 18).rows(box.h - 98)
        if choice.art:
            c.art(choice.art, picture.inset(72, 2))
        else:
            words = box.inset(20, 18).rows(74)[1]
    if choice.detail:
        words, detail = words.inset(0, 18 if wide else 0).rows(words.h * 0.52)
        c.text(choice.detail, detail, BODY, theme.accent, 0)
    c.text(
        choice.label, words, LARGE if wide else BODY, theme.soft_ink if bystander else "", 0 if wide else 0.5
    )
    if wide:
        mark = mark.moved(34, -36)
    if right or choice.ticked:
        c.art(icons.Sign("tick"), mark)
    elif picked:
        c.art(icons.Sign("cross"), mark)
    if not verdict:
        _switch(c, m, button, Box(box.x - 18, box.bottom - 76, 96, 96) if wide else mark)


def _spotlit(m: Moment, button: Button) -> bool:
    return m.spotlight == button or (m.nudge and button in m.step.choices)


def _switch(c: Canvas, m: Moment, button: Button, box: Box) -> None:
    """While scanning, shows which button presses the one that is up."""
    if m.switch and m.spotlight == button != m.switch:
        c.art(icons.Badge(m.switch), box)


def _face(m: Moment) -> icons.Badge:
    """The button that goes on: `ok`, or its stand-in."""
    return icons.Badge(m.switch if m.switch and m.spotlight == "ok" else "ok")


def big_ok(c: Canvas, m: Moment, box: Box) -> None:
    """`ok`, when it is the only thing to press."""
    choice = m.step.choices["ok"]
    c.target(box, "ok")
    if _spotlit(m, "ok"):
        c.plate(box.inset(-13)._replace(h=box.h + 34), c.theme.ink, 68)
        c.plate(box.inset(-3)._replace(h=box.h + 14), c.theme.card, 59)
    c.card(box, 56, c.theme.accent, 8, c.theme.accent_tint)
    top, words = box.inset(30, 20).rows(box.h - 140)
    side, (x, y) = min(250, top.h - 10), top.centre
    x += 170 if choice.art else 0
    if choice.art:
        c.art(choice.art, Box.around(x - 340, y, side))
    c.art(_face(m), Box.around(x, y, side))
    c.art(icons.HAND, Box.around(x + side * 0.47, y + side * 0.3, side * 0.44))
    c.text(choice.label, words, TITLE)


def strip(c: Canvas, m: Moment, box: Box, *, with_ok: bool) -> None:
    """`again` and `back`, which have no lamps, at the left as on the panel; `ok` at the right."""
    step, roomy = m.step, box.w > 1000
    works: dict[Button, str | None] = {
        "again": {"repeat": "again", "hint": "again", "send": "peek"}[step.again] if step.asks else None,
        "back": step.back and {"leave": "back", "undo": "undo", "return": "back"}[step.back],
    }
    for number, (button, key) in enumerate(works.items()):
        place = Box(box.x + number * (290 if roomy else 126), box.y, 270 if roomy else box.h, box.h)
        if key and not step.any_button:
            c.target(place, button)
            if _spotlit(m, button):
                c.plate(place.inset(-8), c.theme.accent, 60)
                c.plate(place.inset(2), c.theme.accent_tint, 60)
            face, words = place.columns(box.h)
            c.art(icons.Badge(button), face.inset(12))
            if roomy:
                c.text(say(key), words.inset(4), SMALL, c.theme.soft_ink, 0)
    if with_ok and "ok" in step.choices and (m.is_open or step.asks != "look"):
        place = Box(box.right - 500, box.y, 500, box.h)
        c.target(place, "ok")
        if _spotlit(m, "ok"):
            c.plate(place.inset(-12), c.theme.ink, 70)
            c.plate(place.inset(-4), c.theme.card, 70)
        c.plate(place, c.theme.accent, 60)
        words, face = place.columns(place.w - box.h)
        c.art(_face(m), face.inset(7))
        words = words.inset(26, 4).moved(8, 0)
        if art := step.choices["ok"].art:
            picture, words = words.columns(72, 12)
            c.art(art, picture)
        c.text(step.choices["ok"].label, words, BODY, c.theme.card)


def timer(c: Canvas, glow: Glow, box: Box, *, number: bool = True) -> None:
    """The ring of LEDs, on the screen, with the seconds left in it."""
    elapsed = min(c.elapsed, glow.seconds)
    left = glow.left(elapsed)
    colour = c.theme.good if left > 0.5 else c.theme.amber if left > 0.2 else c.theme.red
    lit, (x, y), dot = math.ceil(left * TIMER_DOTS - 1e-6), box.centre, box.w * 0.105
    for place in range(TIMER_DOTS):
        angle, radius = math.tau * place / TIMER_DOTS, (box.w - dot) / 2
        at = x + radius * math.sin(angle), y - radius * math.cos(angle)
        c.art(
            Disc(colour if place < lit else c.theme.line), Box.around(*at, dot if place < lit else dot * 0.5)
        )
    if number:
        c.text(str(math.ceil(glow.seconds - elapsed - 1e-6)), box.inset(box.w * 0.18), TITLE)
    if elapsed < glow.seconds:
        for every in (1, glow.seconds / glow.laps / TIMER_DOTS):
            c.change_at(glow.seconds - (math.ceil((glow.seconds - elapsed) / every - 1e-6) - 1) * every)


def page_number(c: Canvas, page: tuple[int, int], box: Box) -> None:
    if page[1] > 1:
        c.text(f"{page[0]} / {page[1]}", box, SMALL, c.theme.soft_ink)


def credit(c: Canvas, text: str, box: Box) -> None:
    c.text(text, box, SMALLEST, c.theme.soft_ink)


def small_tiles(c: Canvas, m: Moment, box: Box) -> None:
    """The top row's choices, when they are not what the screen is about."""
    for button, place in zip(COLOURS, box.columns((box.w - GAP) / 2, GAP), strict=False):
        if choice := m.step.choices.get(button):
            c.target(place, button)
            if m.spotlight == button:
                c.plate(place.inset(-11)._replace(h=place.h + 30), c.theme.accent, 66)
            c.card(place, 55)
            badge, words = place.inset(16).columns(78, 12)
            c.art(icons.Badge(button), badge)
            c.text(choice.label, words, BODY)
