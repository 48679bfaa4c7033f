"""Draws a list of items, touching only the parts of the surface where it differs from the last."""

import pygame

from kiosk.display.canvas import Item, Plate
from kiosk.display.shapes import Disc
from kiosk.display.sprites import Key, Sprite, Sprites
from kiosk.display.theme import Theme


def keys(items: list[Item], theme: Theme) -> list[Key | None]:
    """The sprite that each item needs: a plate's is its corners."""
    return [
        (what, rect[2:], theme)
        if not isinstance(what, Plate)
        else (Disc(what.colour), (2 * what.radius, 2 * what.radius), theme)
        if what.radius
        else None
        for what, rect, _ in items
    ]


class Compositor:
    def __init__(self, surface: pygame.Surface, sprites: Sprites) -> None:
        self.surface, self.sprites = surface, sprites
        self.items: list[Item] = []
        self._theme: Theme | None = None

    def invalidate(self) -> None:
        self._theme = None

    def draw(self, items: list[Item], theme: Theme) -> list[pygame.Rect] | None:
        """Returns the parts that changed, or None if the frame must wait for a painter."""
        if theme == self._theme and items == self.items:
            return []
        needs = keys(items, theme)
        sprites = self.sprites.get(key for key in needs if key)
        if sprites is None:
            return None
        whole = self.surface.get_rect()
        changed = set(items).symmetric_difference(self.items) if theme == self._theme else None
        dirty = _merged([whole.clip(item.rect) for item in changed]) if changed else [whole]
        rects = [pygame.Rect(item.rect) for item in items]
        for area in dirty:
            hit = area.collidelistall(rects)
            for index in hit[_first_visible(items, rects, hit, area) :]:
                item, key = items[index], needs[index]
                self.surface.set_clip(area.clip(item.clip) if item.clip else area)
                self._draw(item, sprites[key] if key else None)
        self.surface.set_clip(None)
        self.items, self._theme = items, theme
        return dirty

    def _draw(self, item: Item, sprite: Sprite | None) -> None:
        x, y, width, height = item.rect
        if not isinstance(item.what, Plate):
            assert sprite
            self.surface.blit(sprite.surface, (x + sprite.x, y + sprite.y))
            return
        colour, radius = item.what.colour, item.what.radius
        self._fill(colour, (x, y + radius, width, height - 2 * radius))
        if sprite:
            for top, half in ((y, 0), (y + height - radius, radius)):
                self._fill(colour, (x + radius, top, width - 2 * radius, radius))
                for left, side in ((x, 0), (x + width - radius, radius)):
                    self.surface.blit(
                        sprite.surface, (left, top), (side - sprite.x, half - sprite.y, radius, radius)
                    )

    def _fill(self, colour: str, rect: tuple[int, int, int, int]) -> None:
        # pygame moves a rectangle that starts off the surface instead of cutting it.
        if area := self.surface.get_clip().clip(rect):
            self.surface.fill(colour, area)


def _first_visible(items: list[Item], rects: list[pygame.Rect], hit: list[int], area: pygame.Rect) -> int:
    """The place in `hit` of the last plate that hides everything before it in this area."""
    for place in range(len(hit) - 1, 0, -1):
        what = items[hit[place]].what
        if isinstance(what, Plate) and rects[hit[place]].inflate(-what.radius, -what.radius).contains(area):
            return place
    return 0


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Joins rectangles that overlap, so that no pixel is drawn twice."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
