"""Makes up a tune as a nursery song is made: a rhythm that comes back, a shape, and a way home."""

from functools import cache
from itertools import accumulate
from math import exp
from random import Random

from kiosk.music import levels
from kiosk.music.notes import Clef
from kiosk.music.phrases import LONGEST, black_keys, is_in_range, most_sharps
from kiosk.music.tune import EIGHTH, QUARTER, Event, Key, Metre, Tune, bar_ticks
from kiosk.settings.choices import Level

GENTLE_NOTES = 8  # at most, for a `younger` player
_FEWEST_NOTES, _MOST_NOTES = 5, 12
_COMES_HOME, _MINOR, _PICKUP, _TIE = 0.85, 0.2, 0.2, 0.15

# Bars in eighths, with a minus for a rest: those that go on, and those that close. Each stage adds some.
_RHYTHMS: dict[Metre, tuple[tuple[str, str], ...]] = {
    (4, 4): (
        ("2 2 2 2, 2 2 4, 4 2 2, 4 4, 2 2 1 1 2, 1 1 2 2 2", "2 2 4, 4 4, 8"),
        ("2 1 1 2 2, 1 1 1 1 4, 2 2 2 -2, 6 2, 4 1 1 2", "2 2 2 -2, 6 -2, 1 1 2 4"),
        ("3 1 2 2, 3 1 4, 2 4 2, 1 2 1 2 2", "3 1 4"),
    ),
    (3, 4): (
        ("2 2 2, 4 2, 1 1 2 2, 2 1 1 2", "6, 2 4"),
        ("2 2 1 1, 2 4, 4 1 1, 2 2 -2", "4 -2, 1 1 4"),
        ("3 1 2", ""),
    ),
    (2, 4): (("2 2, 1 1 2, 2 1 1, 4", "4, 2 2"), ("1 1 1 1, 2 -2", "2 -2, 1 1 2"), ("3 1, 1 2 1", "")),
    (6, 8): (("", ""), ("", ""), ("2 1 2 1, 1 1 1 3, 2 1 3, 3 2 1, 3 3, 1 1 1 2 1", "6, 3 3, 2 1 3, 3 -3")),
}
_STAGES: dict[Level, int] = {"first-steps": 1, "five-up": 2, "five-down": 2}  # any other has all three
# A five-finger position from F needs its B flat.
_BLACK_KEYS: dict[Level, set[int]] = {"first-steps": set(), "five-up": {-1}, "five-down": {-1}}

# How high the tune is, from 0 to 1, at even steps through its time.
_SHAPES = ((0, 0.6, 1, 0.6), (0.1, 1, 0.6, 0.3), (1, 0.8, 0.5, 0.3), (0.9, 0.2, 0, 0.6), (0.4, 1, 0.1, 0.7))
_MOVES = {0: 0.75, 1: 1.0, -1: 1.15, 2: 0.5, -2: 0.55}  # in letters, with how usual each is
_HOME_CHORD, _AWAY_CHORD = (0, 2, 4), (1, 3, 4, 6)


def compose(rng: Random, level: Level, clef: Clef, sharps: int, *, gentle: bool = False) -> Tune:
    """`sharps` is the signature that is wanted. It gives way if the level has no room for it."""
    while True:
        key = Key(sharps, "minor" if rng.random() < _MINOR else "major")
        room = _room(rng, level, clef, key)
        if not room:
            sharps = rng.randint(-most_sharps(level), most_sharps(level))
            continue
        metre, pickup, lengths = _rhythm(
            rng, _STAGES.get(level, 3) - (gentle and level not in _STAGES), gentle
        )
        degrees = iter(_melody(rng, *room, lengths, bar_ticks(metre), pickup, level == "first-steps"))
        events = tuple(
            Event(key.pitch(next(degrees)) if ticks > 0 else None, abs(ticks)) for ticks in lengths
        )
        tune = Tune(events, metre, key, pickup, clef)
        if not black_keys(tune) <= _BLACK_KEYS.get(level, {-1, 1}):
            sharps = 0
        elif _is_tuneful(tune.degrees) and is_in_range(tune, level):
            return tune


def _room(rng: Random, level: Level, clef: Clef, key: Key) -> tuple[int, range] | None:
    """A key note, and five or six neighbouring notes with the rest of its chord among them."""
    notes = levels.notes(level, clef)
    low, high = notes[0].degree, notes[-1].degree
    # In the minor, the note below home would want a sharp.
    reaches = ((0, 4), (0, 5), (-1, 4), (-3, 2), (-4, 0), (-3, 1))[: 6 if key.mode == "major" else 2]
    rooms = [
        (home, range(home + down, home + up + 1))
        for home in range(low, high + 1)
        if home % 7 == key.home
        for down, up in reaches
        if low <= home + down and home + up <= high
    ]
    return rng.choice(rooms) if rooms else None


def _rhythm(rng: Random, stages: int, gentle: bool) -> tuple[Metre, int, list[int]]:
    """A metre, the ticks of its pickup, and those of each note, with a minus for a rest."""
    metre = rng.choices(list(_RHYTHMS), (5, 3, 2, 1.5 * (stages == 3)))[0]
    going, closing = (_bars(",".join(kind)) for kind in zip(*_RHYTHMS[metre][:stages], strict=True))
    while True:
        first, second, last = rng.choice(going), rng.choice(going), rng.choice(closing)
        bars = rng.choice(([first, last], [first, first, last], *[[first, second, first, last]] * 3))
        lengths, pickup = [ticks for bar in bars for ticks in bar], 0
        if stages == 3 and rng.random() < _PICKUP and lengths[-1] >= 2 * QUARTER:
            pickup = EIGHTH if metre == (6, 8) else QUARTER
            lengths = [pickup, *lengths[:-1], lengths[-1] - pickup]
        elif stages == 3 and rng.random() < _TIE and first[-1] >= QUARTER and len(bars[1]) > 2:
            lengths[len(first) - 1 : len(first) + 1] = [first[-1] + bars[1][0]]
        notes, most = sum(ticks > 0 for ticks in lengths), GENTLE_NOTES if gentle else _MOST_NOTES
        if notes >= _FEWEST_NOTES and len(lengths) <= most and sum(map(abs, lengths)) <= LONGEST:
            return metre, pickup, lengths


@cache
def _bars(text: str) -> list[list[int]]:
    return [[int(eighths) * EIGHTH for eighths in bar.split()] for bar in text.split(",") if bar]


def _melody(
    rng: Random, home: int, room: range, lengths: list[int], bar: int, pickup: int, steps_only: bool
) -> list[int]:
    """Walks from a note of the home chord to the last note, drawn to the shape and to each bar's chord."""
    starts = accumulate(map(abs, lengths), initial=-pickup)
    times = [start for start, ticks in zip(starts, lengths, strict=False) if ticks > 0]
    open_ends = [note for note in room if (note - home) % 7 in (1, 2, 4)]
    last = home if rng.random() < _COMES_HOME else rng.choice(open_ends)
    shape = [room[0] + height * (len(room) - 1) for height in rng.choice(_SHAPES)] + [last]
    heights = [_along(shape, (time - times[0]) / (times[-1] - times[0])) for time in times]
    widest, by_time = 1 if steps_only else 2, dict[int, int]()
    notes: list[int] = []
    for index, (time, height) in enumerate(zip(times, heights, strict=True)):
        left = len(times) - 1 - index
        leads_home = 0 < times[-1] - time <= bar / 2 or time // bar == 1
        chord = _AWAY_CHORD if leads_home else _HOME_CHORD
        weights = {}
        for note in room:
            move = note - notes[-1] if notes else 1
            if abs(move) > widest or abs(note - last) > widest * left:
                continue
            weight = _MOVES[move] * exp(-((note - height) ** 2) / 3.5)
            if not notes:
                weight *= 1 if (note - home) % 7 in _HOME_CHORD else 0.01
            elif time % bar == 0:
                weight *= 3 if (note - home) % 7 in chord else 1
            if abs(move) == 2 and not all((each - home) % 7 in chord for each in (note, notes[-1])):
                weight *= 0.4
            if left == 1:
                weight *= (0.08, 2, 0.8)[abs(note - last)]
            # The third bar tends to move as the first did.
            if (echoed := by_time.get(time - 2 * bar)) and move == notes[echoed] - notes[echoed - 1]:
                weight *= 4
            weights[note] = weight
        by_time[time] = index
        notes += rng.choices(list(weights), list(weights.values()))
    return notes


def _along(shape: list[float], share: float) -> float:
    """Not with numpy, which hands the GIL over so often that a waiting frame would never get it."""
    at = share * (len(shape) - 1)
    before = min(int(at), len(shape) - 2)
    return shape[before] + (shape[before + 1] - shape[before]) * (at - before)


def _is_tuneful(notes: tuple[int, ...]) -> bool:
    """It has three different notes, sticks on none, and doesn't rock to and fro between two."""
    fours = zip(notes, notes[1:], notes[2:], notes[3:], strict=False)
    return len(set(notes)) >= 3 and not any((a, b) == (c, d) for a, b, c, d in fours)
