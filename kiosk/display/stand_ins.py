"""Lets an animation go on before all of its next frame is painted."""

from collections.abc import Callable

import pygame

from kiosk.display.canvas import Item, Plate


def with_stand_ins(
    items: list[Item], last: list[Item], is_painted: Callable[[Item], bool]
) -> list[Item] | None:
    """Unpainted art gives its place to what it replaces, such as a die's last face, or else is left out.

    None if a plate's corners are unpainted, since the dark outline under it would show.
    """
    missing = [item for item in items if not is_painted(item)]
    if any(isinstance(item.what, Plate) for item in missing):
        return None
    staying = {item.what for item in items}
    gone = [item for item in last if item.what not in staying]
    shown = (_stand_in(item, gone) if item in missing else item for item in items)
    return list(filter(None, shown))


def _stand_in(item: Item, gone: list[Item]) -> Item | None:
    """Takes from `gone` the one of its kind that was most nearly in its place."""
    alike = [old for old in gone if type(old.what) is type(item.what) and _overlap(old, item)]
    if not alike:
        return None
    gone.remove(old := max(alike, key=lambda old: _overlap(old, item)))
    return item._replace(what=old.what) if old.rect[2:] == item.rect[2:] else old


def _overlap(one: Item, other: Item) -> float:
    """As a share of the box that holds both."""
    both, either = pygame.Rect(one.rect).clip(other.rect), pygame.Rect(one.rect).union(other.rect)
    return both.w * both.h / (either.w * either.h)
