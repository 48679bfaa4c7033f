"""The buttons' pictures on the screen: answer tiles, `ok`, `again` and `back`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hardware.buttons import COLOURS, Button
from kiosk.base.box import Box
from kiosk.display import icons
from kiosk.display.canvas import Canvas, steady
from kiosk.display.fonts import emoji_of
from kiosk.display.shaping import letters
from kiosk.display.svg import blend
from kiosk.display.theme import BODY, GIANT, LARGE, SMALL, TITLE
from kiosk.flow.step import Choice, Moment
from kiosk.language.phrase import Text, say

GAP = 28
LIP = 14
_CORNER = 44
_REACH = 17  # of a highlight, beyond its card


def shown(m: Moment) -> Mapping[Button, Choice]:
    """Answers that are each one emoji are drawn as pictures, which are far larger than type."""
    choices = m.step.verdict.choices if m.step.verdict else m.step.choices
    emojis = [_emoji(choice.label) for choice in choices.values()]
    if not all(emojis):
        return choices
    return {
        button: replace(choice, label="", art=emoji)
        for (button, choice), emoji in zip(choices.items(), emojis, strict=True)
    }


@lru_cache(maxsize=32)
def _emoji(label: Text) -> icons.Emoji | None:
    file = emoji_of(label) if isinstance(label, str) and not label.isascii() else None
    return icons.Emoji(file.stem) if file else None


def places(box: Box) -> dict[Button, Box]:
    """Two by two, as the buttons are."""
    width, height = (box.w - GAP) / 2, (box.h - GAP) / 2
    return {
        button: Box(box.x + n % 2 * (width + GAP), box.y + n // 2 * (height + GAP), width, height - LIP)
        for n, button in enumerate(COLOURS)
    }


@steady
def tiles(c: Canvas, m: Moment, box: Box, *, grow: bool = False) -> None:
    """A button that answers nothing leaves an empty place, into which the others may `grow`."""
    choices = {button: choice for button, choice in shown(m).items() if button in COLOURS}
    if grow and not choices.keys() & {"green", "blue"} and not c.tall:
        box = box._replace(h=box.h * 1.9)
    elif grow and not choices.keys() & {"yellow", "blue"} and box.w < 1100:
        box = box._replace(w=box.w * 2 + GAP)
    placed = {button: place for button, place in places(box).items() if button in choices}
    parts = {button: _parts(choices[button], place) for button, place in placed.items()}
    size = min((c.size_for(choices[b].label, each.label, each.size) for b, each in parts.items()), default=0)
    for button, place in placed.items():
        tile(c, m, button, place, size)


def grown(box: Box, buttons: Collection[Button]) -> dict[Button, Box]:
    """These buttons' places, which take up a row or a column that none of them is in."""
    if not {"green", "blue"}.intersection(buttons):
        box = box._replace(h=box.h * 2 + GAP)
    elif not {"yellow", "blue"}.intersection(buttons):
        box = box._replace(w=box.w * 2 + GAP)
    return {button: place for button, place in places(box).items() if button in buttons}


@steady
def picture_tiles(c: Canvas, m: Moment, box: Box) -> None:
    """For answers that are pictures with no words, which get all the room that there is."""
    for button, place in grown(box, shown(m)).items():
        tile(c, m, button, place)


def tile(c: Canvas, m: Moment, button: Button, box: Box, size: int = GIANT) -> None:
    verdict, theme, choice = m.step.verdict, c.theme, shown(m)[button]
    right = verdict is not None and choice.value == verdict.right
    picked = verdict is not None and choice.value == verdict.picked
    if not verdict:
        c.target(box, button)
    if right or (not verdict and spotlit(m, button)):
        box = _risen(c, box, LIP)
        outline(c, box, theme.good if right else theme.accent)
    colour, parts = theme.button(button), _parts(choice, box)
    faded = verdict and not (right or picked)
    c.card(box, _CORNER, blend(colour, theme.cream, 0.75) if faded else colour, LIP)
    c.plate(parts.face, theme.cream, _CORNER - 18)
    if not faded:
        c.art(icons.Badge(button), parts.badge)
    if choice.art:
        c.art(choice.art, parts.picture)
    if choice.detail:
        c.text(choice.detail, parts.detail, BODY, theme.accent, parts.align)
    c.text(choice.label, parts.label, min(size, parts.size), align=parts.align)
    mark = Box(box.right - 62, box.y - 18, 80, 80)
    if right or choice.ticked:
        c.art(icons.Sign("tick"), mark)
    elif picked:
        c.art(icons.Sign("cross"), mark)
    stand_in(c, m, button, Box(box.x - 14, box.y - 14, 72, 72))


def blank_tile(c: Canvas, m: Moment, button: Button, box: Box) -> Box:
    """The tile of a choice whose face the view fills in. Returns that face."""
    choice = replace(m.step.choices[button], label="")
    tile(c, replace(m, step=replace(m.step, choices={button: choice})), button, box)
    return _parts(choice, box).face


class _Parts(NamedTuple):
    face: Box
    badge: Box
    picture: Box
    label: Box
    detail: Box
    size: int  # of the label, at most
    align: float


def _parts(choice: Choice, box: Box) -> _Parts:
    """The button's band is at the left, or on top of a high tile. The picture is by its words, or above."""
    if choice.art and not choice.label:
        inside = box.inset(16)
        band, face = inside.columns(74, 8) if box.w > box.h * 1.1 else inside.rows(74, 8)
        return _Parts(face, Box.around(*band.centre, 78), face.inset(10), face, face, LARGE, 0.5)
    if box.h > 400:
        band, face = box.inset(18).rows(116, 4)
        band = band.moved(0, -6)
    else:
        band, face = box.inset(16).columns(132 if box.w > 800 else min(96, box.h * 0.5), 4)
        band = band.moved(-4, 0)
    badge = Box.around(*band.centre, min(116, band.w - 6, band.h - 6))
    picture = words = face.inset(14, 6)
    beside = box.h <= 400 and words.w > words.h * 1.7
    if choice.art and choice.art.is_strip and beside:
        # Notation is the answer, and its words only name it.
        picture, words = words.columns(words.w * 0.62, 14)
    elif choice.art and beside:
        # A picture that goes with a setting makes room for its two lines.
        width = min(200 if choice.detail else 290, words.h * 1.4, words.w * 0.44)
        picture, words = words.columns(width, 22 if words.w > 500 else 8)
        picture = Box.around(*picture.centre, picture.w, min(picture.h, 180 if choice.detail else 216))
    elif choice.art:
        room = min(words.h * 0.32, 130) * (1.9 if choice.detail else 1)
        picture, words = words.rows(words.h - room, 2)
        picture = Box.around(*picture.centre, picture.w - 8, min(picture.h - 8, 300))
    label, detail = words.rows(words.h * 0.58) if choice.detail else (words, words)
    size = LARGE if choice.art or choice.detail else GIANT if _is_signs(choice) else TITLE
    return _Parts(face, badge, picture, label, detail, size, 0 if choice.art and beside else 0.5)


def _is_signs(choice: Choice) -> bool:
    """An answer such as 🐶 or ♯ is a picture, and is drawn as large as type goes."""
    label = choice.label
    if not isinstance(label, str) or label.isascii():
        return False
    return not any(letter[-1].isalnum() or letter[0].isalpha() for letter in letters(label))


def _risen(c: Canvas, box: Box, lip: float) -> Box:
    """One at the foot of the screen rises while it is highlighted, for its outline to fit."""
    return box.moved(0, min(0, c.frame.h - box.bottom - lip - _REACH - 2))


def outline(c: Canvas, box: Box, colour: str, radius: float = _CORNER) -> None:
    """Highlights a card and its lip with a coloured line between two light ones, to show on any place."""
    box = box._replace(h=box.h + LIP)
    for reach, each in ((_REACH, c.theme.card), (13, colour), (4, c.theme.card)):
        c.plate(box.inset(-reach), each, radius + reach)


def spotlit(m: Moment, button: Button) -> bool:
    return m.spotlight == button or (m.nudge and button in m.step.choices)


def stand_in(c: Canvas, m: Moment, button: Button, box: Box) -> None:
    """While scanning, the button that presses this one now."""
    if m.switch and m.spotlight == button != m.switch:
        c.art(icons.Badge(m.switch), box)


@steady
def knob(c: Canvas, m: Moment, button: Button, box: Box) -> None:
    c.target(box, button)
    if spotlit(m, button):
        c.art(icons.Halo(), box.inset(-box.w * 0.13))
    c.art(icons.Knob(button), box)
    stand_in(c, m, button, Box(box.x - 10, box.y - 10, box.w * 0.4, box.w * 0.4))


def hand(c: Canvas, button: Box, away: float = 0) -> None:
    """About to press the button, and clear of what is printed on it."""
    c.art(
        icons.HAND,
        Box(button.x + button.w * 0.62, button.y + button.h * 0.62, *[button.w * 0.44] * 2).moved(away, away),
    )


@steady
def big_ok(c: Canvas, m: Moment, box: Box) -> None:
    """`ok`, when it is the thing to press: the button itself, a hand on it, and what it does below."""
    choice = m.step.choices["ok"]
    top, label = box.rows(box.h - 104, 8)
    button = Box.around(*top.centre, min(top.w * 0.8, top.h))
    knob(c, m, "ok", button)
    c.card(label, 48, c.theme.accent)
    hand(c, button)
    words = label.inset(24, 10)
    if choice.art:
        picture, words = words.columns(76, 8)
        c.art(choice.art, picture)
    c.text(choice.label, words, LARGE, c.theme.card)
    c.target(box, "ok")


@steady
def pill(c: Canvas, m: Moment, button: Button, choice: Choice, box: Box) -> None:
    """A button that is a side matter. A square one has no words."""
    c.target(box, button)
    if spotlit(m, button):
        box = _risen(c, box, 4)
        outline(c, box._replace(h=box.h - LIP + 4), c.theme.accent, box.h / 2)
    fill, ink = (c.theme.accent, c.theme.card) if button == "ok" else (c.theme.cream, c.theme.ink)
    c.card(box, box.h, fill)
    badge, words = box.columns(box.h)
    c.art(icons.Badge(m.switch if m.switch and m.spotlight == button else button), badge.inset(10))
    words = words.inset(0, 8)._replace(w=words.w - 24)
    if choice.art:
        words, picture = words.columns(words.w - 76, 6)
        c.art(choice.art, picture)
    if box.w > box.h:
        c.text(choice.label, words, BODY if button in m.step.choices else SMALL, ink)


def strip(c: Canvas, m: Moment, box: Box, *, ok: Box | None = None) -> None:
    """`again` and `back`, which have no lamps, at the left as on the panel; and `ok`, if it has a place."""
    step = m.step
    again = {"repeat": "again", "hint": "again", "send": "more" if step.crowd else "peek"}[step.again]
    works: dict[Button, str | None] = {
        "again": again if step.asks else None,
        "back": step.back and {"leave": "back", "undo": "undo", "return": "back"}[step.back],
    }
    width = 266 if box.w > 500 and m.minutes_left is None else box.h
    if box.w > 500 and m.minutes_left is not None:
        _time_left(c, m.minutes_left, Box(box.x + 2 * (width + 14), box.y, 300, box.h))
    for number, (button, key) in enumerate(works.items()):
        if key and not step.any_button:
            pill(c, m, button, Choice(key, say(key)), Box(box.x + number * (width + 14), box.y, width, box.h))
    if ok and "ok" in step.choices and (m.is_open or step.asks != "look"):
        pill(c, m, "ok", step.choices["ok"], ok)


def _time_left(c: Canvas, minutes: int, box: Box) -> None:
    c.card(box, 20, c.theme.accent_tint)
    picture, words = box.inset(22, 10).columns(box.h - 20, 6)
    c.art(icons.HOURGLASS, picture)
    c.text(say("minutes-left", minutes=minutes), words, BODY)
