"""Each fault is injected into a running kiosk, and play goes on. test_loop.py has those of the process."""

import errno
import os
import time

import pytest

from kiosk.display import pages
from kiosk.games.chase import Chase
from kiosk.screens.views import Board


def test_a_chattering_press_counts_once_and_a_spike_not_at_all(at_kiosk):
    p = at_kiosk("chase").settle()
    for _ in range(5):
        p.send("down ok").wait(0.003).send("up ok").wait(0.2)
    assert p.asks == "continue"
    for seconds in (0.001, 0.002, 0.008, 0.1, 0.002):
        p.send("down ok").wait(seconds).send("up ok").wait(0.004)
    assert p.settle().asks == "name-card" and p.kiosk.storage.statistics.summary().presses["ok"] == 1


@pytest.mark.parametrize("part", ["lamps", "ring", "speaker"])
def test_play_goes_on_without_a_part_which_is_reported_and_tried_again(at_kiosk, part):
    p = at_kiosk("chase", "chase.rounds=2").play_until("name-card")
    p.sim.pins.broken, p.sim.speaker.broken = {part}, part == "speaker"
    p.play_until()
    assert p.game["winner"] and len(p.faults) == 1 and part in p.faults[0].lower()
    p.sim.pins.broken, p.sim.speaker.broken = set(), False
    assert p.wait(10).faults == [] and p.lamps == list(p.choices) and all(map(any, p.ring))


@pytest.mark.parametrize("where", ["rules", "drawing"])
def test_an_exception_is_logged_and_a_friendly_card_leads_to_attract(at_kiosk, monkeypatch, caplog, where):
    p = at_kiosk("chase").play_until("pick-square")
    p.crashes_allowed = 1
    page = pages.page

    def fail(*arguments):
        if where == "rules" or isinstance(arguments[0], Board):
            raise ZeroDivisionError("injected")
        page(*arguments)

    monkeypatch.setattr(*((Chase, "move") if where == "rules" else (pages, "page")), fail)
    assert (p.send("press red").screen, p.text) == ("sorry", "Oops! Let’s start again.")
    monkeypatch.undo()
    assert "ZeroDivisionError: injected" in caplog.text
    assert p.settle().screen == "attract" and "restarted" in p.faults[0]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_with_a_full_or_read_only_disk_play_goes_on_and_the_admin_is_told(at_kiosk, monkeypatch, number):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", refuse)
    p = at_kiosk("chase", "chase.rounds=2").play_until()
    assert p.game["winner"] and os.strerror(number) in " ".join(p.faults)
    p.open_admin().choose("care", "faults")
    assert os.strerror(number) in " ".join(map(str, p.kiosk.director.step.view.lines))


def test_if_the_solver_fails_the_computer_plays_on_and_the_admin_is_told(at_kiosk, monkeypatch):
    p = at_kiosk("chase", "chase.chasers=best", "chase.rounds=2")
    monkeypatch.setattr(p.kiosk.storage.solutions, "get", lambda mix: None)
    while p.play_until("pick-square").game["spaces_left"] > 1:
        p.press("red")
    assert p.send("press red").wait(30).text == "Thinking…"
    p.kiosk.storage.solutions.fault = "The solver was killed."
    assert p.play_until().game["winner"] and p.faults == ["The solver was killed."]


def test_it_plays_with_no_data_folder_at_all(tmp_path):
    from player import Player

    (tmp_path / "file").touch()
    with Player(
        tmp_path / "file" / "data", "chase", "chase.rounds=2", "speech=true", "chase.chasers=best"
    ) as p:
        assert p.play_until().game["winner"] and p.faults


def test_a_damaged_settings_file_gives_the_last_good_settings_and_names_its_line(at_kiosk):
    file = at_kiosk().folder / "settings.toml"
    file.write_text("[race]\ntrack = 15\n")
    at_kiosk()
    file.write_text("[race]\ntrack = = 45\n")
    p = at_kiosk("pictures")
    assert p.game["finish"] == 15 and "line 2" in p.faults[0] and "= = 45" in file.read_text()


def test_the_date_jumping_leaves_the_timers_right(at_kiosk, monkeypatch):
    p = at_kiosk("pictures").play_until("look")
    left = p.game["seconds_left"]
    for date in (4e9, 0.0):
        monkeypatch.setattr(time, "time", lambda date=date: date)
        left -= 10
        assert p.wait(10).game["seconds_left"] == pytest.approx(left)
