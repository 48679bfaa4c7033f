"""Each folder here holds files that a release wrote, and its own report of them. They must open for ever."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from kiosk.cli import main
from kiosk.exhibit.stored import Installed
from kiosk.music.notes import Note
from kiosk.report.queries import gather
from kiosk.songs.library import chosen
from kiosk.storage import identity

RELEASE = Path(__file__).with_name("25be3af")
SECOND = Path(__file__).with_name("second")  # every format as the second release wrote it


def assert_all_is_there(p):
    settings, pupils = p.kiosk.play.settings, p.kiosk.storage.pupils
    assert (settings.sound.volume, settings.pictures.pack, p.faults) == (75, "farm", [])
    assert (pupils.missed(1), pupils.level(8)) == ({"step-up-line": 1.0}, "staff")
    report = json.loads((RELEASE / "report.json").read_bytes())
    now = json.loads(msgspec.json.encode(gather(p.folder)))
    same = ("games", "answers", "right", "pupils")
    assert [now[key] for key in same] == [report[key] for key in same]
    [moves] = now["decks"]
    assert (moves["deck"], moves["namings"], moves["stages"]) == (
        "moves",
        report["intervals"],
        report["stages"],
    )


def test_the_data_folder_opens_and_its_game_goes_on_with_its_pack(at_kiosk, tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path / "data")
    p = at_kiosk()
    assert_all_is_there(p)
    assert (p.choose("resume").game["spaces"], p.kiosk.play.visit.pupils) == ([0, 7], (1, 8))
    assert p.play_until("question").text.endswith(("the barn?", "the pond?"))


def restored(at_kiosk, stick, backup):
    stick.mkdir()
    shutil.copy(backup, stick)
    p = at_kiosk(None, f"admin.stick={stick}").open_admin()
    return p.choose("usb", "restore").press("red").choose("yes")


def test_the_backup_restores(at_kiosk, tmp_path):
    assert_all_is_there(restored(at_kiosk, tmp_path / "stick", RELEASE / "look-listen-backup-001.zip"))
    assert at_kiosk("pictures").play_until("question").text.endswith(("the barn?", "the pond?"))


@pytest.mark.parametrize("name", ["chase", "race"])
def test_a_saved_game_opens(at_kiosk, name):
    shutil.copy(RELEASE / f"saved-{name}-1.json", at_kiosk().folder / "game.json")
    assert at_kiosk().choose("resume").play_until().game


def test_a_saved_chase_goes_on_with_the_deck_moves_whatever_is_set(at_kiosk):
    file = Path(shutil.copy(RELEASE / "saved-chase-1.json", at_kiosk().folder / "game.json"))
    first = json.loads(file.read_bytes())["saved"]["undrawn"][0]
    card = at_kiosk(None, "music.deck=rhythms").choose("resume").play_until("name-card").game["card"]
    assert (card["deck"], card["notes"]) == ("moves", [str(Note(**note)) for note in first["notes"]])


def resumed(at_kiosk, file):
    shutil.copy(file, at_kiosk().folder / "game.json")
    return at_kiosk().choose("resume")


def cast(p):
    return [seat.who for seat in p.kiosk.director.step.banner.seats]


def test_a_race_of_a_pig_a_tiger_and_a_lion_goes_on_with_the_cast(at_kiosk):
    p = resumed(at_kiosk, RELEASE / "saved-other-animals-1.json")
    assert (p.game["spaces"], p.game["turn"], cast(p)) == ([0, 13, 17], 0, ["rabbit", "frog", "lion"])
    assert p.press("ok").game["seconds_left"] > 59  # The pig was a younger child.
    assert at_kiosk().choose("resume").play_until().game["winners"]  # It has been saved anew.


def test_version_2_keeps_a_team_with_its_stars(at_kiosk):
    p = resumed(at_kiosk, SECOND / "saved-together-2.json")
    assert (p.game["together"], p.game["spaces"], p.game["robot"]) == (True, [21, 21], 13)
    lion, rabbit, _ = p.play_until().kiosk.director.step.view.standings
    assert (lion.who, rabbit.who, lion.scores[1][1], rabbit.scores[1][1]) == ("lion", "rabbit", 6, 6)


def test_version_2_keeps_who_plays_note_chase(at_kiosk):
    p = resumed(at_kiosk, SECOND / "saved-chase-2.json")
    assert (p.game["round"], p.game["chasers"], cast(p)) == (2, ["b8", "d8", "f8", "g7"], ["rabbit", "robot"])
    assert p.play_until().game["winner"]


def assert_the_second_exhibit_is_there(p):
    settings = p.kiosk.play.settings
    assert (settings.sound.volume, settings.music.deck, p.faults) == (60, "note-names", [])
    assert [song.title for song in chosen(p.folder, settings.music.tunes)] == ["Hill", "Brook"]
    assert Installed(p.folder).sign().name == "Harbour Museum"
    assert sorted(file.suffix for file in (p.folder / "packs" / settings.pictures.pack).iterdir()) == [
        ".jpg",
        ".jpg",
        ".json",
    ]


def assert_the_second_class_is_there(p):
    assert p.kiosk.storage.pupils.missed(3, "note-names") == {"note-treble-E": 1.0}
    report = json.loads((SECOND / "report.json").read_bytes())
    now = json.loads(msgspec.json.encode(gather(p.folder)))
    assert report["answers"] and report["pupils"]
    for key in ("answers", "right", "questions", "pupils", "decks"):
        assert now[key] == report[key]


def test_the_second_data_folder_opens_and_its_game_goes_on(at_kiosk, tmp_path):
    shutil.copytree(SECOND / "data", tmp_path / "data")
    assert identity.stored(tmp_path / "data").id == "5c44d7d32ceafce1"
    p = at_kiosk()
    assert_the_second_exhibit_is_there(p)
    assert_the_second_class_is_there(p)
    assert (p.choose("resume").game["spaces"], p.kiosk.play.visit.pupils) == ([0, 7], (3, 7))
    assert p.play_until("question").text.endswith(("the barn?", "the pond?"))


def test_the_second_backup_restores(at_kiosk, tmp_path):
    p = restored(at_kiosk, tmp_path / "stick", SECOND / "look-listen-backup-001-2026-12-31.zip")
    assert_the_second_exhibit_is_there(p)
    assert_the_second_class_is_there(p)


def test_the_second_copy_of_an_exhibit_loads(at_kiosk, tmp_path):
    assert main(["copy", "load", str(SECOND / "copy.zip"), "--data-dir", str(tmp_path / "data")]) == 0
    assert_the_second_exhibit_is_there(at_kiosk())
