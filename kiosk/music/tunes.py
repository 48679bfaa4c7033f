"""Melody Race's cards: a phrase of a song, or a composed tune, and six questions about it."""

from collections import deque
from collections.abc import Sequence
from itertools import islice, zip_longest
from random import Random
from typing import NamedTuple

from kiosk.flow.cards import RaceCard
from kiosk.music import levels
from kiosk.music.asks import Ask, Truth
from kiosk.music.composer import GENTLE_NOTES, compose
from kiosk.music.notes import Clef
from kiosk.music.phrases import SongPhrase, most_sharps, phrases, placements
from kiosk.music.playing import played, played_on
from kiosk.music.questions import question
from kiosk.music.quiz import BATCH, Quiz, quizzes
from kiosk.music.score import Score
from kiosk.music.song import Song
from kiosk.music.tune import QUARTER, Tune
from kiosk.settings.choices import ClefSetting, Level, NameStyle

_FROM_A_BATCH = 8  # cards; with many more, a player would meet one circle twice, and know what is left
_RECENT, _PASSES = 10, 6  # cards that are not dealt again, and how many draws may be passed over for that
_FEWEST_RIVALS = 14  # A smaller songbook's phrases borrow their wrong answers from composed tunes.
_TRIES = 20  # batches with no card, after which a composed tune stands in for a song


class _Entry(NamedTuple):
    tune: Tune
    phrase: SongPhrase | None = None


class _Card(NamedTuple):
    """It waits to be dealt. Its `Quiz` would keep the whole batch in memory, through its circles."""

    entry: _Entry
    asked: list[tuple[int, Ask, Truth, list[Truth]]]  # each question's number, answer and choices


def suitable(song: Song, level: Level, clef: Clef) -> list[SongPhrase]:
    return [phrase for phrase in phrases(song) if placements(phrase.tune, level, clef)]


class Tunes:
    def __init__(
        self,
        rng: Random,
        level: Level,
        clef: ClefSetting,
        names: NameStyle = "none",
        songs: Sequence[Song] = (),
        composed: float = 0,
    ) -> None:
        """`composed` is the share of cards that are. All of them are, if no song has a phrase for the level.

        `names` is how answers name notes; "none" leaves that to the language.
        """
        self._rng, self._level, self._names, self._composed = rng, level, names, composed
        self._clefs, self._songs = levels.clefs(clef), songs
        self._phrases: dict[tuple[int, Clef], list[SongPhrase]] = {}  # by the song's index, when first needed
        self._ready: dict[tuple[Clef, int, bool, bool], list[_Card]] = {}
        self._recent: deque[SongPhrase] = deque(maxlen=_RECENT)

    def has_songs(self) -> bool:
        return any(self._of(index, clef) for index in range(len(self._songs)) for clef in self._clefs)

    def deal(self, gentle: bool = False) -> RaceCard:
        clef, sung = self._rng.choice(self._clefs), self._rng.random() >= self._composed
        for _ in range(_PASSES):
            (tune, phrase), asked = self._draw(clef, sung, gentle)
            if not (phrase and self._was_just_dealt(phrase)):
                break
        if phrase:
            self._recent.append(phrase)
        questions = (question(*each, self._names, self._level) for each in asked)
        return RaceCard(
            face=Score(tune),
            questions=tuple(questions),
            facts=_facts(tune, phrase),
            tune=played(tune),
            encore=played_on(tune, phrase) if phrase else played(tune),
            song=phrase.song.title if phrase else "",
        )

    def _was_just_dealt(self, phrase: SongPhrase) -> bool:
        """Of a large songbook, the song; of a small one, this very phrase."""
        if len(self._songs) > 3 * _RECENT:
            return any(phrase.song is other.song for other in self._recent)
        return any(phrase is other for other in list(self._recent)[-len(self._songs) :])

    def _draw(self, clef: Clef, sung: bool, gentle: bool) -> _Card:
        # A beginner is spared a signature, unless the tune finds no room without one.
        most = 0 if self._level == "first-steps" else most_sharps(self._level)
        sharps = self._rng.randint(-most, most)
        ready, tries = self._ready.setdefault((clef, sharps, sung, gentle), []), 0
        while not ready:
            ready += self._batch(clef, sharps, sung and tries < _TRIES, gentle)
            tries += 1
        return ready.pop()

    def _batch(self, clef: Clef, sharps: int, sung: bool, gentle: bool) -> list[_Card]:
        """Its tunes share a signature where they can, since only then may their bars be offered together."""
        rng = self._rng
        found = self._sung(clef, gentle) if sung else []
        entries = [_Entry(self._placed(phrase, clef, sharps), phrase) for phrase in found]
        wanted = len(entries) or BATCH
        while len(entries) < max(wanted, _FEWEST_RIVALS):
            entries.append(_Entry(compose(rng, self._level, clef, sharps, gentle=gentle)))
        asked = quizzes([entry.tune for entry in entries], rng, gentle=gentle)
        whole = [_card(entry, quiz) for entry, quiz in zip(entries[:wanted], asked, strict=False) if quiz]
        for quiz in filter(None, asked):
            quiz.circles.clear()  # Or batches would pile up for hours, until the collector's next full round.
        # Any other rule for picking them would favour some answers.
        return rng.sample(whole, min(_FROM_A_BATCH, -(-len(whole) // 4)))

    def _sung(self, clef: Clef, gentle: bool) -> list[SongPhrase]:
        """A phrase from each of many songs, and more from each if they are few."""
        rng = self._rng
        order = rng.sample(range(len(self._songs)), len(self._songs))
        books = list(islice(filter(None, (self._of(index, clef) for index in order)), BATCH))
        rounds = zip_longest(*(rng.sample(book, len(book)) for book in books))
        found = [phrase for each_round in rounds for phrase in each_round if phrase]
        short = [phrase for phrase in found if len(phrase.tune.pitches) <= GENTLE_NOTES]
        return (short if gentle and short else found)[:BATCH]

    def _of(self, index: int, clef: Clef) -> list[SongPhrase]:
        if (index, clef) not in self._phrases:
            self._phrases[index, clef] = suitable(self._songs[index], self._level, clef)
        return self._phrases[index, clef]

    def _placed(self, phrase: SongPhrase, clef: Clef, sharps: int) -> Tune:
        tunes = placements(phrase.tune, self._level, clef)
        return self._rng.choice([tune for tune in tunes if tune.key.sharps == sharps] or tunes)


def _card(entry: _Entry, quiz: Quiz) -> _Card:
    circles = sorted(quiz.circles.items())
    return _Card(entry, [(number, each.ask, each.truths[quiz], each.choices) for number, each in circles])


def _facts(tune: Tune, phrase: SongPhrase | None) -> dict[str, object]:
    def in_beats(ticks: int) -> float:
        return ticks / QUARTER if ticks % QUARTER else ticks // QUARTER

    return {
        "clef": tune.clef,
        "notes": [str(pitch) for pitch in tune.pitches],
        "beats": [in_beats(tune.events[at].ticks) for at in tune.sounded],
        "starts": [in_beats(tune.starts[at] - tune.pickup) for at in tune.sounded],
        "key": str(tune.key),
        "metre": "{}/{}".format(*tune.metre),
        "song": phrase.song.title if phrase else None,
    }
