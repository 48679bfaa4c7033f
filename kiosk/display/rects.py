"""Cutting and joining rectangles of pixels, so that few are drawn twice."""

import math

import pygame

from kiosk.display.canvas import Pixels


def middle(plate: Pixels, radius: int) -> pygame.Rect:
    """The largest rectangle that a plate covers to its very corners."""
    cut = 2 * math.ceil(0.3 * radius + 1) if radius else 0
    return pygame.Rect(plate).inflate(-cut, -cut)


def outside(rect: pygame.Rect, holes: list[pygame.Rect]) -> list[pygame.Rect]:
    """The parts of the rectangle that lie outside all the holes."""
    if (index := rect.collidelist(holes)) < 0:
        return [rect]
    hole = rect.clip(holes[index])
    pieces = (
        pygame.Rect(rect.x, rect.y, rect.w, hole.y - rect.y),
        pygame.Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
        pygame.Rect(rect.x, hole.y, hole.x - rect.x, hole.h),
        pygame.Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
    )
    return [part for piece in pieces if piece for part in outside(piece, holes[index + 1 :])]


def merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Joins rectangles that overlap, unless drawing both costs fewer pixels."""
    joined: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while near := [n for n in rect.collidelistall(joined) if _joining_pays(rect, joined[n])]:
            rect = rect.union(joined.pop(near[0]))
        joined.append(rect)
    return joined


def _joining_pays(one: pygame.Rect, other: pygame.Rect) -> bool:
    both = one.union(other)
    return both.w * both.h <= one.w * one.h + other.w * other.h


def aligned(rect: pygame.Rect) -> pygame.Rect:
    """Rows that begin and end on 16 bytes are copied in two thirds of the time."""
    left = rect.x & ~3
    return pygame.Rect(left, rect.y, (rect.right + 3 & ~3) - left, rect.h)
