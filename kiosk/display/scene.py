"""Painters for scenes and for the small pictures that go with their questions."""

import pygame

from kiosk.display.backdrop_parts import oval, rect, stroke
from kiosk.display.backdrops import scenery
from kiosk.display.paint import Size, paint, svg
from kiosk.display.scene_sprite import INK, drawing, outlined, placed
from kiosk.display.theme import Theme
from kiosk.pictures.box import FACE, Box, around
from kiosk.pictures.catalogue import GRID, themes, things
from kiosk.pictures.scene import Figure, Heading, Scene, Sign, Sprite, Third, Vignette

LINE = 2.4  # round a thing on the face
TILE_LINE = 0.45  # round a thing that fills a tile
STARLIGHT = "#F4EEFF"  # the line on a dark backdrop
BAND, HORIZON = 9, 540


def _view(box: Box) -> tuple[float, float, float, float]:
    return box.left, box.top, box.width, box.height


def _bold(theme: Theme) -> float:
    return 1.8 if theme.outline else 1


@paint.register
def _scene(art: Scene, size: Size, theme: Theme) -> pygame.Surface:
    window = art.window
    scale = min(size[0] / window.width, size[1] / window.height)
    fitted = max(1, round(window.width * scale)), max(1, round(window.height * scale))
    sky, shapes, _, dark = scenery(art.backdrop)
    airless = themes()[art.backdrop.theme].airless
    line, ink = LINE * _bold(theme), STARLIGHT if dark else INK
    figures = "".join(_shadow(figure) + _cord(figure) for figure in art.figures) + "".join(
        placed(figure, line, ink) + _ripple(figure) + (_bubble(figure) if airless else "")
        for figure in art.figures
    )
    veil = _veil(art.uncovered, theme) if art.uncovered else ""
    picture = svg(_sky(*sky) + shapes + veil + figures, fitted, _view(window))
    if fitted == size:
        return picture
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface


def _sky(top: str, horizon: str) -> str:
    """A fade in narrow bands, each tucked under the next so that no seam shows."""
    start, end = pygame.Color(top), pygame.Color(horizon)
    bands = ""
    for y in range(-BAND, HORIZON, BAND):
        red, green, blue, _ = start.lerp(end, max(0, y) / HORIZON)
        bands += rect(-10, y, FACE.width + 20, BAND + 5, f"#{red:02X}{green:02X}{blue:02X}")
    return bands + rect(-10, HORIZON, FACE.width + 20, 170, horizon)


def _veil(uncovered: tuple[Box, ...], theme: Theme) -> str:
    """A sheet over the whole face, with a round-cornered hole at each box."""
    holes = "".join(
        f"M{box.left:.0f} {box.top + 14:.0f}q0 -14 14 -14H{box.right - 14:.0f}q14 0 14 14"
        f"V{box.bottom - 14:.0f}q0 14 -14 14H{box.left + 14:.0f}q-14 0 -14 -14Z"
        for box in uncovered
    )
    sheet = (
        f'<path d="M-9 -9H1609V909H-9Z{holes}" fill-rule="evenodd" fill="{theme.soft_ink}" opacity="0.88"/>'
    )
    return sheet + stroke(holes, theme.card, 5)


def _shadow(figure: Figure) -> str:
    box = figure.box
    if figure.rests_on not in ("ground", "road"):
        return ""
    return oval(box.centre[0], box.bottom - 2, box.width * 0.52, 5 + box.width * 0.045, "#2B2440", 0.17)


def _cord(figure: Figure) -> str:
    x, y = figure.box.centre
    return stroke(f"M{x:.0f} 0V{y:.0f}", "#A08FA6", 3) if things()[figure.sprite.name].hangs else ""


def _ripple(figure: Figure) -> str:
    box = figure.box
    if figure.rests_on != "water":
        return ""
    waves = round(box.width / 30) + 1
    start = box.centre[0] - waves * 15
    return stroke(f"M{start:.0f} {box.bottom - 5:.0f}" + "q15 13 30 0" * waves, "#FFFFFF", 7)


def _bubble(figure: Figure) -> str:
    """A glass helmet, for an animal in space."""
    thing = things()[figure.sprite.name]
    if thing.head is None or not (thing.emoji or thing.faces_left):
        return ""
    x, y = figure.point(thing.head[0] - thing.faces_left, thing.head[1] + 4.5)
    radius = figure.size * 0.3
    return (
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="#D8F3FF" fill-opacity="0.2" '
        f'stroke="{STARLIGHT}" stroke-width="2.5"/>'
    )


@paint.register
def _sprite(art: Sprite, size: Size, theme: Theme) -> pygame.Surface:
    return paint(Vignette((Figure(art, 0, 0, GRID),)), size, theme)


@paint.register
def _vignette(art: Vignette, size: Size, theme: Theme) -> pygame.Surface:
    box = around(figure.box for figure in art.figures)
    line = max(box.width, box.height) / GRID * TILE_LINE * _bold(theme)
    return svg("".join(placed(figure, line) for figure in art.figures), size, _view(box.grown(2 * line)))


@paint.register
def _sign(art: Sign, size: Size, theme: Theme) -> pygame.Surface:
    return svg(drawing(f"sign-{art.name}"), size, (0, 0, GRID, GRID))


@paint.register
def _third(art: Third, size: Size, theme: Theme) -> pygame.Surface:
    frame = rect(0, 0, 126, 84, theme.ink, 10) + rect(3, 3, 120, 78, theme.card, 7)
    lit = rect(3 + 37 * art.third, 3, 46, 78, theme.accent_tint, 7)
    thing = placed(Figure(art.sprite, 6 + 37 * art.third, 21, 40), 0.9)
    return svg(frame + lit + thing, size, (0, 0, 126, 84))


@paint.register
def _heading(art: Heading, size: Size, theme: Theme) -> pygame.Surface:
    arrow = "M2 43H34M28 38.5L34 43L28 47.5" if art.sprite.mirrored else "M34 43H2M8 38.5L2 43L8 47.5"
    return svg(outlined(art.sprite, TILE_LINE) + stroke(arrow, theme.ink, 3), size, (-2, -1, 40, 51))
