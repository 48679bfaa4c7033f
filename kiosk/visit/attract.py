"""The attract screen: the real games playing themselves in silence, and the rest after a long quiet."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import count
from random import Random

from kiosk.display.lacking import package_needed
from kiosk.display.signboard import Signboard
from kiosk.flow.game import Game
from kiosk.flow.game_loader import GameLoader
from kiosk.flow.play import Play
from kiosk.flow.step import Choice, Event, Flow, Glow, Phase, Step
from kiosk.language import words
from kiosk.language.faults import Fault
from kiosk.language.phrase import say
from kiosk.pages.layout import Staged
from kiosk.pages.views import Dark
from kiosk.settings import hours
from kiosk.sound.script import Effect
from kiosk.visit.attract_view import Attract
from kiosk.visit.languages import language_choices
from kiosk.visit.slides import Slide, Slides

SHORT_QUIET = 60  # before resting outside opening hours, and before a chosen language is forgotten
JINGLE_EVERY = 120
PARADE_SECONDS, DEMO_SECONDS = 10, 20
_LOOK_SECONDS, _PRESS_SECONDS = 5.0, 0.7
_CHOOSING_SECONDS = 45  # long enough for the slowest scan to reach both languages of a button


def attract(
    play: Play,
    games: GameLoader,
    faults: Callable[[], list[Fault]],
    wall: Callable[[], tuple[datetime, bool]],
    sign: Callable[[], Signboard | None],
    slides: Slides,
) -> Flow[None]:
    """Returns when a visitor wants to play."""

    def closed() -> bool:
        """A clock that can't be trusted never closes the kiosk."""
        now, trusted = wall()
        return trusted and not hours.is_open(play.settings, now)

    def rests_after(quiet: float) -> bool:
        """A dark kiosk looks broken, so one that has opening hours stays lit through them."""
        if hours.are_set(play.settings):
            return quiet >= SHORT_QUIET and closed()
        return 0 < play.settings.attract.rest_seconds <= quiet

    quiet_since = jingled = play.clock()
    fresh, speaks = True, False
    for shown, game in _shows(play, games, slides):
        now, settings = play.clock(), play.settings.attract
        if now - quiet_since >= SHORT_QUIET and play.visit.language != play.own_language:
            play.visit.language, fresh = play.own_language, True
        if rests_after(now - quiet_since):
            yield from _rest(closed)
            quiet_since = jingled = now = play.clock()
            fresh = True
        jingle = settings.sound and now - jingled >= JINGLE_EVERY
        jingled = now if jingle else jingled
        demo = shown.view if isinstance(shown.view, Staged) else None
        while True:
            offered = [code for code in play.settings.languages_offered if not package_needed(code)]
            others = [code for code in offered if code != play.visit.language]
            step = Step(
                "attract",
                Attract(demo, game.title if game else "", play.clock(), bool(faults()), sign()),
                say("attract"),
                place=shown.place,
                stock=False,
                ring=Glow("rainbow"),
                phase=Phase.ATTRACT,
                asks="continue",
                choices={**language_choices(others), "ok": Choice("play", say("play"))},
                seconds=shown.seconds,
                until=shown.until,
                continues=not fresh,
                sounds=(Effect("hello"),) if jingle else (),
                lead=say("language-name") if speaks else "",
                quiet=not speaks,
            )
            reply = yield step
            fresh = speaks = jingle = False
            while isinstance(reply, str) and " " in reply:
                reply, fresh = (yield from _one_of(reply.split(), step)), True
            if reply == "play":
                if not games.is_ready():
                    yield replace(
                        step, asks=None, seconds=None, until=games.is_ready, sounds=(), lead="", quiet=True
                    )
                return
            if isinstance(reply, Event):
                break
            yield from play.wait_for(replace(step, seconds=None, lead=""), partial(words.load, reply))
            play.visit.language, quiet_since = reply, play.clock()
            fresh = speaks = True


def _rest(closed: Callable[[], bool]) -> Flow[None]:
    """Until a press, or opening time."""
    step = Step(
        "attract",
        Dark(),
        phase=Phase.RESTING,
        asks="continue",
        choices={"ok": Choice("wake", say("play"))},
        any_button=True,
        seconds=SHORT_QUIET,
        quiet=True,
    )
    was_closed = closed()
    while (yield step) is Event.TIME:
        is_closed = closed()
        if was_closed and not is_closed:
            return
        was_closed = is_closed


def _one_of(codes: list[str], step: Step) -> Flow[str | Event]:
    """Tells apart the languages that shared a button, naming each aloud in its own voice."""
    choices = language_choices(codes)
    return (
        yield replace(
            step,
            choices={**choices, "ok": step.choices["ok"]},
            speech=tuple(
                replace(name, tag=button) for button, choice in choices.items() for name in choice.speech
            ),
            back="return",
            seconds=_CHOOSING_SECONDS,
            until=None,
            continues=False,
            sounds=(),
            lead="",
            quiet=False,
        )
    )


def _shows(play: Play, games: GameLoader, slides: Slides) -> Iterator[tuple[Step, Game | None]]:
    """The packs' pictures, or else the cast's parade, and each game on offer in turn, for ever."""
    for turn in count():
        shown = Step("attract", Slide())
        for shown in slides.show():
            yield shown, None
        if shown.view == Slide():
            shown = Step("attract", Dark(), place="sunset", seconds=PARADE_SECONDS)
            yield shown, None
        while not games.is_ready():
            yield replace(shown, seconds=None, until=games.is_ready), None
        names = sorted(play.settings.games, key=lambda name: not games[name].comes_first)
        name = names[turn % len(names)]
        demo, began, game = play.for_demo(), play.clock(), None
        for step in _played(games[name].demonstrate(demo), demo.chance.stream("answers")):
            if (now := play.clock()) - began >= DEMO_SECONDS:
                break
            # A question's tiles would look like buttons to press, so only pictures are shown.
            if staged := isinstance(step.view, Staged):
                shown, game = step, games[name]
            if step.until:
                yield replace(shown, seconds=step.seconds, until=step.until), game
                began += play.clock() - now  # Or a slow machine would end the demo as its card was ready.
            elif staged:
                yield shown, game


def _played(flow: Flow[object], rng: Random) -> Iterator[Step]:
    step = next(flow)
    while True:
        seconds = _LOOK_SECONDS if step.asks == "look" else _PRESS_SECONDS if step.asks else step.seconds
        yield replace(step, seconds=seconds)
        while step.until and not step.until():  # Resting may have cut the wait for this step short.
            yield step
        try:
            step = flow.send(_reply(step, rng))
        except StopIteration:
            return


def _reply(step: Step, rng: Random) -> str | Event:
    if not step.choices:
        return Event.TIME
    if step.right and rng.random() < 0.8:
        return step.choices[step.right].value
    return rng.choice(list(step.choices.values())).value
