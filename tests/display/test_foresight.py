"""What a press leads to is painted before it comes, and guessing at it changes nothing."""

import pytest
from player import Player

from kiosk.app.kiosk import Kiosk
from kiosk.base.jobs import Lane, VirtualRunner
from kiosk.display import sprites
from kiosk.flow.game import Game
from kiosk.pages.screen import Screen

SIZE = (320, 180)
SHORT = "chase.rounds=1", "race.track=15"


def paint_ahead(monkeypatch):
    """The simulator leaves that out. What a guess raises is raised here, where the kiosk would ignore it."""
    monkeypatch.setattr(VirtualRunner, "_ON_DEMAND", (Lane.SPEECH, Lane.SOLVER))
    submit = VirtualRunner.submit

    def checked(runner, lane, work, after=0):
        job = submit(runner, lane, work, after)
        if lane in (Lane.PAINT, Lane.PAINT_AHEAD):
            job.result()
        return job

    monkeypatch.setattr(VirtualRunner, "submit", checked)


def play(folder, game):
    """Every reply from the attract screen to the end of a game."""
    replies = []
    with Player(folder, None, *SHORT, size=SIZE) as p:
        p.watch = lambda: replies.append({**p.reply, "targets": None})
        p.press("ok").enter(game).play_until().choose("menu")
    return replies


@pytest.mark.parametrize(
    ("game", "slow"),
    [("chase", {"Place", "Poster", "Lesson"}), ("pictures", {"Place", "Poster", "Road", "Scene"})],
)
def test_no_frame_waits_for_the_slow_painters_and_the_game_is_the_same(tmp_path, monkeypatch, game, slow):
    with monkeypatch.context() as blind:
        blind.setattr(Screen, "expect", lambda *_: None)
        unforeseen = play(tmp_path / "blind", game)
    paint_ahead(monkeypatch)
    painted, waited_for = [], []
    paint, make_all = sprites.painted, sprites.Sprites._make_all

    def for_a_frame(self, keys):
        count = len(painted)
        make_all(self, keys)
        waited_for.append(painted[count:])

    monkeypatch.setattr(sprites, "painted", lambda key: painted.append(type(key[0]).__name__) or paint(key))
    monkeypatch.setattr(sprites.Sprites, "_make_all", for_a_frame)
    # The simulator draws only after each line, and the kiosk draws every step.
    tick = Kiosk.tick

    def tick_and_draw(kiosk, now):
        tick(kiosk, now)
        if not kiosk.screen._is_shown(kiosk.director.step):
            kiosk.screen.show(kiosk.moment(now), now, now, 0)
            kiosk.tidy(now)

    monkeypatch.setattr(Kiosk, "tick", tick_and_draw)
    assert play(tmp_path / "ahead", game) == unforeseen
    assert slow <= set(painted)
    assert not [kinds for kinds in waited_for[1:] if slow & set(kinds)]


@pytest.mark.parametrize(("settings", "screen"), [((), "menu"), (('games=["chase"]',), "join")])
def test_a_guess_opens_no_game(tmp_path, monkeypatch, settings, screen):
    """A painter that did would race the frame's thread, and each would start a solver."""
    opened, begin = [], Game.__init__
    monkeypatch.setattr(Game, "__init__", lambda game, *given: opened.append(game) or begin(game, *given))
    with Player(tmp_path, None, *settings, job_seconds=lambda lane: 3 * (lane is Lane.LOADING)) as p:
        guesses = [step.screen for step in p.kiosk.director.foresee("ok")]
        assert (guesses, opened) == ([screen], [])
        assert p.wait(4).press("ok").screen == screen
