"""The kiosk: the only place that joins the parts. Press → screen → rules → screen → picture, light, sound.

It never sleeps or reads a clock by itself. The real loop and the simulator both call `tick`, then `show`.
"""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

import pygame

from hardware.backend import Backend
from hardware.buttons import COLOURS, VISITORS_BUTTONS, Button, Lamp
from hardware.panel import Panel
from hardware.speaker import NO_DEVICE, STOPPED, Speaker
from kiosk.app import lights
from kiosk.app.narrator import Narrator
from kiosk.backup.copy_watch import CopyWatch
from kiosk.base import memory
from kiosk.base.chance import Chance
from kiosk.base.jobs import Lane, Runner
from kiosk.display.lacking import language_fault
from kiosk.exhibit.stored import Installed
from kiosk.flow.director import Director, Response
from kiosk.flow.game_loader import GameLoader
from kiosk.flow.logbook import Saved
from kiosk.flow.play import Play, Visit, shown_language
from kiosk.flow.scanning import Scan, scan_for
from kiosk.flow.slaps import Pending, Slaps
from kiosk.flow.step import Colour, Moment, Phase
from kiosk.language.faults import Fault
from kiosk.language.phrase import say
from kiosk.pages.screen import Screen
from kiosk.settings.store import SettingsStore
from kiosk.settings.wiring import wiring
from kiosk.sound.soundtrack import Soundtrack
from kiosk.sound.speech import Speech
from kiosk.storage.data_folder import Storage
from kiosk.storage.logbook import StoredLogbook
from kiosk.storage.statistics_db import Pressed
from kiosk.system import host
from kiosk.visit.attract import attract
from kiosk.visit.home import Home
from kiosk.visit.slides import Slides

log = logging.getLogger(__name__)

ADMIN_HOLD = 3.0
MOST_FAILURES = 10  # in a row
ECHO = 0.5  # a press shows for this long, so that quick presses don't flicker


class Kiosk:
    def __init__(
        self,
        folder: Path,
        store: SettingsStore,
        *,
        backend: Backend,
        speaker: Speaker,
        surface: pygame.Surface,
        clock: Callable[[], float],
        wake: Callable[[], None],
        seed: int,
        game: str | None,
        runner: Runner,
    ) -> None:
        self.crashes = self._in_a_row = 0
        self.pressed_at = -math.inf
        self.speaker = speaker
        self.panel = Panel(wiring(store.settings), backend, clock, wake)
        self.storage = Storage(folder, store, runner, host.wall_clock)
        visit = Visit(shown_language(store.settings))
        logbook = StoredLogbook(self.storage, clock, visit)
        self.play = play = Play(lambda: store.settings, visit, Chance(seed), clock, runner, logbook)
        self.screen = Screen(surface, runner, wake, folder / "cache" / "art")
        self.games = GameLoader(play, folder)
        runner.submit(Lane.LOADING, partial(import_module, "kiosk.admin_menu.menu"))
        if fault := language_fault(store.settings.language):
            log.warning("%s", fault)
        self._slaps = Slaps()
        self._speech = Speech(folder / "cache" / "speech", folder / "voices", runner)
        self.narrator = Narrator(Soundtrack(speaker, None, runner), play)
        self.lights: tuple[dict[Lamp, float], list[Colour]] = {}, []  # as last shown
        self._leds = store.settings.ring.leds
        self._echo_ends, self._response, self._presses = -math.inf, Response.TAKEN, 0
        self._admin_opened = self._visited = False
        self._exhibit = Installed(folder)
        self._copies = CopyWatch(folder)
        slides = Slides(play, folder)
        show_off = partial(
            attract, play, self.games, self.faults, host.wall_clock, self._exhibit.sign, slides
        )
        self._home = Home(play, self.games, show_off, self.interrupted_game())
        self.director = Director(self._home, play, self._home.from_start(game), clock())

    def tick(self, now: float) -> None:
        """Takes the presses that have come, and lets time pass."""
        settings = self.play.settings
        with self.guard(now):
            self.speaker.volume = settings.sound.volume / 100
            self.panel.brightness = settings.ring.brightness / 100
            self.narrator.soundtrack.speech = self._speech if settings.speech else None
            self.speaker.poll(now)
            self.games.poll()
            if self.screen.has_shown(self.director.step):
                self.director.not_heard_yet(self.narrator.soundtrack.lateness(now))
            else:
                self.director.not_seen_yet(now)
            self.narrator.soundtrack.update(now)
            self.director.talking = self.narrator.soundtrack.busy
            for press in self.panel.poll(now):
                self._count_press(press.at, now)
                self._button_down(press.button, press.at, now)
            self._count_press(now, now)
            self._watch_admin_button(now)
            self._take_up_a_copy(now)
            self.director.advance(now)
            self._clear_up_after_a_visit()
            self.narrator.follow(self.director, self.scan(now), now)

    def tap(self, x: int, y: int, now: float) -> None:
        """A touch on the screen, in pixels."""
        with self.guard(now):
            step = self.director.step
            means = self.screen.target(x, y) if self.screen.has_shown(step) else None
            response = self.director.touch(means, now)
            self._echo(response, now)
            self.narrator.respond(response, self.director, self.scan(now), now)

    def show(self, now: float) -> list[pygame.Rect]:
        """Sets the lamps and the ring, and draws. Returns the parts of the screen that changed."""
        with self.guard(now):
            moment, began = self.moment(now), self.director.began
            self._light(moment, now - began, now)
            return self.screen.show(moment, began, now, self.play.settings.display.rotate)
        return []

    def due(self, now: float) -> float:
        """When `tick` next has something to do, if nothing is pressed."""
        with self.guard(now):
            scan, held = self.scan(now), self.panel.held("admin", now)
            times = (
                self.director.due(now),
                self.panel.due(),
                self.press_counts_at(),
                self._slaps.clear_at if now < self._slaps.clear_at else None,
                self.narrator.due(),
                scan.due(now) if scan else None,
                now + ADMIN_HOLD - held if held and not self._admin_opened else None,
            )
            return min(time for time in times if time is not None)
        return now

    def press_counts_at(self) -> float:
        """When the press in hand will have proved to be no slap. Infinity if none waits."""
        return self._slaps.due(self._under_a_hand())

    def tidy(self, now: float) -> None:
        """Slow work for after a frame has been presented."""
        with self.guard(now):
            self.screen.sprites.tidy()

    def is_settled(self, now: float) -> bool:
        """Something is asked, and a press made now would count."""
        panel, director = self.panel.due(), self.director
        releasing = panel is not None and panel < now + 0.1
        pressing = releasing or now < self._slaps.clear_at
        return director.asks(now) is not None and director.is_whole(now) and not pressing

    def show_due(self, now: float) -> float:
        """When the picture or the ring next changes by itself."""
        return min(
            self.screen.changes_at(),
            now + lights.PACE[self.director.step.ring.kind],
            self._echo_ends if now < self._echo_ends else math.inf,
            now + (left % 60 or 60) if 60 < (left := self._turn_left()) < math.inf else math.inf,
        )

    def scan(self, now: float) -> Scan | None:
        director, access = self.director, self.play.settings.access
        if not director.is_open(now):
            return None
        return scan_for(director.step, access.scanning, self._unusable(), director.asked, access.scan_seconds)

    def moment(self, now: float) -> Moment:
        scan, access, echo = self.scan(now), self.play.settings.access, now < self._echo_ends
        return Moment(
            self.director.step,
            self.play.visit.language,
            is_open=self.director.is_open(now),
            spotlight=scan.at(now) if scan else self.narrator.speaking_of,
            switch=scan.switch if scan else None,
            note=self.narrator.soundtrack.note,
            echo=self._presses if echo else 0,
            nudge=echo and self._response is Response.IGNORED and not scan,
            high_contrast=access.high_contrast,
            calm=access.reduced_motion,
            minutes_left=max(1, math.ceil(left / 60)) if (left := self._turn_left()) < math.inf else None,
        )

    def faults(self) -> list[Fault]:
        found = [
            *(Fault("button-stuck", button=button) for button in sorted(self.panel.stuck)),
            Fault("admin-closed") if self.panel.admin_found_closed else None,
            *(Fault("button-dead", button=button) for button in self._unpressed()),
            *(Fault("panel", part=part.capitalize(), cause=why) for part, why in self.panel.faults.items()),
            _speaker_fault(self.speaker.fault) if self.speaker.fault else None,
            Fault("speech", cause=self._speech.fault) if self._speech.fault else None,
            *(game.fault() for game in self.games.ready()),
            self._exhibit.fault(),
            *map(language_fault, self.play.settings.languages_offered),
            *self.storage.faults(),
            Fault("crash", count=self.crashes) if self.crashes else None,
        ]
        return [fault for fault in found if fault]

    def interrupted_game(self) -> Saved | None:
        return self.storage.interrupted_game(game.saved for game in self.games.values() if game.saved)

    def close(self) -> None:
        """Whoever made the runner closes it, after this."""
        self.panel.close()
        self.speaker.close()
        self._speech.close()
        self.games.close()
        self.storage.statistics.close()

    def _turn_left(self) -> float:
        """The seconds of a station's turn, while a game shows them."""
        running = self.play.visit.station_began is not None and self.director.step.phase is Phase.GAME
        return self.play.seconds_left() if running else math.inf

    def _reload_games(self) -> None:
        for game in self.games.ready():
            game.reload()

    @contextmanager
    def guard(self, now: float) -> Iterator[None]:
        """A visitor never sees a traceback."""
        try:
            yield
        except Exception:
            self._in_a_row = self._in_a_row + 1 if self.director.step.phase is Phase.APOLOGY else 1
            if self._in_a_row > MOST_FAILURES:
                raise  # Not even the friendly card works, so let systemd start us afresh.
            log.exception("The %s screen failed", self.director.step.screen)
            self.crashes += 1
            self.director.fail(now)

    def _switched_off(self) -> frozenset[Button]:
        """Switching every button off switches none off, or nobody could switch one on again."""
        off = frozenset(self.play.settings.buttons.off)
        return frozenset() if off >= set(VISITORS_BUTTONS) else off

    def _unusable(self) -> frozenset[Button]:
        return self.panel.stuck | self.panel.dead | self._switched_off()

    def _under_a_hand(self) -> frozenset[Button]:
        return self.panel.down - self._unusable() - {"admin"}

    def _unpressed(self) -> list[str]:
        settings = self.play.settings
        unused = self.storage.statistics.dead_buttons() if not settings.access.scanning else []
        return [button for button in unused if button not in self._unusable()]

    def _button_down(self, button: Button, at: float, now: float) -> None:
        """Shows and sounds the press at once. It counts a moment later, if it was no slap."""
        step, scan = self.director.step, self.scan(at)
        self_test = step.phase is Phase.ADMIN and step.any_button
        if button == "admin" or (button in self._switched_off() and not self_test):
            return
        self.storage.statistics.record(Pressed(button))
        if not self._slaps.is_alone(button, at, crowd=step.crowd and button in COLOURS):
            self._echo(self.director.ignore(at), now)
            return
        means = scan.at(at) if scan and button == scan.switch else button
        taken = self.director.takes(means, at)
        self._echo(Response.TAKEN if taken else Response.IGNORED, now)
        self.narrator.click(taken, now)
        press = Pending(button, at, means, means in step.choices and step.choices[means].deliberate)
        # A slap, too, wakes the kiosk and shows that someone is there.
        if (step.any_button and not press.deliberate) or not taken:
            self._count(press, now)
        else:
            self._slaps.hold(press)
            self.screen.expect(self.director.foresee(means))

    def _count_press(self, until: float, now: float) -> None:
        if press := self._slaps.take(until, self._under_a_hand()):
            self._count(press, now)

    def _count(self, press: Pending, now: float) -> None:
        self._response = self.director.press(press.means, press.at, now)
        self.narrator.respond(self._response, self.director, self.scan(now), now)

    def _echo(self, response: Response, now: float) -> None:
        self._echo_ends, self._response = now + ECHO, response
        self._presses += 1
        self.pressed_at = now

    def _watch_admin_button(self, now: float) -> None:
        held = self.panel.held("admin", now) + 1e-6 >= ADMIN_HOLD
        opens, self._admin_opened = held and not self._admin_opened, held
        if opens and "admin" not in self._switched_off():
            from kiosk.admin_menu.menu import admin_menu
            from kiosk.admin_menu.parts import Admin

            admin = Admin(self.storage, self.play.visit, self.play.runner, self.faults, self._reload_games)
            self.director.open_admin(admin_menu(admin, self._terms), now)

    def _take_up_a_copy(self, now: float) -> None:
        """Only when nobody is playing, so that the rules don't change in the middle of a game."""
        if self.director.step.phase in (Phase.ATTRACT, Phase.RESTING) and self._copies.has_come(now):
            before = self.play.settings
            self.storage.store.reload()
            self._reload_games()
            if self.play.settings != before:
                self.director.start_afresh(now)

    def _clear_up_after_a_visit(self) -> None:
        was_visited, self._visited = self._visited, self.director.step.phase is not Phase.ATTRACT
        if was_visited and not self._visited:
            self.narrator.soundtrack.forget()
            self.play.runner.submit(Lane.DISK, memory.trim)

    def _terms(self) -> object:
        """A new signboard shows at once, but ends nobody's game."""
        return self._home.terms(), self.play.visit.game or self._exhibit.sign()

    def _light(self, moment: Moment, elapsed: float, now: float) -> None:
        step, echo = moment.step, bool(moment.echo)
        lit = set(self.director.choices(now)) if step.phase is not Phase.RESTING else set()
        if lit and moment.switch and moment.spotlight:
            # With one switch the choices light up in turn; a stand-in is lit beside the rest.
            lit = {moment.spotlight} & lit if self.play.settings.access.scanning else lit
            lit.add(moment.switch)
        lamps = lights.lamps(lit, moment.spotlight, echo and self._response is not Response.TAKEN)
        ring = lights.ring(step.ring, self._leds, elapsed, now, echo=echo, calm=moment.calm)
        self.lights = lamps, ring
        self.panel.show(lamps, ring, now)


def _speaker_fault(words: str) -> Fault:
    """The hardware knows no phrases."""
    if words.startswith(NO_DEVICE):
        return Fault(
            "speaker", cause=say("problem-no-sound-device", cause=words.removeprefix(f"{NO_DEVICE} "))
        )
    return Fault("speaker", cause=say("problem-sound-stopped") if words == STOPPED else words)
