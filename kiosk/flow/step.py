"""What a flow hands to the kiosk: one moment of play, with its question and its answers.

A flow is a generator. It yields a `Step` and is sent the value that was chosen, or an `Event`. Lamps,
touch, speech, scanning, the simulator and the attract demo all work from the step alone.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, TypeVar

from hardware.buttons import COLOURS, Button
from kiosk.display.art import Art, Value
from kiosk.display.canvas import Canvas
from kiosk.display.cast import Figure, Pose, Who
from kiosk.display.places import PlaceName
from kiosk.language.phrase import Text
from kiosk.sound.script import Effect, Notes, Rest, Utterance

Asks = Literal[
    "menu",
    "continue",
    "name-card",
    "pick-marker",
    "pick-square",
    "look",
    "roll",
    "question",
    "judge",
    "game-over",
]
Colour = tuple[int, int, int]
# Whose turn it is, on the ring.
RING: dict[Who, Colour] = {
    "fox": (255, 20, 0),
    "lion": (255, 170, 0),
    "frog": (0, 255, 40),
    "rabbit": (0, 70, 255),
    "robot": (170, 40, 255),
}
WALK_SECONDS = 0.4  # for each LED of the self-test


class Event(Enum):
    TIME = auto()  # the step ran its course
    UNWATCHED = auto()  # the same, with the table on offer to a newcomer
    HURRY = auto()  # a press cut it short
    BACK = auto()
    AGAIN = auto()


class Unattended(Exception):
    """Thrown into the admin's flow when nobody has used it for a while."""


class Phase(Enum):
    """The part of the kiosk that a step belongs to."""

    MENU = auto()  # and notices
    GAME = auto()
    TUTORIAL = auto()
    ATTRACT = auto()
    RESTING = auto()
    ADMIN = auto()
    APOLOGY = auto()


@dataclass(frozen=True)
class Choice:
    value: str
    label: Text
    art: Art | None = None
    detail: Text = ""  # a second line: what a setting is now
    ticked: bool = False
    deliberate: bool = False  # it throws something away, so it takes a lone press after a pause
    sound: Notes | None = None  # played in place of speaking its label
    speech: tuple[Utterance, ...] = ()  # spoken in place of its label, each in its own language


@dataclass(frozen=True)
class Verdict:
    """Answers that stay on the screen after one was picked."""

    choices: Mapping[Button, Choice]
    picked: str
    right: str | None  # None hides the right answer, for a second try


@dataclass(frozen=True)
class Seat:
    """A player, as the banner shows one."""

    who: Who
    name: Text
    token: Art | None = None
    score: tuple[Art, int] | None = None
    number: int | None = None  # in the class


@dataclass(frozen=True)
class Banner:
    seats: tuple[Seat, ...]
    active: int | None
    counter: tuple[Art, int] | None = None  # rounds or cards left, or what a question is worth


@dataclass(frozen=True)
class Glow:
    """What the ring does."""

    kind: Literal["steady", "timer", "party", "rainbow", "walk"] = "steady"
    colour: Colour = (0, 0, 0)
    share: float = 1.0  # how much of a steady ring is lit
    seconds: float = 0.0  # how long a timer runs, over all its laps
    laps: int = 1  # how many times it runs down
    spent: float = 0.0  # of its seconds, before this step began

    def left(self, elapsed: float) -> float:
        """The share of a timer's present lap that is still to run."""
        laps_left = max(0.0, 1 - (self.spent + elapsed) / self.seconds) * self.laps
        return laps_left % 1 or min(1.0, laps_left)


class View(Value):
    """A step's main picture."""

    @abstractmethod
    def lay_out(self, canvas: Canvas, moment: Moment, /) -> None:
        """Puts the whole page on the canvas, with the step's question and answers."""


@dataclass(frozen=True)
class Step:
    screen: str  # a label for the simulator's reply and the statistics; it steers nothing
    view: View
    text: Text = ""
    art: Art | None = None  # beside the text
    place: PlaceName = "meadow"  # behind it, except in the admin menu
    actor: Figure | None = None  # the one of the cast who takes part
    banner: Banner | None = None
    ring: Glow = Glow()
    phase: Phase = Phase.MENU
    facts: Mapping[str, object] | None = None  # `game` in the simulator's reply; it steers nothing either

    asks: Asks | None = None  # None: the kiosk is busy, and a press hurries it
    choices: Mapping[Button, Choice] = field(default_factory=dict)
    right: Button | None = None  # the right answer to a race's question, for the attract demo
    verdict: Verdict | None = None
    any_button: bool = False  # every button answers, with its own name
    crowd: bool = False  # several children answer, so one colour may follow another at once
    offers_table: bool = False  # past the idle time, blue is `new-game`
    back: Literal["leave", "undo", "return"] | None = None  # the last two send Event.BACK
    again: Literal["repeat", "hint", "send"] = "repeat"  # "hint" repeats once, then sends Event.AGAIN

    seconds: float | None = None  # after which it ends by itself, once its words have been said
    at_least: float = 0.0  # before which it is neither hurried nor answered
    until: Callable[[], bool] | None = None  # it ends as soon as this is true
    continues: bool = False  # the step before asked the same: speech and scanning carry on

    sounds: tuple[Effect | Notes | Rest, ...] = ()  # played before anything is spoken
    then: tuple[Notes, ...] = ()  # played whenever the text has been spoken
    replay: tuple[Notes, ...] = ()  # what `again` plays before it repeats the words
    lead: Text = ""  # spoken before the text, even if that is not
    speech: tuple[Utterance, ...] = ()  # spoken in place of the text, each in its own language
    readings: tuple[tuple[str, str], ...] = ()  # texts of a pack, each with what is said in its place
    quiet: bool = False  # spoken only when `again` asks
    stock: bool = True  # spoken twice in a visit, and then only on hesitation; a card's own words are not
    ahead: tuple[Step, ...] = ()  # likely to come: their sounds, and the first ones' pictures, are made now
    # The step that a choice's value will probably bring, only to be painted early. It is called on a
    # painter's thread, perhaps too late, so it must change nothing; what it raises is ignored.
    after: Callable[[str], Step | None] | None = None

    def foresee(self, buttons: Iterable[Button]) -> Iterator[Step]:
        """What these will probably bring, made only when it is gone through."""
        for value in dict.fromkeys(self.choices[each].value for each in buttons if each in self.choices):
            if self.after and (step := self.after(value)):
                yield step

    def posing(self, pose: Pose) -> Step:
        return replace(self, actor=self.actor and replace(self.actor, pose=pose))


@dataclass(frozen=True)
class Moment:
    """Everything that a frame shows. If it is unchanged and nothing moves, so is the frame."""

    step: Step
    language: str = "en"
    is_open: bool = True  # its choices can be pressed
    spotlight: Button | None = None  # the choice being spoken or scanned
    switch: Button | None = None  # while scanning: the button that presses the spotlit one
    note: int | None = None  # the note that is sounding
    echo: int = field(default=0, compare=False)  # which press was just made, from 1; drawn over the page
    nudge: bool = False  # and it was on a dark button
    high_contrast: bool = False
    calm: bool = False
    minutes_left: int | None = None  # of a timed station's turn


T = TypeVar("T")
Flow = Generator[Step, str | Event, T]


def on_colours(choices: Iterable[Choice | None]) -> dict[Button, Choice]:
    """Deals choices onto red, yellow, green and blue. None leaves a button dark."""
    return {button: choice for button, choice in zip(COLOURS, choices, strict=False) if choice}
