"""Where Melody Race's cards come from."""

import logging
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from kiosk.base.errors import InputError
from kiosk.base.jobs import Lane
from kiosk.flow.cards import CardSource, RaceCard
from kiosk.flow.play import Play
from kiosk.games.race.dealers import Dealer
from kiosk.language.faults import Fault
from kiosk.language.phrase import Text, say
from kiosk.music.clues import Rhythm
from kiosk.music.score import Score
from kiosk.music.staff import note_names
from kiosk.music.tunes import Tunes
from kiosk.settings.choices import Level, NameStyle
from kiosk.settings.schema import MusicSettings, Settings
from kiosk.songs import stored
from kiosk.songs.library import OWN_CHOICES, built_in, chosen

log = logging.getLogger(__name__)

_DEMO_TUNES = 4


class MelodyDealer(Dealer):
    """A songbook that is missing, or has no phrase for the level, gives way to the built-in tunes."""

    def __init__(self, play: Play, data_dir: Path) -> None:
        super().__init__(play, data_dir)
        self._dealing: dict[tuple[Level, MusicSettings], CardSource] = {}
        self._book: tuple[str, object] = "", None  # its name, and the stamp of its file
        self._problems: dict[tuple[Level, MusicSettings], Text] = {}
        self._checking: Future[CardSource] | None = None
        self._demo_cards: list[tuple[object, RaceCard]] = []  # each with what it was dealt for

    @staticmethod
    def source(settings: Settings, data_dir: Path, rng: Random, level: Level) -> CardSource:
        return _tunes(settings.music, data_dir, rng, level)[0]

    def detail(self, level: Level) -> str:
        return level

    def deal(self, level: Level, gentle: bool) -> RaceCard:
        card = with_names(
            self._source(level).deal(gentle), self.play.settings.music.names, self.play.visit.language
        )
        # Laying the card out needs its engraving, and its answers share the engraver's one start.
        for art in (card.face, *(answer.art for question in card.questions for answer in question.answers)):
            if isinstance(art, Score | Rhythm):
                art.engrave()
        return card

    def for_demo(self, demo: Play) -> Dealer:
        return _DemoDealer(demo, self._data_dir, self._demo_cards)

    def fault(self) -> Fault | None:
        """What is known so far. Asking starts a check, so that the next answer is up to date."""
        self.check()
        music = self.play.settings.music
        causes = [cause for (_, settings), cause in list(self._problems.items()) if settings == music]
        return Fault("songs", cause=causes[0]) if causes else None

    def check(self) -> None:
        music = self.play.settings.music
        if music.tunes not in OWN_CHOICES and (not self._checking or self._checking.done()):
            self._checking = self.play.runner.submit(Lane.CARDS, partial(self._source, music.level))

    def _source(self, level: Level) -> CardSource:
        """The command line can replace a songbook at any time, so each use looks at the disk again."""
        music, rng = self.play.settings.music, self.play.chance.stream("cards")
        book, key = (music.tunes, _stamp(music.tunes, self._data_dir)), (level, music)
        if book != self._book:
            self._book, self._dealing, self._problems = book, {}, {}
        if key not in self._dealing:
            try:
                source, problem = _tunes(music, self._data_dir, rng, level)
            except InputError as error:
                log.warning("%s", error)
                source, problem = _built_in(music, rng, level), error.text
            self._dealing[key] = source
            if problem:
                self._problems[key] = problem
        return self._dealing[key]


class _DemoDealer(MelodyDealer):
    """Shows a few tunes in turn. A new one for every demo would start the engraver all day long."""

    def __init__(self, play: Play, data_dir: Path, kept: list[tuple[object, RaceCard]]) -> None:
        super().__init__(play, data_dir)
        self._kept = kept

    def deal(self, level: Level, gentle: bool) -> RaceCard:
        music = self.play.settings.music
        terms = level, gentle, music, self.play.visit.language, _stamp(music.tunes, self._data_dir)
        kept = self._kept
        kept[:] = [each for each in kept if each[0] == terms]
        kept.append(kept.pop(0) if len(kept) == _DEMO_TUNES else (terms, super().deal(level, gentle)))
        return kept[-1][1]


def with_names(card: RaceCard, style: NameStyle, language: str) -> RaceCard:
    assert isinstance(card.face, Score)
    names = note_names((pitch.note for pitch in card.face.tune.pitches), style, language)
    return replace(card, face=replace(card.face, names=names))


def _tunes(music: MusicSettings, data_dir: Path, rng: Random, level: Level) -> tuple[CardSource, Text]:
    """Also returns what the teacher should know, if anything. Raises InputError as `chosen` does."""
    if music.tunes == "mixed":
        return _built_in(music, rng, level), ""
    tunes = Tunes(rng, level, music.clef, music.names, chosen(data_dir, music.tunes))
    if music.tunes in OWN_CHOICES or tunes.has_songs():
        return tunes, ""
    problem = say(
        "problem-book-unsuited-steps" if level == "first-steps" else "problem-book-unsuited",
        name=music.tunes,
        level=level,
    )
    log.warning("%s", Fault("songs", cause=problem))
    return _built_in(music, rng, level), problem


def _built_in(music: MusicSettings, rng: Random, level: Level) -> CardSource:
    return Tunes(rng, level, music.clef, music.names, built_in(), composed=0.5)


def _stamp(name: str, data_dir: Path) -> object:
    """Differs after any change to the songbook."""
    try:
        stat = stored.find(name, data_dir).stat()
    except (InputError, OSError):
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size
