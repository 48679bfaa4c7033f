"""Keeps a surface showing the present moment, with as little work as it can."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame

from hardware.buttons import Button
from kiosk.base.jobs import Runner
from kiosk.display.art import Size
from kiosk.display.canvas import Canvas, Item
from kiosk.display.compositor import Compositor, sprite_key
from kiosk.display.sprite import Key
from kiosk.display.sprites import Sprites
from kiosk.display.turned import Turned
from kiosk.flow.step import Moment, Step
from kiosk.pages.layout import echo, lay_out

AHEAD = 2  # steps painted early; more would push each other out of the cache
_MOVEMENT, _GLIMPSE = 0.9, 0.05  # seconds
_PATIENCE = 0.03  # seconds for which an animation waits for art, before it goes on without


class _Frame(NamedTuple):
    moment: Moment
    canvas: Canvas
    began: float  # its step


class Screen:
    def __init__(
        self,
        surface: pygame.Surface,
        runner: Runner,
        wake: Callable[[], None],
        art_folder: Path | None = None,
    ) -> None:
        self.surface = surface
        self.sprites = Sprites(surface.get_size(), runner, wake, art_folder)
        self._turned = Turned(surface, 0)
        self.compositor = Compositor(surface, self.sprites)
        self.canvas: Canvas | None = None
        self._moment: Moment | None = None
        self._shown: _Frame | None = None  # the one that is up
        self._changes_at = self._patience_ends = math.inf
        self._painting = False

    def has_shown(self, step: Step) -> bool:
        return not self._painting or self._is_shown(step)

    def changes_at(self) -> float:
        """When there is more to do. A painter that finishes wakes the loop itself."""
        return self._changes_at

    def expect(self, steps: Iterable[Step]) -> None:
        """Paints what a press will bring, while it waits to be told from a flat hand."""
        if self._moment:
            self.sprites.hurry(_needs(self._moment, steps, self._turned.upright.get_size()))

    def show(self, moment: Moment, began: float, now: float, rotate: int) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed. The moment's step `began` on the same clock."""
        if rotate != self._turned.degrees:
            self._turned = Turned(self.surface, rotate)
            self.compositor = Compositor(self._turned.upright, self.sprites)
            self.canvas = self._shown = None
        return self._turned.present(self._draw(moment, began, now))

    def targets(self) -> list[tuple[pygame.Rect, Button | str]]:
        """What can be touched, in the surface's own pixels. Later ones lie on top."""
        targets = self.canvas.targets if self.canvas else []
        return [(self._turned.on_screen(pygame.Rect(rect)), means) for rect, means in targets]

    def target(self, x: int, y: int) -> Button | str | None:
        return next((means for rect, means in reversed(self.targets()) if rect.collidepoint(x, y)), None)

    def _draw(self, moment: Moment, began: float, now: float) -> list[pygame.Rect]:
        canvas, last, size = self.canvas, self._moment, self._turned.upright.get_size()
        if not self._painting:
            self._patience_ends = now + _PATIENCE
        goes_on = self._is_shown(moment.step) and now >= self._patience_ends
        if not canvas or not last or moment.step is not last.step or moment != last:
            canvas, self._moment = lay_out(moment, size, now - began), moment
        # A frame that is waited for isn't laid out again, or it might never be finished.
        elif now - began >= canvas.changes_at and (goes_on or not self._painting):
            canvas = lay_out(last, size, now - began, canvas.parts)
        self.canvas = canvas
        marks = echo(canvas, moment.echo) if moment.echo else []
        changed = self.compositor.draw(canvas.items + marks, canvas.theme)
        self._painting = changed is None
        if changed is not None and not self._is_shown(moment.step):
            self._look_ahead(moment, canvas)
        if changed is not None or goes_on:
            self._shown, self._changes_at = _Frame(moment, canvas, began), began + canvas.changes_at
        else:
            self._wait(moment.step, now)
        if changed is None and self._shown:
            changed = self.compositor.sketch(self._shown.canvas.items + marks, self._shown.canvas.theme)
        return changed or []

    def _wait(self, step: Step, now: float) -> None:
        """The last frame stays up. If the step only continues it, as in the attract demo, it keeps moving."""
        if self._is_shown(step):
            self._changes_at = self._patience_ends
        elif self._shown and step.continues:
            moment, canvas, began = self._shown
            if now - began >= canvas.changes_at:
                canvas = lay_out(moment, canvas.size, now - began, canvas.parts)
            self._shown, self._changes_at = _Frame(moment, canvas, began), began + canvas.changes_at
        else:
            self._changes_at = math.inf

    def _is_shown(self, step: Step) -> bool:
        return self._shown is not None and step is self._shown.moment.step

    def _look_ahead(self, moment: Moment, canvas: Canvas) -> None:
        step, size = moment.step, canvas.size
        likely = chain(_animation(moment, canvas), _needs(moment, step.ahead[:AHEAD], size))
        self.sprites.prepare(likely, _needs(moment, step.foresee(step.choices), size))


def _animation(moment: Moment, canvas: Canvas) -> Iterator[Key]:
    """The art that its first movement is about to need, such as a tumbling die's faces."""
    if canvas.coming:
        yield from _keys(canvas.coming, canvas)
        return
    seen = set[Key]()
    while canvas.changes_at <= canvas.elapsed < _MOVEMENT:
        canvas = lay_out(moment, canvas.size, canvas.elapsed + _GLIMPSE, canvas.parts)
        keys = dict.fromkeys(_keys(canvas.items, canvas))
        yield from (key for key in keys if key not in seen)
        seen.update(keys)


def _needs(now: Moment, steps: Iterable[Step], size: Size) -> Iterator[Key]:
    """The art of these steps. Going through it lays them out, which is not for the frame's thread."""
    for step in steps:
        moment = replace(now, step=step, spotlight=None, note=None, nudge=False)
        notes = max((len(sound.pitches) for sound in step.replay), default=0)
        # A card of two notes is painted again with each one lit. A tune's lights are small, and can wait.
        for note in (None, *range(notes if notes <= 2 else 0)):
            canvas = lay_out(replace(moment, note=note), size, 0)
            yield from _keys(canvas.items, canvas)


def _keys(items: list[Item], canvas: Canvas) -> Iterator[Key]:
    return filter(None, (sprite_key(item, canvas.theme) for item in items))
