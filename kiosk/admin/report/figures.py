"""Gathers the figures that every form of the report shows. Their names are the JSON's keys."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from msgspec import Struct

from kiosk.admin import statistics_db

VERSION = 1  # of the JSON and the CSV
_STAGES = 10


class Score(Struct, kw_only=True):
    answers: int = 0
    right: int = 0
    seconds: float = 0  # in all

    def add(self, answers: int, right: int, seconds: float) -> None:
        self.answers += answers
        self.right += right
        self.seconds = round(self.seconds + seconds, 2)


class Plays(Struct, kw_only=True):
    begun: int
    finished: int
    seconds: float


class GamePlays(Plays):
    game: str
    detail: str


class DayPlays(Plays):
    day: str


class HourPlays(Plays):
    hour: int


class Abandoned(Struct):
    game: str
    where: str
    outcome: str  # left, idle, fault or unended
    games: int


class Naming(Score):
    clef: str
    direction: str
    expected: str
    given: str


class Week(Score):
    day: str  # its Monday


class Pupil(Score):
    pupil: int
    stages: list[Score]
    mistakes: list[Naming]  # the most frequent first
    races: Score  # the rest counts Note Chase's cards only


class Question(Score):
    game: str
    detail: str
    kind: str
    asked: str
    expected: str
    clef: str


class Undated(Struct):
    games: int
    answers: int
    presses: int


class Figures(Struct):
    version: int
    first_day: date | None
    last_day: date | None
    games_begun: int
    games_finished: int
    games_abandoned: int
    minutes: float
    answers: int
    right: int
    undated: Undated  # in the totals, unless there is a range of days
    games: list[GamePlays]
    days: list[DayPlays]
    hours: list[HourPlays]
    abandoned: list[Abandoned]
    questions: list[Question]  # the hardest first
    presses: dict[str, int]
    intervals: list[Naming]
    weeks: list[Week]  # this and what follows count Note Chase's cards only
    stages: list[Score]
    pupils: list[Pupil]


class _Rows:
    """Queries in which `{days}` stands for the range of days."""

    def __init__(self, db: sqlite3.Connection, first: date | None, last: date | None) -> None:
        self._db = db
        self._days = "trusted AND day BETWEEN :first AND :last" if first or last else "1"
        self._values = {"first": str(first or date.min), "last": str(last or date.max)}

    def __call__(self, query: str) -> Iterable[Any]:
        return self._db.execute(query.format(days=self._days), self._values)

    def one(self, query: str) -> int:
        return int(next(iter(self(query)))[0])

    def plays(self, by: str, where: str = "1") -> Iterable[tuple[list[Any], dict[str, Any]]]:
        for *keys, begun, finished, seconds in self(
            f"SELECT {by}, count(*), total(outcome IN {statistics_db.COMPLETE}), total(seconds)"
            f" FROM games WHERE {{days}} AND {where} GROUP BY {by} ORDER BY {by}"
        ):
            yield keys, {"begun": begun, "finished": int(finished), "seconds": round(seconds, 2)}


def gather(data_dir: Path, first: date | None = None, last: date | None = None) -> Figures:
    """Both ends of the range are included. Raises InputError if the database can't be read."""
    with statistics_db.reading(data_dir / statistics_db.FILE) as db:
        rows = _Rows(db, first, last)
        games = [GamePlays(*keys, **plays) for keys, plays in rows.plays("game, detail")]
        begun, finished = sum(game.begun for game in games), sum(game.finished for game in games)
        questions = _questions(rows)
        intervals, mistakes = _namings(rows)
        weeks, stages, pupils = _progress(rows, mistakes)
        return Figures(
            version=VERSION,
            first_day=first,
            last_day=last,
            games_begun=begun,
            games_finished=finished,
            games_abandoned=begun - finished,
            minutes=round(sum(game.seconds for game in games) / 60, 1),
            answers=sum(question.answers for question in questions),
            right=sum(question.right for question in questions),
            undated=Undated(
                rows.one("SELECT count(*) FROM games WHERE NOT trusted"),
                rows.one("SELECT count(*) FROM answers WHERE NOT trusted"),
                rows.one("SELECT total(count) FROM presses WHERE NOT trusted"),
            ),
            games=games,
            days=[
                DayPlays(*keys, **plays) for keys, plays in rows.plays("day", "trusted") if _monday(keys[0])
            ],
            hours=[
                HourPlays(*keys, **plays)
                for keys, plays in rows.plays("hour", "trusted AND hour BETWEEN 0 AND 23")
            ],
            abandoned=[
                Abandoned(*row)
                for row in rows(
                    "SELECT game, asking, coalesce(outcome, 'unended') AS how, count(*) FROM games"
                    f" WHERE {{days}} AND how NOT IN {statistics_db.COMPLETE}"
                    " GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2, 3"
                )
            ],
            questions=questions,
            presses=dict(rows("SELECT button, sum(count) FROM presses WHERE {days} GROUP BY button")),
            intervals=intervals,
            weeks=weeks,
            stages=stages,
            pupils=pupils,
        )


def _questions(rows: _Rows) -> list[Question]:
    questions = [
        Question(*asked, answers=answers, right=right, seconds=round(seconds, 2))
        for *asked, answers, right, seconds in rows(
            "SELECT game, detail, kind, asked, expected, clef, sum(n), sum(r), total(s) FROM ("
            " SELECT question, count(*) n, sum(correct) r, total(seconds) s FROM answers"
            " WHERE {days} GROUP BY 1"
            ") JOIN questions ON id = question GROUP BY 1, 2, 3, 4, 5, 6"
        )
    ]
    # As if each had five more answers, all right: one slip doesn't make a question the hardest.
    return sorted(questions, key=lambda question: (question.right + 5) / (question.answers + 5))


# A number from before the class was last cleared is another child's.
_PUPIL = "CASE WHEN id > (SELECT coalesce(max(after_answer), 0) FROM classes) THEN pupil END"
_CARDS = (
    "question IN (SELECT id FROM questions WHERE kind = 'interval' AND game IN ('chase', 'practice', ''))"
)


def _namings(rows: _Rows) -> tuple[list[Naming], dict[int, list[Naming]]]:
    """What each interval was called by everyone, and what each pupil called wrongly."""
    everyone: dict[tuple[str, ...], Naming] = {}
    mistakes: dict[int, list[Naming]] = defaultdict(list)
    for *named, pupil, answers, right, seconds in rows(
        "SELECT clef, direction, expected, given, who, sum(n), sum(r), total(s) FROM ("
        f" SELECT question, given, CASE WHEN NOT correct THEN {_PUPIL} END who, count(*) n, sum(correct) r,"
        f" total(seconds) s FROM answers WHERE {{days}} AND {_CARDS} GROUP BY 1, 2, 3"
        ") JOIN questions ON id = question GROUP BY 1, 2, 3, 4, 5"
    ):
        everyone.setdefault(tuple(named), Naming(*named)).add(answers, right, seconds)
        if pupil is not None:
            mistakes[pupil].append(Naming(*named, answers=answers, seconds=round(seconds, 2)))
    return list(everyone.values()), mistakes


def _progress(rows: _Rows, mistakes: dict[int, list[Naming]]) -> tuple[list[Week], list[Score], list[Pupil]]:
    weeks: dict[str, Week] = {}
    games: dict[int, Score] = defaultdict(Score)
    turns: dict[int, list[Score]] = defaultdict(list)
    races: dict[int, Score] = defaultdict(Score)
    for game, pupil, day, is_card, answers, right, seconds in rows(
        f"SELECT game, {_PUPIL} who, CASE WHEN trusted THEN day END, {_CARDS} card,"
        " count(*), sum(correct), total(seconds) FROM answers WHERE {days} AND (card OR who NOT NULL)"
        " GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4"
    ):
        if not is_card:
            races[pupil].add(answers, right, seconds)
            continue
        games[game].add(answers, right, seconds)
        if monday := _monday(day):
            weeks.setdefault(monday, Week(monday)).add(answers, right, seconds)
        if pupil is not None:
            turns[pupil].append(Score(answers=answers, right=right, seconds=seconds))
    pupils = []
    for number in sorted({*turns, *races}):
        slips = sorted(mistakes[number], key=lambda slip: -slip.answers)
        pupils.append(Pupil(number, _stages(turns[number]), slips, races[number]))
        for stage in pupils[-1].stages:
            pupils[-1].add(stage.answers, stage.right, stage.seconds)
    return [weeks[day] for day in sorted(weeks)], _stages(list(games.values())), pupils


def _monday(day: str) -> str | None:
    """None for a day that is missing or garbled: SQLite can't tell when a worn card changes a letter."""
    try:
        parsed = date.fromisoformat(day)
    except (TypeError, ValueError):
        return None
    return str(parsed - timedelta(parsed.weekday()))


def _stages(games: Sequence[Score]) -> list[Score]:
    """Games in the order played, in up to ten equal groups: progress that needs no clock."""
    stages = [Score() for _ in games[:_STAGES]]
    for index, game in enumerate(games):
        stages[index * len(stages) // len(games)].add(game.answers, game.right, game.seconds)
    return stages
