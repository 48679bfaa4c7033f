"""Note Chase's pictures: the board's squares, the coins and their riders, and the poster."""

import math
from typing import Literal

import pygame

from hardware.buttons import Button
from kiosk.base.box import Box
from kiosk.display import icons, svg
from kiosk.display.art import Art, Size
from kiosk.display.cast import Figure
from kiosk.display.outlines import ellipse
from kiosk.display.poster import Pinned, Poster
from kiosk.display.theme import WARM, Theme
from kiosk.games.chase import rules
from kiosk.games.chase.rules import Side, Square, place

_METALS = {"runner": (WARM.copper, "#D9812E"), "chasers": (WARM.silver, "#AEBACB")}  # face and rim
_HEART = "M0 33C-46 3 -40 -31 -18 -31C-8 -31 -2 -24 0 -18C2 -24 8 -31 18 -31C40 -31 46 3 0 33Z"


class Coin(Art):
    """It wears the mark of the square that it starts on, so the coins never differ by colour alone."""

    side: Side
    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        face, rim = _METALS[self.side]
        if self.side == "runner":
            emblem = svg.moved(svg.shape(_HEART, "#7A3410"), scale=0.66)
        else:
            emblem = svg.disc(0, 0, 17, "none", style=svg.edge("#4A5568", 8))
        rings = icons.rimmed(theme.ink, face, 45.5) + svg.disc(0, 0, 39, rim) + svg.disc(0, 0, 36, face)
        shine = svg.stroke("M-27 -14A30 30 0 0 1 -12 -28", theme.card, 4)
        return svg.render(rings + emblem + shine, size)


class Gap(Art):
    """Warns of a square where the penny can get through the dimes."""

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        mark = svg.stroke("M0 -24V4", theme.card, 13) + svg.disc(0, 25, 8, theme.card)
        return svg.render(icons.rimmed(theme.card, theme.ink, 44) + mark, size)


def _paw(colour: str, style: str = "") -> str:
    pad = "M0 -6C10 -6 22 12 17 19C12 25 6 19 0 19C-6 19 -12 25 -17 19C-22 12 -10 -6 0 -6Z"
    toes = ellipse(8.5, -18, 6.5, 9) + ellipse(22, -5, 6, 8)
    return svg.shape(pad, colour, style=style) + svg.pair(svg.shape(toes, colour, style=style))


class Footstep(Art):
    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        paw = _paw(theme.ink, svg.round_edge(theme.ink, 7)) + _paw(theme.gold)
        return svg.render(svg.moved(paw, scale=1.5), size)


PENNY, DIME, FOOTSTEP = Coin("runner"), Coin("chasers"), Footstep()


class Rider(Art):
    """One of the cast on its coin, cut out like a sticker so that a red fox shows on a red square."""

    side: Side
    figure: Figure
    button: Button | None = None  # that picks it now, and whose colour the coin takes
    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        face, rim = (theme.button(self.button),) * 2 if self.button else _METALS[self.side]
        line = svg.edge(theme.ink, 2)
        coin = svg.shape("M8 79V85A42 14 0 0 0 92 85V79Z", rim, style=line)
        coin += svg.shape(ellipse(50, 79, 42, 14), face, style=line)
        coin += svg.shape(ellipse(50, 79, 34, 10), "none", style=svg.edge(rim, 2))
        figure = svg.moved(self.figure.shapes(theme), 6, -1, 0.88)
        return _sticker(svg.render(coin + figure, size, Box(-2, -2, 104, 105)), theme.card)


def _sticker(picture: pygame.Surface, colour: str) -> pygame.Surface:
    shape, surface = svg.clear(picture.get_size()), svg.clear(picture.get_size())
    shape.fill((*pygame.Color(colour)[:3], 0))
    shape.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    reach = min(picture.get_size()) * 0.019
    for angle in range(0, 360, 45):
        surface.blit(shape, [round(each) for each in pygame.Vector2(reach, 0).rotate(angle)])
    surface.blit(picture, (0, 0))
    return surface


class SmallBoard(Art):
    """Three squares by three, with a picture of a rule on them."""

    shows: Literal["game", "circle", "trap"] = "game"
    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        shapes = svg.rect(-49, -49, 98, 98, theme.ink, 6) + svg.rect(-45, -45, 90, 90, theme.board_light)
        for n in range(0, 9, 2):
            shapes += svg.rect(-45 + 30 * (n % 3), -45 + 30 * (n // 3), 30, 30, theme.board_red)
        corners = [(x, y) for y in (-30, 30) for x in (-30, 30)]
        if self.shows == "circle":
            shapes = svg.rect(-46, -46, 92, 92, theme.board_red, 8, svg.edge(theme.ink, 5))
            return svg.render(shapes + svg.disc(0, 0, 28, "none", style=svg.edge(theme.board_light, 9)), size)
        line = svg.edge(theme.ink, 2)
        for x, y in corners if self.shows == "trap" else corners[:2]:
            shapes += svg.disc(x, y, 12, theme.silver, style=line)
        return svg.render(shapes + svg.disc(0, 0, 13, theme.copper, style=line), size)


class Floor(Art):
    """A strip of the board, for the poster. High contrast leaves it out, since the title stands on it."""

    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        if theme.outline:
            return svg.render("", size)
        wide = 2 * size[0] / size[1]
        shapes = svg.rect(0, 0, wide, 2, theme.board_light)
        for n in range(math.ceil(wide / 2)):
            shapes += svg.rect(n * 2, n % 2, 2, 1, theme.board_red)
        return svg.render(shapes, size, Box(0, 0, wide, 2))


ICON = icons.Row((SmallBoard(), icons.MUSIC))
POSTER = Poster(
    "night",
    (
        Pinned(Floor(), 0.5, 0.8, 0.4, 3.4),
        Pinned(Rider("chasers", Figure("rabbit", "hop")), 0.14, 0.42, 0.56),
        Pinned(Rider("chasers", Figure("rabbit", "hop")), 0.34, 0.36, 0.6),
        Pinned(icons.MUSIC, 0.53, 0.26, 0.3),
        Pinned(Rider("runner", Figure("fox", "cheer")), 0.76, 0.38, 0.74),
    ),
)


class Squares(Art):
    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        surface = pygame.Surface(size)
        surface.fill(theme.board_light)
        edges = [round(size[0] * line / 8) for line in range(9)]
        marks = dict.fromkeys(rules.CIRCLES, svg.disc(0, 0, 33, "none", style=svg.edge(theme.board_light, 9)))
        marks[rules.HEART] = svg.shape(_HEART, theme.board_light)
        for square in rules.SQUARES:
            file, rank = place(square)
            left, top = edges[file], edges[7 - rank]
            cell = pygame.Rect(left, top, edges[file + 1] - left, edges[8 - rank] - top)
            surface.fill(theme.board_red, cell)
            if square in marks:
                surface.blit(svg.render(marks[square], cell.size), cell)
        return surface


class Paws(Art):
    """A paw print for each space of a move."""

    number: int
    is_stock = True

    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        paw = _paw(theme.accent)
        scale, spots = {
            1: (1.3, ((0, 0),)),
            2: (0.86, ((-20, 18), (20, -18))),
            3: (0.72, ((-24, 22), (24, 16), (-2, -22))),
        }[self.number]
        plate = svg.rect(-50, -50, 100, 100, theme.accent_tint, 18)
        return svg.render(plate + "".join(svg.moved(paw, x, y, scale, 15) for x, y in spots), size)


def square_in(board: Box, square: Square) -> Box:
    (file, rank), side = place(square), board.w / 8
    return Box(board.x + file * side, board.y + (7 - rank) * side, side, side)
