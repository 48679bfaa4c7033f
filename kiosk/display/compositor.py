"""Draws a list of items, touching only the parts of the surface where it differs from the last."""

from typing import NamedTuple

import pygame

from kiosk.display.canvas import Item, Plate
from kiosk.display.icons import Disc
from kiosk.display.rects import aligned, merged, middle, outside
from kiosk.display.sprite import Key, Sprite
from kiosk.display.sprites import Sprites
from kiosk.display.theme import Theme

_LARGE = 100_000  # pixels; behind a smaller item, it is cheaper to fill than to leave a hole
_ROUND = 100  # the radius from which it is cheaper to fill a part of each corner than to blend all of it


def sprite_key(item: Item, theme: Theme) -> Key | None:
    """The sprite that an item needs. A plate needs only a disc, to cut its corners from."""
    what = item.what
    if isinstance(what, Plate):
        return (Disc(what.colour), (2 * what.radius, 2 * what.radius), theme) if what.radius else None
    return what, item.rect[2:], theme


class _Placed(NamedTuple):
    item: Item
    key: Key | None
    sprite: Sprite | None
    inked: pygame.Rect
    solid: pygame.Rect | None


class Compositor:
    def __init__(self, surface: pygame.Surface, sprites: Sprites) -> None:
        self.surface, self.sprites = surface, sprites
        self.items: list[Item] = []
        self._placed: list[_Placed] = []
        self._theme: Theme | None = None

    def draw(self, items: list[Item], theme: Theme) -> list[pygame.Rect] | None:
        """Returns the parts that changed, or None if the frame must wait for a painter."""
        same_theme = theme is self._theme or theme == self._theme
        if same_theme and items == self.items:
            return []
        before = self._placed if same_theme else []
        if (placed := self._place(items, theme, before)) is None:
            return None
        whole = self.surface.get_rect()
        dirty = (
            merged([whole.clip(aligned(each)) for each in _changed(before, placed)]) if before else [whole]
        )
        if sum(area.w * area.h for area in dirty) >= whole.w * whole.h:
            dirty = [whole]
        self._redraw(placed, dirty)
        self.items, self._placed, self._theme = items, placed, theme
        self.sprites.hold(self, [each.key for each in placed if each.key])
        return dirty

    def _place(self, items: list[Item], theme: Theme, before: list[_Placed]) -> list[_Placed] | None:
        """Most of a frame is the very items of the last. Only the rest are hashed, and then looked up."""
        last = dict(zip(map(id, self.items), before, strict=False))
        known = [last.pop(id(item), None) for item in items]
        alike = {each.item: each for each in last.values()}
        known = [old or alike.pop(item, None) for item, old in zip(items, known, strict=True)]
        needs = {n: sprite_key(items[n], theme) for n, old in enumerate(known) if not old}
        if (sprites := self.sprites.get(list(filter(None, needs.values())))) is None:
            return None
        new = {n: _placed(items[n], key, key and sprites[key]) for n, key in needs.items()}
        return [old or new[n] for n, old in enumerate(known)]

    def _redraw(self, placed: list[_Placed], dirty: list[pygame.Rect]) -> None:
        rects = [each.inked for each in placed]
        solids = [(n, each.solid) for n, each in enumerate(placed) if each.solid]
        for area in dirty:
            # Nothing shows from under the last one that covers it all.
            lowest = max((n for n, solid in solids if solid.contains(area)), default=0)
            for index in area.collidelistall(rects):
                if index >= lowest:
                    item, _, sprite, _, _ = placed[index]
                    self.surface.set_clip(area.clip(item.clip) if item.clip else area)
                    self._draw(item, sprite, [solid for later, solid in solids if later > index])
        self.surface.set_clip(None)

    def _draw(self, item: Item, sprite: Sprite | None, hiding: list[pygame.Rect]) -> None:
        x, y, width, height = item.rect
        if not isinstance(item.what, Plate):
            assert sprite
            whole = sprite.surface.get_rect(x=x + sprite.x, y=y + sprite.y)
            for part in outside(whole.clip(self.surface.get_clip()), hiding) if hiding else (whole,):
                self.surface.blit(sprite.surface, part, part.move(-whole.x, -whole.y))
            return
        colour, radius = pygame.Color(item.what.colour), item.what.radius
        # pygame would move a rectangle that starts off the surface instead of cutting it.
        clip = self.surface.get_clip()
        fills = outside(clip.clip(x, y + radius, width, height - 2 * radius), hiding)
        filled = [middle(item.rect, radius)] if radius > _ROUND else []
        fills += [part for each in filled for part in outside(clip.clip(each), hiding)]
        if sprite:
            for top, half in ((y, 0), (y + height - radius, radius)):
                fills.append(clip.clip(x + radius, top, width - 2 * radius, radius))
                for left, side in ((x, 0), (x + width - radius, radius)):
                    corner, to_disc = clip.clip(left, top, radius, radius), (side - left, half - top)
                    for part in outside(corner, [*hiding, *filled]) if corner else ():
                        self.surface.blit(sprite.surface, part, part.move(to_disc).move(-sprite.x, -sprite.y))
        for fill in filter(None, fills):
            self.surface.fill(colour, fill)


def _placed(item: Item, key: Key | None, sprite: Sprite | None) -> _Placed:
    return _Placed(item, key, sprite, _inked(item, sprite), _solid(item, sprite))


def _inked(item: Item, sprite: Sprite | None) -> pygame.Rect:
    """An item without its clear margins: a figure fills little of its box."""
    if isinstance(item.what, Plate) or not sprite:
        return pygame.Rect(item.rect)
    inked = sprite.surface.get_rect(x=item.rect[0] + sprite.x, y=item.rect[1] + sprite.y)
    return inked.clip(item.clip) if item.clip else inked


def _changed(before: list[_Placed], placed: list[_Placed]) -> list[pygame.Rect]:
    """Where two frames can differ."""
    if len(before) == len(placed):
        swaps = [(old, new) for old, new in zip(before, placed, strict=True) if old is not new]
        # If none of them only changed its place, the rest kept their order.
        if {id(old) for old, _ in swaps}.isdisjoint(id(new) for _, new in swaps):
            return [part for old, new in swaps for part in _swapped(old, new)]
    kept = set(map(id, before)).intersection(map(id, placed))
    was, now = ([each for each in frame if id(each) in kept] for frame in (before, placed))
    reordered = [each.inked for old, each in zip(was, now, strict=True) if old is not each]
    return reordered + [each.inked for each in (*before, *placed) if id(each) not in kept]


def _swapped(old: _Placed, new: _Placed) -> list[pygame.Rect]:
    same = _unchanged(old.item, new.item)
    return outside(old.inked.union(new.inked), same) if same else [old.inked, new.inked]


def _unchanged(was: Item, item: Item) -> list[pygame.Rect]:
    """What stays as it is when a plate, or a picture's clip, only grows or shrinks, as a card turns over."""
    if isinstance(item.what, Plate) and was.what == item.what and not (was.clip or item.clip):
        both, corners = pygame.Rect(was.rect).clip(item.rect), 2 * item.what.radius
        return [both.inflate(-corners, 0), both.inflate(0, -corners)] if min(both.size) > corners else []
    if was.clip and item.clip and was[:2] == item[:2]:
        return [pygame.Rect(was.clip).clip(item.clip)]
    return []


def _solid(item: Item, sprite: Sprite | None) -> pygame.Rect | None:
    """The part of a large item that hides what is behind it, which then need not be filled."""
    x, y, width, height = item.rect
    if item.clip or width * height < _LARGE:
        return None
    if isinstance(item.what, Plate):
        return middle(item.rect, item.what.radius)
    if sprite and sprite.opaque:
        return sprite.surface.get_rect(x=x + sprite.x, y=y + sprite.y)
    return None
