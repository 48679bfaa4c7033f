"""Whatever game.json holds, the kiosk starts, and a game that it offers can be played."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from kiosk.display.cast import ANIMALS
from kiosk.games.chase.saved import SavedChase
from kiosk.games.race.saved import SavedRace
from kiosk.storage import saved_game

RELEASED = Path(__file__).parents[1] / "released"
FILES = {
    "race": RELEASED / "25be3af" / "saved-race-1.json",
    "chase": RELEASED / "25be3af" / "saved-chase-1.json",
    "together": RELEASED / "second" / "saved-together-2.json",
}
NUMBERS = [-1, 0, 1, 2, 3, 4, 7, 20, 21, 29, 30, 65, 100, 101, 999_999, 10_000_000, 2**63, 10**30]
WORDS = ["", "z9", "a1", "b2", "b8", "g7", "e1", "dragon", "koala", "best", "easy", "runner", "bass", "fast"]
WORDS += ["first-steps", "listening", "younger", "neighbour", "melodies", "chase", "\0", "x" * 5000]


def released(name):
    return json.loads(FILES[name].read_bytes())


def with_changes(name, changes):
    content = released(name)
    for path, value in changes.items():
        *parents, key = path.split(".")
        (content["saved"][parents[0]] if parents else content["saved"])[key] = value
    return json.dumps(content)


def opens(file):
    return saved_game.load(file, [SavedRace, SavedChase]) is not None


@pytest.mark.parametrize(
    "make",
    [
        Path.touch,
        Path.mkdir,
        os.mkfifo,
        lambda file: file.touch() or os.truncate(file, 2**32),
        lambda file: file.write_text('{"version":1,"saved":' + "[" * 45_000 + "]" * 45_000 + "}"),
        lambda file: file.write_bytes(b'{"version":1,"saved":{"type":"\xff"}}'),
        lambda file: file.write_text(with_changes("race", {"race.finish": 10**7, "plan.track": 10**7})),
    ],
    ids=["empty", "folder", "pipe", "huge", "nested", "not text", "far finish"],
)
def test_the_kiosk_starts_at_the_attract_screen(at_kiosk, tmp_path, make):
    (tmp_path / "data").mkdir()
    make(tmp_path / "data" / "game.json")
    assert at_kiosk().screen == "attract"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("race", {"race.finish": 10_000_000}),
        ("race", {"race.turn": 2}),
        ("race", {"race.first": -1}),
        ("race", {"race.spaces": [0, 30]}),
        ("race", {"race.spaces": [0]}),
        ("race", {"race.rolls": [9]}),
        ("race", {"race.winners": [0]}),
        ("race", {"plan.animals": ["fox", "dragon"]}),
        ("race", {"plan.animals": [], "plan.ages": [], "race.spaces": []}),
        ("race", {"pupils": [0]}),
        ("together", {"race.spaces": [39]}),
        ("together", {"race.spaces": [3, 3]}),
        ("together", {"race.cards": 4}),
        ("together", {"stars": [1]}),
        ("chase", {"game.runner": "a2"}),
        ("chase", {"game.runner": "b8"}),
        ("chase", {"game.chasers": ["d2", "f2", "b8", "d8"]}),
        ("chase", {"game.chasers": ["b8", "b8", "d8", "f8"]}),
        ("chase", {"game.spaces_left": 99}),
        ("chase", {"game.round": 6, "game.limit": 5, "plan.rounds": 5}),
        ("chase", {"game.limit": 21, "plan.rounds": 21}),
        ("chase", {"plan.runner": 2}),
        ("chase", {"plan.level": "first-steps"}),
        ("chase", {"plan.match": True, "plan.wins": [1, 1]}),
        ("chase", {"deck": [], "undrawn": []}),
    ],
)
def test_a_game_that_no_play_could_reach_is_refused(tmp_path, name, changes):
    (tmp_path / "game.json").write_text(with_changes(name, changes))
    assert not opens(tmp_path / "game.json")


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("race", {"plan.track": 1, "race.finish": 1, "race.spaces": [0, 0]}),
        (
            "race",
            {"plan.track": 100, "race.finish": 100, "race.spaces": [99, 120], "pupils": [64, 1]}
            | {"plan.equal_turns": True, "race.equal_turns": True},
        ),
        (
            "race",
            {"plan.ages": ["child"] * 4, "plan.animals": ["koala", "bear", "tiger", "monkey"]}
            | {"race.spaces": [29] * 4, "race.turn": 3},
        ),
        ("race", {"race.cards": 10**6}),
        ("chase", {"game.round": 10**6, "stars": [10**6] * 2, "plan.wins": [10**6] * 2}),
        ("chase", {"game.round": 20, "game.limit": 20, "plan.rounds": 20, "undrawn": []}),
        ("chase", {"plan.match": True, "plan.wins": [0, 1], "plan.runner": 1, "game.round": 500}),
    ],
)
def test_a_game_at_the_edge_of_the_rules_is_played_on(at_kiosk, name, changes):
    (at_kiosk().folder / "game.json").write_text(with_changes(name, changes))
    assert at_kiosk().choose("resume").play_until().game


@pytest.mark.parametrize(
    "settings",
    [
        ("melodies", "race.track=1", "race.mode=fast", "race.equal_turns=true"),
        ("pictures", "profile=museum", "resume=true"),
        ("chase", "chase.rounds=3", "chase.mistakes=lose-move", "music.level=ledger", "music.clef=both"),
        ("chase", "chase.rounds=2", "chase.runner=easy", "music.level=first-steps", "music.clef=bass"),
    ],
)
def test_whatever_play_saves_opens_again(at_kiosk, settings):
    p, saves = at_kiosk(*settings), {}
    file = p.folder / "game.json"
    p.watch = lambda: file.exists() and saves.update({file.read_bytes(): opens(file)})
    p.play_until().press("red").play_until()
    assert len(saves) >= 2 and all(saves.values())


def test_every_animal_on_offer_can_be_saved(tmp_path):
    for animal in ANIMALS.values():
        (tmp_path / "game.json").write_text(with_changes("race", {"plan.animals": [animal, "fox"]}))
        assert opens(tmp_path / "game.json")


def mutate(holder, rng):
    """Changes one value, somewhere below `holder`."""
    key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    value = holder[key]
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        mutate(value, rng)
    elif isinstance(value, list):
        holder[key] = rng.choice([[], value[1:], value * 2, value[::-1], [rng.choice(NUMBERS)]])
    elif isinstance(value, bool):
        holder[key] = not value
    else:
        holder[key] = rng.choice(NUMBERS if isinstance(value, int) else [*WORDS, None, {}])


@pytest.mark.parametrize("name", FILES)
def test_every_mutated_game_is_refused_or_played_on(at_kiosk, name):
    rng, file, played = Random(name), at_kiosk().folder / "game.json", 0
    for _ in range(150):
        content = released(name)
        for _ in range(rng.randint(2, 3)):
            mutate(content["saved"], rng)
        file.write_text(json.dumps(content))
        if opens(file) and (p := at_kiosk()).screen == "resume":
            played += 1
            p.choose("resume")
            for _ in range(8):  # `Player` fails at any crash.
                p.press(rng.choice(list(p.choices))) if p.choices else p.wait(30).settle()
            at_kiosk()  # Its last save must not land on the next file.
    assert 5 <= played < 50
