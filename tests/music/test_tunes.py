"""Every answer is worked out again here from the card's published facts and its English words alone."""

import gc
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest
from guesser import score

from kiosk.base.paths import languages
from kiosk.language.words import load, word
from kiosk.music import levels
from kiosk.music.asks import Kind
from kiosk.music.composer import compose
from kiosk.music.phrases import placements
from kiosk.music.questions import question as worded
from kiosk.music.quiz import BATCH, Quiz, quizzes
from kiosk.music.tunes import Tunes, suitable
from kiosk.songs import letters
from kiosk.songs.library import built_in

SYLLABLES = {"ki": 0.25, "ti": 0.5, "tim": 0.75, "ta": 1, "tam": 1.5, "ta-a": 2, "ta-a-a": 3, "ta-a-a-a": 4}


def deal(count, level="staff", clef="treble", gentle=False, composed=0.5, songs=None):
    tunes = Tunes(Random(7), level, clef, "none", songs or built_in(), composed)
    return [tunes.deal(gentle) for _ in range(count)]


@pytest.fixture(scope="module")
def all_sorts():
    settings = product(levels.LEVELS, ("treble", "bass"), (False, True))
    return {setting: deal(16 if setting[2] else 32, *setting) for setting in settings}


@pytest.fixture(scope="module")
def cards(all_sorts):
    return [card for cards in all_sorts.values() for card in cards]


def degree(name):
    return "CDEFGAB".index(name[0]) + 7 * int(name[-1])


def midi(name):
    return 12 * (int(name[-1]) + 1) + "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")


def is_true(facts, question, label):
    names, beats, starts = facts["notes"], facts["beats"], facts["starts"]
    degrees, text = list(map(degree, names)), word(question.text, "en")
    moves = [after - before for before, after in pairwise(degrees)]
    spelled = [name[:-1].replace("#", "\xa0sharp").replace("b", "\xa0flat") for name in names]
    bar = float(4 * Fraction(facts["metre"]))
    bars = [[at for at, start in enumerate(starts) if start // bar == number] for number in range(4)]

    def way(move, up="up", down="down"):
        return up if move > 0 else down if move < 0 else "same note"

    match question.kind:
        case "first-move" | "last-move":
            return label == way(moves[0 if question.kind == "first-move" else -1])
        case "ending":
            return label == way(sum(moves), "higher", "lower")
        case "highest" | "lowest":
            peak = (max if question.kind == "highest" else min)(degrees)
            thirds = {
                min(2, int(3 * at / (len(names) - 1) - 1e-9)) for at, d in enumerate(degrees) if d == peak
            }
            return thirds == {("beginning", "middle", "end").index(label)}
        case "note-count":
            return label == str(len(names))
        case "interval":
            [at] = [
                at for words, at in {"second and": 1, "third and": 2, "last two": -1}.items() if words in text
            ]
            return label == ("repeat", "step", "skip")[abs(moves[at])]
        case "line-or-space":
            # E4 and G2, the bottom lines, both have even degrees.
            return label == ("space" if degrees[0 if "first" in text else -1] % 2 else "line")
        case "last-note":
            return label == spelled[-1]
        case "last-length":
            return int(label.split()[0]) == beats[-1]
        case "fragment":
            return label.split(", ") in [spelled[at : at + 3] for at in range(len(names))]
        case "bar":
            return label.split(", ") in [[spelled[at] for at in notes] for notes in bars]
        case "rhythm" | "first-rhythm":
            lengths = [SYLLABLES[syllable] for syllable in label.split(", ") if syllable != "sh"]
            heard = [[beats[at] for at in notes] for notes in bars]
            return lengths in (heard if question.kind == "rhythm" else heard[:1])


def test_exactly_one_answer_is_true(cards):
    for card in cards:
        assert [question.number for question in card.questions] == [1, 2, 3, 4, 5, 6]
        assert len({question.kind for question in card.questions}) == 6
        for question in card.questions:
            labels = [word(answer.label, "en") for answer in question.answers]
            true = [at for at, label in enumerate(labels) if is_true(card.facts, question, label)]
            assert len(labels) > 1 and true == [question.right], (card.facts, question.kind, labels)
    assert {question.kind for card in cards for question in card.questions} == set(get_args(Kind))


def test_nearly_every_card_asks_about_rhythm(cards):
    asked = [{"rhythm", "first-rhythm", "last-length"} & {q.kind for q in card.questions} for card in cards]
    assert sum(map(bool, asked)) > 0.9 * len(cards)


def test_tunes_keep_to_the_level_and_clef(all_sorts):
    for (level, clef, gentle), cards in all_sorts.items():
        allowed = levels.notes(level, clef)
        assert {bool(card.song) for card in cards} == {True, False}
        for card in cards:
            names = card.facts["notes"]
            assert card.facts["clef"] == clef
            assert set(map(degree, names)) <= {note.degree for note in allowed}
            assert all(allowed[0].midi <= midi(name) <= allowed[-1].midi for name in names)
            assert level != "first-steps" or all(abs(degree(a) - degree(b)) < 2 for a, b in pairwise(names))
            assert 4 <= len(names) <= (8 if gentle else 16)


def test_what_is_played_is_what_the_facts_say(cards):
    for card in cards:
        played = [(p, beats) for p, beats in zip(card.tune.pitches, card.tune.lengths, strict=True) if p]
        assert played == list(zip(map(midi, card.facts["notes"]), card.facts["beats"], strict=True))
        assert 1 < sum(card.tune.lengths) / (4 * Fraction(card.facts["metre"])) <= 4.5


def test_a_songs_card_is_its_song_in_another_key_and_plays_on_into_it(cards):
    def shape(notes):
        return "".join(f"{b - a}:{float(beats):.3f}," for (a, beats), (b, _) in pairwise(notes))

    songs = {song.title: [(n.pitch.midi, n.beats) for n in song.notes if n.pitch] for song in built_in()}
    for card in (card for card in cards if card.song):
        encore = [(p, beats) for p, beats in zip(card.encore.pitches, card.encore.lengths, strict=True) if p]
        assert card.facts["song"] == card.song
        assert "," + shape(encore) in "," + shape(songs[card.song] * 2)
        assert card.encore.pitches[: len(card.tune.pitches)] == card.tune.pitches
        assert card.tune.seconds + 2 < card.encore.seconds <= card.tune.seconds + 20.01


@pytest.mark.parametrize("level", levels.LEVELS)
def test_composed_tunes_fill_their_bars_vary_and_mostly_come_home(level):
    rng = Random(3)
    tunes = [compose(rng, level, "treble", rng.randint(-1, 1)) for _ in range(200)]
    home = sum(str(tune.key).split()[0] == str(tune.pitches[-1])[:-1] for tune in tunes)
    assert 150 < home < 200
    assert {tune.starts[-1] / tune.bar for tune in tunes} == {2, 3, 4}
    assert sum(len({event.ticks for event in tune.events}) > 1 for tune in tunes) > 180
    assert len(set(tunes)) > 190 and len({tune.metre for tune in tunes}) >= 3
    if level == "first-steps":
        assert not any(pitch.alter for tune in tunes for pitch in tune.pitches)
        assert {event.ticks / 12 for tune in tunes for event in tune.events} <= {0.5, 1, 2, 3, 4}


def test_a_beginners_composed_tunes_seldom_have_a_key_signature():
    assert sum(card.face.tune.key.sharps != 0 for card in deal(32, "first-steps", composed=1)) < 8


def test_the_same_seed_deals_the_same_cards():
    assert deal(12) == deal(12)


def batches(rng, level, sung):
    """Every card of many batches, which is far quicker than dealing a few from each."""
    pool = [
        placements(p.tune, level, "treble") for song in built_in() for p in suitable(song, level, "treble")
    ]
    for _ in range(70):
        if sung:
            tunes = [rng.choice(keys) for keys in rng.sample(pool, BATCH)]
        else:
            tunes = [compose(rng, level, "treble", 0) for _ in range(BATCH)]
        for quiz in filter(None, quizzes(tunes, rng)):
            questions = [
                worded(n, c.ask, c.truths[quiz], c.choices, "none", level) for n, c in quiz.circles.items()
            ]
            yield SimpleNamespace(face=None, facts={}, questions=questions)


@pytest.mark.parametrize(("level", "sung"), [("first-steps", True), ("staff", True), ("first-steps", False)])
def test_guessing_does_not_pay(level, sung):
    cards = list(batches(Random(1), level, sung))
    scores = score(cards[:1200], cards[1200:])
    assert len(scores) >= 12
    assert {kind: row for kind, row in scores.items() if row[0] > row[1] + 0.05 and row[2] > 100} == {}


@pytest.mark.parametrize("level", ["first-steps", "staff"])
def test_every_choice_on_offer_is_the_right_one_for_exactly_one_card_of_the_batch(level):
    rng, dealt = Random(2), 0
    for gentle in (False, True) * 3:
        tunes = [compose(rng, level, "bass", 0, gentle=gentle) for _ in range(BATCH)]
        whole = set(filter(None, quizzes(tunes, rng, gentle=gentle)))
        dealt += len(whole)
        assert all(len(quiz.circles) == 6 for quiz in whole)
        for number, circle in (each for quiz in whole for each in quiz.circles.items()):
            assert set(circle.truths) == {quiz for quiz in whole if quiz.circles[number] is circle}
    assert dealt > 3 * BATCH


def test_the_music_is_predictable_so_that_fairness_is_the_quizs_doing(cards):
    """Most tunes end by going down, but "down" is right no more often than its share of the choices."""
    ends = Counter(degree(card.facts["notes"][-1]) < degree(card.facts["notes"][-2]) for card in cards)
    asked = [q for card in cards for q in card.questions if q.kind == "last-move"]
    offered = [q for q in asked if "down" in [answer.value for answer in q.answers]]
    right, fair = sum(q.solution.value == "down" for q in offered), sum(1 / len(q.answers) for q in offered)
    assert ends[True] > len(cards) / 2 and abs(right - fair) < 3 * (fair * 0.6) ** 0.5


def test_songs_come_round_evenly_and_gentle_cards_have_fewer_choices(all_sorts):
    titles = [card.song for card in deal(80, composed=0)]
    assert len(set(titles)) > 36 and not any(a == b for a, b in pairwise(titles))

    def choices(gentle):
        counts = [len(q.answers) for card in all_sorts["staff", "treble", gentle] for q in card.questions]
        return sum(counts) / len(counts)

    assert choices(True) < choices(False) - 0.3


def test_a_songbook_of_one_short_song_deals_only_that_song():
    song = letters.song("Hot Cross Buns", "E D C- | E D C-", pytest.fail)
    cards = deal(10, "five-up", composed=0, songs=[song])
    assert {card.song for card in cards} == {"Hot Cross Buns"}
    assert len({card.questions for card in cards}) > 5


def test_no_two_questions_are_about_the_same_move(cards):
    for card in cards:
        moves = [q.notes for q in card.questions if q.kind in ("first-move", "last-move", "interval")]
        assert len(set(moves)) == len(moves)


@pytest.mark.parametrize("language", languages())
def test_every_question_has_its_own_words_in_each_language(cards, language):
    for question in (question for card in cards[::4] for question in card.questions):
        labels = {word(answer.label, language) for answer in question.answers}
        assert len(labels) == len({answer.art for answer in question.answers}) == len(question.answers)
        assert len({answer.value for answer in question.answers}) == len(question.answers)
        for phrase in (question.text, question.spoken or question.text):
            assert load(language).has_message(phrase.key)
            assert word(phrase, language)[-1] in "?.？。؟" and "\n" not in word(phrase, language)


def test_answers_name_notes_as_the_teacher_or_else_the_language_does():
    def names_in(style, language):
        tunes = Tunes(Random(1), "first-steps", "treble", style)
        asked = [q for _ in range(8) for q in tunes.deal().questions if q.kind in ("bar", "fragment")]
        return {name for q in asked for a in q.answers for name in word(a.label, language).split(", ")}

    assert names_in("none", "en") == names_in("letters", "es") == set("CDEFG")
    assert names_in("none", "es") == names_in("do-re-mi", "en") == {"do", "re", "mi", "fa", "sol"}


def test_dealing_leaves_nothing_for_the_collector():
    gc.collect()
    gc.disable()
    try:
        Tunes(Random(1), "staff", "treble").deal()
        assert not [each for each in gc.get_objects() if isinstance(each, Quiz)]
    finally:
        gc.enable()
