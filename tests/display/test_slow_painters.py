"""On a slow Pi, what moves keeps moving while the next picture is painted."""

import pygame
import pytest

from kiosk.base.box import Box
from kiosk.base.jobs import Lane, VirtualRunner
from kiosk.display.art import Art
from kiosk.display.sprite import bytes_of
from kiosk.flow.step import Moment, Step, View
from kiosk.pages.screen import Screen

SIZE = (192, 108)


class Face(Art):
    colour: str

    def paint(self, size, theme):
        surface = pygame.Surface(size)
        surface.fill(self.colour)
        return surface


class Spot(Face):
    pass


class Rolling(View):
    """A square crosses the screen in a second. Halfway it turns blue, and a green spot appears."""

    def lay_out(self, c, m):
        done = c.progress(1)
        c.art(Face("red" if done < 0.5 else "blue"), Box(1000 * done, 100, 400, 400))
        if done >= 0.5:
            c.art(Spot("green"), Box(0, 900, 100, 100))


class Still(View):
    def lay_out(self, c, m):
        c.art(Spot("yellow"), Box(0, 100, 400, 400))


class Pair(View):
    """Two that overlap. Halfway the right one turns blue, or gets a round plate."""

    plate: bool = False

    def lay_out(self, c, m):
        done = c.progress(1)
        c.art(Face("yellow"), Box(100 * done, 100, 400, 400))
        c.art(Face("red" if done < 0.5 or self.plate else "blue"), Box(300 + 100 * done, 400, 400, 400))
        if self.plate and done >= 0.5:
            c.plate(Box(1000, 100, 400, 400), "#00FF00", 100)


class Table:
    def __init__(self):
        pygame.display.init()
        self.now = self.painting_takes = 0
        self.runner = VirtualRunner(lambda: self.now, lambda lane: self.painting_takes)
        self.screen = Screen(pygame.display.set_mode(SIZE, depth=32), self.runner, lambda: None)

    def look(self, step, now, began=0):
        """The left edge of each colour that is on the screen."""
        self.now = now
        self.runner.advance()
        self.screen.show(Moment(step, high_contrast=True), began, now, 0)
        edges = {}
        for colour in ("red", "blue", "green", "yellow"):
            mask = pygame.mask.from_threshold(self.screen.surface, pygame.Color(colour), (1, 1, 1, 255))
            if rects := mask.get_bounding_rects():
                edges[colour] = rects[0].x
        return edges


@pytest.fixture
def table():
    return Table()


def test_an_animation_waits_a_moment_for_its_next_picture_and_then_goes_on_with_the_last(table):
    step = Step("roll", Rolling())
    assert table.look(step, 0.45) == {"red": 45}
    table.painting_takes = 0.3
    assert table.look(step, 0.5) == table.look(step, 0.51) == {"red": 45}
    assert table.screen.changes_at() <= 0.51
    assert [table.look(step, now) for now in (0.55, 0.7)] == [{"red": 55}, {"red": 70}]
    assert table.screen.changes_at() <= 0.7
    assert table.look(step, 0.9) == {"blue": 90, "green": 0}


def test_an_animation_that_ends_before_its_picture_is_painted_still_gets_it(table):
    step = Step("roll", Rolling())
    table.look(step, 0.45)
    table.painting_takes = 2
    assert [table.look(step, now) for now in (0.5, 0.7, 1.1)] == [{"red": 45}, {"red": 70}, {"red": 100}]
    assert table.look(step, 1.2) == {"red": 100} and table.screen.changes_at() == float("inf")
    assert table.look(step, 2.6) == {"blue": 100, "green": 0}


def test_a_neighbour_that_is_still_there_is_no_stand_in(table):
    step = Step("dance", Pair())
    table.look(step, 0.4)
    table.painting_takes = 2
    assert [table.look(step, now) for now in (0.5, 0.7)][-1] == {"yellow": 7, "red": 37}


def test_no_frame_is_shown_without_one_of_its_plates(table):
    step = Step("dance", Pair(plate=True))
    before = table.look(step, 0.4)
    table.painting_takes = 0.3
    assert [table.look(step, now) for now in (0.5, 0.7)] == [before, before]
    assert table.look(step, 0.9) == {"yellow": 9, "red": 39, "green": 100}


def test_an_animation_that_is_painted_late_is_still_seen_from_its_start(at_kiosk):
    slow = []
    p = at_kiosk("pictures", job_seconds=lambda lane: 3 * (lane is Lane.PAINT and bool(slow)))
    p.play_until("roll")
    slow.append(True)
    director = p.send("down ok").wait(0.06).kiosk.director
    rolling = director.step
    assert rolling.asks is None and rolling.seconds < 3 and not p.kiosk.screen.has_shown(rolling)
    while not p.wait(0.05).kiosk.screen.has_shown(rolling):
        assert director.step is rolling
    assert p.t - director.began < 0.1


@pytest.mark.parametrize(("continues", "reaches"), [(True, 40), (False, 10)])
def test_a_new_step_is_never_shown_in_part_and_the_last_moves_on_only_if_it_is_continued(
    table, continues, reaches
):
    table.look(Step("roll", Rolling()), 0.1)
    table.painting_takes, step = 0.25, Step("still", Still(), continues=continues)
    table.look(step, 0.2, began=0.2)
    assert table.look(step, 0.4, began=0.2) == {"red": reaches} and not table.screen.has_shown(step)
    assert table.look(step, 0.5, began=0.2) == {"yellow": 0} and table.screen.has_shown(step)


def test_the_cast_dances_on_while_the_attract_demo_is_painted(at_kiosk):
    slow = []
    p = at_kiosk(job_seconds=lambda lane: 60 * (lane is Lane.PAINT and bool(slow)))
    for _ in range(19):
        p.wait(0.5)
    slow.append(True)
    frames = set()
    for _ in range(12):
        p.wait(0.3 if frames else 1)
        assert not p.kiosk.screen.has_shown(p.kiosk.director.step)
        frames.add(bytes_of(p.sim.surface, "RGB"))
    assert len(frames) == 12
