"""Note Chase's pages: the board with a move to choose, and a card beside it."""

import math
from functools import cache, partial

from hardware.buttons import COLOURS, Button
from kiosk.base.box import Box
from kiosk.display import icons
from kiosk.display.art import Art
from kiosk.display.canvas import Canvas
from kiosk.display.cast import Figure, Pose, Who
from kiosk.display.theme import LARGE, TITLE
from kiosk.flow.step import Moment
from kiosk.games.chase.drawing import FOOTSTEP, Gap, Rider, SmallBoard, Squares, square_in
from kiosk.games.chase.rules import CIRCLES, NEIGHBOURS, Chase, Move, Side, Square, place
from kiosk.pages import answers, widgets
from kiosk.pages.layout import Staged, foot, regions
from kiosk.pages.views import paper_card

_FRAME = 26
_RIDER = 1.38  # squares high
_CARD = 780, 632  # which makes a staff space 53 px


class Board(Staged):
    """While a colour picks a dime it is a round button on that dime. While it picks a way it is an arrow."""

    game: Chase
    runner: Who
    chasers: Who
    hop: Move | None = None  # the space that led to `game`, still in the air
    marks: tuple[tuple[Square, Button], ...] = ()
    chosen: Square | None = None
    gaps: tuple[Square, ...] = ()
    hint: Square | None = None
    shows_goal: bool = False

    def stage(self, c: Canvas, m: Moment, box: Box) -> None:
        box = Box.around(*box.centre, min(box.w, box.h))
        field = box.inset(_FRAME)
        side, cell = field.w / 8, partial(square_in, field)
        c.steadily(self._ground, box, field)
        if self.shows_goal:
            self._footsteps(c, field)
        c.steadily(self._riders, field)
        if self.marks:
            for square in sorted(set(self.game.movable()) - dict(self.marks).keys() - {self.chosen}):
                c.target(cell(square), square)
        for square, button in self.marks:
            self._mark(c, m, button, cell(square))
            if square in self.gaps:
                c.art(Gap(), Box(cell(square).x + 2, cell(square).y + 2, side * 0.36, side * 0.36))
        if self.hint:
            spot = cell(self.hint)
            c.art(icons.Halo(), spot.inset(-side * 0.16))
            c.art(icons.BULB, Box.around(spot.x + side * 0.02, spot.bottom - side * 0.1, side * 0.9))

    def choices(self, c: Canvas, m: Moment, box: Box) -> None:
        """The ways to go stand round the rider, as their buttons lie on the panel."""
        if not self.chosen:
            self._dimes(c, m, box)
            return
        (x, y), side = box.centre, box.h * 0.47
        c.art(self._rider(self.game.turn, "wait"), Box.around(x, y - 10, box.h * 0.62))
        for number, button in enumerate(COLOURS):
            if (choice := m.step.choices.get(button)) and choice.art:
                at = Box.around(
                    x + (number % 2 * 2 - 1) * box.h * 0.48, y + (number // 2 * 2 - 1) * box.h * 0.26, side
                )
                c.target(at, button)
                if answers.spotlit(m, button):
                    c.art(icons.Halo(), at.inset(-side * 0.06))
                c.art(choice.art, at)
                answers.stand_in(c, m, button, Box(at.x, at.y, 80, 80))

    def _dimes(self, c: Canvas, m: Moment, box: Box) -> None:
        for button, room in answers.places(box).items():
            if button in m.step.choices:
                (x, y), side = room.centre, room.h * 1.12
                c.target(room, button)
                c.art(self._rider("chasers", "wave", button=button), Box.around(x + side * 0.3, y, side))
                answers.knob(c, m, button, Box.around(x - side * 0.36, y + side * 0.14, side * 0.64))

    def _rider(self, side: Side, pose: Pose, *, flipped: bool = False, button: Button | None = None) -> Rider:
        return Rider(side, Figure(self.runner if side == "runner" else self.chasers, pose, flipped), button)

    def _ground(self, c: Canvas, box: Box, field: Box) -> None:
        c.card(box._replace(h=box.h - 4), 34, c.theme.wood)
        c.art(Squares(), field)
        for cell in (square_in(field, square) for square in self.gaps):
            c.art(Gap(), cell.inset(cell.w * 0.24))
        if self.chosen:
            c.plate(square_in(field, self.chosen), c.theme.gold, 0)
        for cell in (square_in(field, circle) for circle in CIRCLES if self.shows_goal):
            c.art(icons.Disc(c.theme.gold), cell.inset(-cell.w * 0.16))
            c.art(SmallBoard("circle"), cell.inset(cell.w * 0.04))

    def _riders(self, c: Canvas, field: Box) -> None:
        game = self.game
        sides: dict[Square, Side] = dict.fromkeys(() if self.shows_goal else game.chasers, "chasers")
        sides[game.runner] = "runner"
        flying = self.hop[1] if self.hop else None
        for square in sorted(sides, key=lambda square: (square == flying, -place(square)[1], square)):
            side, box = sides[square], _rider_in(field, square)
            if self.hop and square == flying and (done := c.progress(widgets.HOP_SECONDS)) < 1:
                rider = self._rider(side, "hop", flipped=self.hop[1] < self.hop[0])
                c.art(rider, widgets.hop(_rider_in(field, self.hop[0]), box, done, box.h * 0.25))
            elif game.ending:
                c.art(self._rider(side, "cheer" if side == game.ending.winner else "miss"), box)
            else:
                button = dict(self.marks).get(square)
                c.art(self._rider(side, "wave" if button else "wait", button=button), box)

    def _mark(self, c: Canvas, m: Moment, button: Button, cell: Box) -> None:
        c.target(cell, button)
        grown = 1.2 if m.spotlight == button else 1
        if self.chosen and (choice := m.step.choices.get(button)) and choice.art:
            c.art(choice.art, Box.around(*cell.centre, cell.w * 1.02 * grown))
        elif not self.chosen:
            at = Box.around(cell.centre[0], cell.bottom - cell.h * 0.14, cell.w * 0.62 * grown)
            c.plate(at.inset(-4), c.theme.card, cell.w)
            c.art(icons.Badge(button), at)

    def _footsteps(self, c: Canvas, field: Box) -> None:
        """They run up from the penny to the circles."""
        run = c.beat(0.9)
        for start, end in _ways_to_the_circles(self.game.runner):
            spot = square_in(field, start)
            c.art(FOOTSTEP, widgets.hop(spot, square_in(field, end), run, 0).inset(spot.w * 0.17))


@cache
def _ways_to_the_circles(runner: Square) -> list[Move]:
    """Real moves, found from each circle backwards, so that the ways soon join."""
    moves = set()
    for end in CIRCLES:
        while end != runner:
            start = min(NEIGHBOURS[end], key=lambda square: math.dist(place(square), place(runner)))
            moves.add((start, end))
            end = start
    return sorted(moves)


def _rider_in(field: Box, square: Square) -> Box:
    cell = square_in(field, square)
    side = cell.w * _RIDER
    return Box(cell.centre[0] - side / 2, cell.bottom - side, side, side)


class Naming(Staged):
    """A card to name, beside the board. A practice run has no board."""

    face: Art
    board: Board | None
    flips: bool = False
    timed: bool = False  # shows the ring too

    def stage(self, c: Canvas, m: Moment, box: Box) -> None:
        if self.board:
            self.board.stage(c, m, box)
            return
        if self.timed:
            box = Box.around(*box.centre, min(box.w, box.h))
            if m.step.ring.kind == "timer":
                widgets.timer(c, m.step.ring, box, number=False)
            else:
                widgets.dial(c, m.step.ring.share, c.theme.accent, box)
        if m.step.actor:
            widgets.actor(c, m.step.actor, box.inset(min(box.w, box.h) * (0.17 if self.timed else 0.06)))

    def lay_out(self, c: Canvas, m: Moment) -> None:
        page = regions(c)
        if m.step.banner:
            widgets.banner(c, m.step.banner, page.banner)
        if c.tall:
            stage, tiles = Box(230, 134, 620, 620), Box(40, 1420, 1000, 386)
            card = Box(60 if self.board else 150, 766, *_CARD)  # With a board, the player stands beside it.
        else:
            stage, card, tiles = page.stage, Box(950, 14, *_CARD), Box(950, 670, 940, 398)
        c.steadily(self.stage, m, stage)
        paper_card(c, m, self.face, card, flips=self.flips)
        if m.step.actor and self.board:
            widgets.actor(c, m.step.actor, widgets.standing(card.right + 84, card.bottom + 4, 210))
        shown = answers.shown(m)
        if "blue" in shown:
            words = Box(596, 1826, 454, 88) if c.tall else Box(616, 976, 316, 98)
        else:
            words = answers.places(tiles)["blue"] if "red" in shown else tiles._replace(h=tiles.h / 2)
        answers.tiles(c, m, tiles)
        c.heading(m.step.text, words, LARGE if "red" in shown else TITLE)
        foot(c, m, with_ok=False)
