import pygame
import pytest

from kiosk.base.jobs import Lane
from kiosk.display.art import Art
from kiosk.display.sprites import Sprites
from kiosk.display.theme import WARM

SCREEN = (100, 100)
PAINTED = []


class Patch(Art):
    colour: str

    def paint(self, size, theme):
        PAINTED.append(self.colour)
        surface = pygame.Surface(size)
        surface.fill(self.colour)
        return surface


class Painters:
    """Does a lane's jobs when it is told to."""

    def __init__(self):
        self.jobs, self.wakes = [], 0
        self.sprites = Sprites(SCREEN, self, self.wake)

    def wake(self):
        self.wakes += 1

    def submit(self, lane, work):
        self.jobs.append((lane, work))

    def give_way(self):
        pass

    def run(self, lane):
        while job := next((job for job in self.jobs if job[0] is lane), None):
            self.jobs.remove(job)
            job[1]()

    def get(self, *colours):
        return self.sprites.get(keys(*colours))


def keys(*colours):
    return [(Patch(colour), SCREEN, WARM) for colour in colours]


@pytest.fixture
def painters():
    pygame.display.init()
    pygame.display.set_mode(SCREEN, depth=32)
    PAINTED.clear()
    return Painters()


def test_a_frame_does_not_wait_for_what_is_only_expected_and_wakes_the_loop_once(painters):
    painters.sprites.prepare(keys("green", "red"), [])
    assert painters.get("red", "blue") is None
    painters.run(Lane.PAINT)
    assert painters.get("red", "blue") and painters.wakes == 1
    painters.run(Lane.PAINT_AHEAD)
    assert PAINTED == ["red", "blue", "green"]


def test_a_new_guess_calls_off_the_last_and_so_does_the_frame_that_a_press_brings(painters):
    painters.sprites.prepare(keys("green"), [])
    painters.sprites.prepare([], keys("blue"))
    painters.run(Lane.PAINT_AHEAD)
    painters.sprites.hurry(keys("white"))
    painters.get("red")
    painters.run(Lane.PAINT)
    assert PAINTED == ["blue", "red"]


def test_painting_ahead_never_pushes_out_what_is_on_the_screen(painters):
    painters.get("red")
    painters.run(Lane.PAINT)
    painters.sprites.hold(painters, painters.get("red"))
    painters.sprites.prepare(keys("green", "blue", "white", "black"), [])
    painters.run(Lane.PAINT_AHEAD)
    painters.sprites.tidy()
    assert painters.get("red") and painters.get("white", "black") and not painters.get("green")


def test_what_a_press_will_bring_is_kept_until_its_frame_has_been_shown(painters):
    colours = "red", "green", "blue", "white", "black"
    painters.sprites.hurry(keys(*colours))
    painters.run(Lane.PAINT)
    painters.sprites.tidy()
    assert painters.get(*colours)
    painters.sprites.prepare([], [])
    painters.sprites.tidy()
    assert painters.sprites.room() >= 0


def test_a_frame_that_was_never_shown_is_not_painted_before_the_one_that_replaced_it(painters):
    painters.get("red", "green")
    painters.get("blue", "green")
    painters.run(Lane.PAINT)
    assert PAINTED == ["green", "blue"] and painters.get("red") is None
    painters.run(Lane.PAINT)
    assert painters.get("red")


def test_large_art_makes_its_room_before_it_is_painted(painters):
    painters.sprites.prepare(keys("green", "blue", "white", "black", "red"), [])
    painters.run(Lane.PAINT_AHEAD)
    assert painters.sprites.room() >= 0 and painters.get("black", "red")


def test_a_frame_larger_than_the_cache_is_still_shown(painters):
    colours = "red", "green", "blue", "white", "black"
    painters.get(*colours)
    painters.run(Lane.PAINT)
    painters.sprites.tidy()
    assert len(painters.get(*colours)) == 5


def test_a_painter_that_fails_early_is_heard_of_only_when_its_frame_comes(painters):
    painters.sprites.prepare(keys("no colour", "red"), [])
    painters.run(Lane.PAINT_AHEAD)
    assert painters.get("red") and painters.get("no colour") is None
    painters.run(Lane.PAINT)
    with pytest.raises(ValueError, match="color"):
        painters.get("no colour")
