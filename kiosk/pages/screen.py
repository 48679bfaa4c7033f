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
from kiosk.display.stand_ins import with_stand_ins
from kiosk.display.turned import Turned
from kiosk.flow.step import Moment, Step
from kiosk.pages.layout import echo, lay_out

AHEAD = 2  # steps painted early; more would push each other out of the cache
_MOVEMENT, _GLIMPSE = 0.9, 0.05  # seconds
_PATIENCE = 0.03  # seconds for which an animation waits for art, before it goes on without


class _Frame(NamedTuple):
    moment: Moment
    began: float  # its step
    canvas: Canvas
    items: list[Item]  # the canvas's, or stand-ins for some

    @property
    def moves(self) -> bool:
        return self.canvas.changes_at <= self.canvas.elapsed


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
        self.is_painting = False  # art for the present frame

    def has_shown(self, step: Step) -> bool:
        return not self.is_painting or self._is_shown(step)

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
        if not self.is_painting:
            self._patience_ends = now + _PATIENCE
        self.canvas = canvas = self._lay_out(moment, began, now)
        wanted = _Frame(moment, began, canvas, canvas.items)
        marks = echo(canvas, moment.echo) if moment.echo else []
        changed = self.compositor.draw(canvas.items + marks, canvas.theme)
        self.is_painting = changed is None
        if changed is not None:
            if not self._is_shown(moment.step):
                self._look_ahead(moment, canvas)
            self._shown, self._changes_at = wanted, began + canvas.changes_at
            return changed
        self._keep_moving(wanted, now)
        shown = self._shown
        return (shown and self.compositor.draw(shown.items + marks, shown.canvas.theme)) or []

    def _lay_out(self, moment: Moment, began: float, now: float) -> Canvas:
        canvas, last, size = self.canvas, self._moment, self._turned.upright.get_size()
        if not canvas or not last or moment.step is not last.step or moment != last:
            canvas, self._moment = lay_out(moment, size, now - began), moment
            return canvas
        # A frame that is waited for stays as it is, or it might never be finished.
        if now - began < canvas.changes_at or (self.is_painting and not self._has_waited(moment.step, now)):
            return canvas
        return lay_out(last, size, now - began, canvas.parts)

    def _has_waited(self, step: Step, now: float) -> bool:
        """Whether the step's own animation has been held up for long enough."""
        return bool(self._shown and self._shown.moves) and self._is_shown(step) and now >= self._patience_ends

    def _keep_moving(self, wanted: _Frame, now: float) -> None:
        """While `wanted` is painted, an animation goes on if it is the same step's, or leads into it."""
        shown, step = self._shown, wanted.moment.step
        if not (shown and shown.moves and (self._is_shown(step) or step.continues)):
            self._changes_at = math.inf
            return
        self._changes_at = now
        if self._has_waited(step, now):
            self._make_do(wanted, shown)
        elif not self._is_shown(step):
            canvas = lay_out(shown.moment, shown.canvas.size, now - shown.began, shown.canvas.parts)
            self._make_do(shown._replace(canvas=canvas), shown)

    def _make_do(self, frame: _Frame, last: _Frame) -> None:
        if (theme := frame.canvas.theme) != last.canvas.theme:
            return

        def is_painted(item: Item) -> bool:
            return not (key := sprite_key(item, theme)) or self.sprites.has(key)

        if items := with_stand_ins(frame.canvas.items, last.items, is_painted):
            self._shown = frame._replace(items=items)

    def _is_shown(self, step: Step) -> bool:
        return self._shown is not None and step is self._shown.moment.step

    def _look_ahead(self, moment: Moment, canvas: Canvas) -> None:
        step, size = moment.step, canvas.size
        likely = chain(_animation(moment, canvas), _needs(moment, step.ahead[:AHEAD], size))
        self.sprites.prepare(likely, _needs(moment, step.foresee(step.choices), size))


def _animation(moment: Moment, canvas: Canvas) -> Iterator[Key]:
    """The art that its first movement will need, such as a tumbling die's faces. Its end comes first."""
    if canvas.coming:
        yield from _keys(canvas.coming, canvas)
        return
    if canvas.changes_at <= canvas.elapsed:
        yield from _keys(lay_out(moment, canvas.size, _MOVEMENT, canvas.parts).items, canvas)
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
