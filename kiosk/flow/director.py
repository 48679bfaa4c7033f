"""Runs the flows: decides when a step opens and ends, and what a press does to it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice
from typing import Protocol

from hardware.buttons import BUTTONS, Button
from kiosk.flow.logbook import Outcome
from kiosk.flow.play import Play
from kiosk.flow.step import Asks, Choice, Event, Flow, Phase, Step, Unattended

DOUBLE_TAP = 0.3  # a second press this soon belongs to the first
CHILDS_DOUBLE_TAP = 0.5  # the same, in a game
READING = 0.5  # a question shows for this long before it can be answered
MASHING = 0.7  # a look can be stopped, or a deliberate choice made, only after this long without a press
ADMIN_PATIENCE = 110  # after the last press or finished job, whatever the settings
LEAST_PATIENCE = 20  # for a question, however long ago the last press was
OVERTIME = 12  # a question that began before the idle time holds the table at most this long past it
POLL = 0.02  # how often background work is asked whether it is done
_EXACT = 1e-6


class Response(Enum):
    TAKEN = auto()
    REPEAT = auto()
    IGNORED = auto()


class Lobby(Protocol):
    """The flows that the director starts by itself. An interruption returns True to end the game."""

    def from_attract(self) -> Flow[bool]: ...
    def from_menu(self) -> Flow[bool]: ...
    def after_fault(self) -> Flow[bool]: ...
    def ask_to_leave(self) -> Flow[bool]: ...
    def still_there(self) -> Flow[bool]: ...
    def for_newcomer(self) -> Flow[bool]: ...
    def new_game(self) -> Choice: ...


@dataclass
class Running:
    """A flow, and the times of the step that it stands at."""

    flow: Flow[bool]
    step: Step
    restart_with: Callable[[], Flow[bool]]  # takes the place of every flow if this one returns True
    outcome: Outcome  # of the game that is then broken off
    began: float = 0.0
    opens: float = 0.0
    ends: float = math.inf
    unseen_since: float = 0.0  # when it was interrupted, or came up to be painted
    hurried: bool = False
    repeats: int = 0
    offering: Step | None = None  # the step with `new-game` on it, while a look seems abandoned


class Director:
    def __init__(self, lobby: Lobby, play: Play, flow: Flow[bool], now: float) -> None:
        self._lobby, self._play = lobby, play
        self.serial = 0  # counts the steps shown
        self.asked = now  # when the present question opened
        self.unattended = False  # the step came back because the admin menu closed itself
        self.talking = False  # the step's sounds and words are not over
        self._last_press = self._last_busy = now - 1
        self._last_button: Button | None = None
        self._stack: list[Running] = []
        self._push(flow, lobby.from_attract, "left", now)

    @property
    def step(self) -> Step:
        return self._top.offering or self._top.step

    @property
    def began(self) -> float:
        return self._top.began

    @property
    def base(self) -> Step:
        """The step beneath any interruption."""
        return self._stack[0].step

    def is_open(self, now: float) -> bool:
        return self.step.asks is not None and now + _EXACT >= self._top.opens

    def asks(self, now: float) -> Asks | None:
        return self.step.asks if self.step.asks == "look" or self.is_open(now) else None

    def choices(self, now: float) -> dict[Button, Choice]:
        offered = self.step.choices if self.is_open(now) else {}
        return {
            button: choice for button, choice in offered.items() if now + _EXACT >= self._held_until(button)
        }

    def is_whole(self, now: float) -> bool:
        """No choice is still held back."""
        return not self.is_open(now) or len(self.choices(now)) == len(self.step.choices)

    def takes(self, button: Button, at: float) -> bool:
        """Whether this press will do something, so that its click need not wait."""
        step, is_open = self.step, self.is_open(at)
        if step.any_button:
            return is_open and (button not in step.choices or button in self.choices(at))
        if button == "back":
            return step.back in ("leave", "undo") or (step.back == "return" and (is_open or not step.asks))
        if step.asks is None:
            return step.seconds is not None
        return button == "again" or button in self.choices(at)

    def foresee(self, button: Button) -> Iterator[Step]:
        """The step that a press will probably bring. It is made only when it is gone through."""
        step = self.step
        if button == "back" and step.back == "leave":
            return islice(self._lobby.ask_to_leave(), 1)
        return step.foresee([button]) if step.after else iter(step.ahead[:1])

    def due(self, now: float) -> float:
        """The next time at which something changes with no press."""
        opens = self._top.opens if self._top.opens > now + _EXACT else math.inf
        poll = now + POLL if self.step.until else math.inf
        held = (until for button in self.step.choices if (until := self._held_until(button)) > now + _EXACT)
        timers = () if self._finishing_its_words else (self._top.ends, poll, self._idle_at)
        return min([opens, self._offer_at, *held, *timers])

    def advance(self, now: float) -> None:
        run = self._top
        self._offer(now)
        if self._finishing_its_words:
            return
        if now + _EXACT >= run.ends or (run.step.until and run.step.until()):
            self._send(Event.HURRY if run.hurried else Event.UNWATCHED if run.offering else Event.TIME, now)
        elif now + _EXACT >= self._idle_at and run.step.phase is Phase.ADMIN:
            self._send(Unattended(), now)
            self.unattended = True
        elif now + _EXACT >= self._idle_at:
            self._interrupt(self._lobby.still_there(), self._lobby.from_attract, "idle", now)

    def not_seen_yet(self, now: float) -> None:
        """It is still being painted: a slow Pi takes no time from a look, a question or an animation."""
        run = self._top
        if run.step.asks in ("look", "question") or (run.step.asks is None and not run.step.continues):
            self._shift(run, now - run.unseen_since)
            run.unseen_since = now
            self.asked = run.opens

    def not_heard_yet(self, seconds: float) -> None:
        """The step's notes are this much later: on a slow Pi the next step must not cut them short."""
        if self.step.asks is None:
            self._shift(self._top, seconds)

    def press(self, button: Button, at: float, now: float) -> Response:
        """`at` is when the contact began, which may be before the step did."""
        run, step = self._top, self.step
        if not self.takes(button, at):
            return self.ignore(at)
        offering = run.offering
        self._last_press, self._last_button, run.offering = at, button, None
        if offering and button == "blue":
            self._restart(self._lobby.for_newcomer(), "idle", now)
            return Response.TAKEN
        if step.any_button:
            return self._answer(button, now)
        if button == "back" and step.back == "leave":
            self._interrupt(self._lobby.ask_to_leave(), self._lobby.from_menu, "left", now)
            return Response.TAKEN
        if button == "back":
            return self._answer(Event.BACK, now)
        if step.asks is None:
            return self._hurry(now)
        if button == "again":
            run.repeats += 1
            if step.again == "send" or (step.again == "hint" and run.repeats > 1):
                return self._answer(Event.AGAIN, now)
            return Response.REPEAT
        return self._answer(step.choices[button].value, now)

    def ignore(self, at: float) -> Response:
        """A press or a slap that answers nothing still shows that someone is there."""
        self._last_press, self._top.offering = at, None
        if self.step.asks == "look" and not self.is_open(at):
            self._top.opens = self.asked = max(self._top.opens, at + MASHING)
        return Response.IGNORED

    def touch(self, means: str | None, now: float) -> Response:
        """A touch on a button's picture, on what no button picks now (another dime), or on nothing."""
        for button in BUTTONS:
            if means == button:
                return self.press(button, now, now)
        is_open, self._last_press, self._top.offering = self.is_open(now), now, None
        return self._answer(means, now) if means and is_open else Response.IGNORED

    def open_admin(self, flow: Flow[bool], now: float) -> None:
        self._last_press = now
        if self.base.phase is Phase.RESTING:  # The menu must not close onto a black screen.
            self._restart(self._lobby.from_attract(), "left", now)
        if not any(run.step.phase is Phase.ADMIN for run in self._stack):
            self._interrupt(flow, self._lobby.from_attract, "left", now)

    def start_afresh(self, now: float) -> None:
        self._restart(self._lobby.from_attract(), "left", now)

    def fail(self, now: float) -> None:
        """After an exception: a friendly card, then the attract screen."""
        self._restart(self._lobby.after_fault(), "fault", now)

    @property
    def _top(self) -> Running:
        return self._stack[-1]

    @property
    def _finishing_its_words(self) -> bool:
        """Only a press, or a timer that all can see, cuts a sentence short."""
        run = self._top
        exempt = run.step.ring.kind == "timer" or run.step.phase in (Phase.ATTRACT, Phase.ADMIN)
        return self.talking and not run.hurried and not exempt

    def _held_until(self, button: Button) -> float:
        if self.step.choices[button].deliberate:
            return self._last_press + MASHING
        return self._last_press + DOUBLE_TAP if self.step.crowd and button == self._last_button else -math.inf

    @property
    def _idle_at(self) -> float:
        """Only a step that waits for a person times out: not a look, the computer's turn or attract."""
        step, patience = self.step, self._play.settings.idle_seconds
        if step.phase is Phase.ADMIN and step.asks:
            return max(self._last_press, self._last_busy) + ADMIN_PATIENCE
        if not patience or step.asks is None or step.seconds is not None or step.phase is Phase.ATTRACT:
            return math.inf
        slower, idle = self._play.settings.access.look_times, self._last_press + patience
        fair = self._top.began + min(patience, LEAST_PATIENCE * slower)
        # A step that begins well past the idle time follows a long look, so the table was on offer.
        late = self._top.began > idle + OVERTIME / 4
        return fair if late else max(idle, min(fair, idle + OVERTIME * slower))

    @property
    def _offer_at(self) -> float:
        """A look is never interrupted. If it outlasts the idle time, a newcomer can take the table."""
        settings, run = self._play.settings, self._top
        if not run.step.offers_table or run.offering or not settings.idle_seconds:
            return math.inf
        return self._last_press + settings.idle_seconds * settings.access.look_times

    def _offer(self, now: float) -> None:
        if now + _EXACT >= self._offer_at:
            run = self._top
            run.offering = replace(run.step, choices={**run.step.choices, "blue": self._lobby.new_game()})

    def _answer(self, reply: str | Event, now: float) -> Response:
        self._send(reply, now)
        return Response.TAKEN

    def _hurry(self, now: float) -> Response:
        run = self._top
        run.hurried = True
        run.ends = min(run.ends, max(now, run.began + run.step.at_least))
        self.advance(now)
        return Response.TAKEN

    def _send(self, reply: str | Event | Unattended, now: float) -> None:
        run, self.unattended = self._top, False
        if run.step.asks is None:
            self._last_busy = now
        try:
            step = run.flow.throw(reply) if isinstance(reply, Unattended) else run.flow.send(reply)
            self._show(run, step, now)
        except StopIteration as stop:
            if stop.value:
                self._restart(run.restart_with(), run.outcome, now)
            else:
                self._stack.pop()
                self._resume(now)

    def _show(self, run: Running, step: Step, now: float) -> None:
        run.step, run.began, run.hurried, run.repeats = step, now, False, 0
        run.unseen_since, run.offering = now, None
        run.ends = math.inf if step.seconds is None else now + step.seconds
        if not step.continues:
            run.opens = self.asked = max(now + step.at_least, self._earliest(step, now))
        self._offer(now)
        self.serial += 1

    def _earliest(self, step: Step, now: float) -> float:
        if step.asks in ("question", "judge"):
            return now + READING
        return self._last_press + (CHILDS_DOUBLE_TAP if step.phase is Phase.GAME else DOUBLE_TAP)

    def _push(
        self, flow: Flow[bool], restart_with: Callable[[], Flow[bool]], outcome: Outcome, now: float
    ) -> None:
        run, self.unattended = Running(flow, next(flow), restart_with, outcome), False
        self._stack.append(run)
        self._show(run, run.step, now)

    def _interrupt(
        self, flow: Flow[bool], restart_with: Callable[[], Flow[bool]], outcome: Outcome, now: float
    ) -> None:
        self._top.unseen_since, self._top.offering = now, None
        self._push(flow, restart_with, outcome, now)

    def _resume(self, now: float) -> None:
        run = self._top
        self._shift(run, now - run.unseen_since)
        run.unseen_since = now
        run.opens = self.asked = max(run.opens, self._earliest(run.step, now))
        self.serial += 1

    @staticmethod
    def _shift(run: Running, seconds: float) -> None:
        run.began += seconds
        run.opens += seconds
        run.ends += seconds

    def _restart(self, flow: Flow[bool], outcome: Outcome, now: float) -> None:
        base = self.base
        self._play.logbook.end(outcome, base.asks or base.screen)
        self._push(flow, self._lobby.from_attract, "left", now)
        del self._stack[:-1]  # Only now, so that a flow that fails at once leaves a step to go on from.
