"""What the speaker plays during real games."""

import math
import weakref

import numpy as np
import pytest
from pitch import pitch

from kiosk.base import memory
from kiosk.music.decks.teachers.teacher import BEAT
from kiosk.music.notes import Note
from kiosk.sound import tones


def heard_notes(p, seconds, beat):
    """Lets time pass; measures each note from its samples, and checks that it lit up as it sounded."""
    starts, pictures, end = [], [], p.t + seconds
    while p.t < end:
        note = p.wait(0.05).kiosk.narrator.soundtrack.note
        if note is not None and (not starts or starts[-1][1] != note):
            starts.append((p.t, note))
            pictures.append(p.pixels())
    assert len(set(pictures)) == len(pictures)
    rate = p.sim.speaker.rate
    return [
        69 + 12 * math.log2(pitch(p.sim.speaker.mix(t + 0.05, t + beat - 0.2), rate) / 440) for t, _ in starts
    ]


@pytest.mark.parametrize("clef", ["treble", "bass"])
def test_a_cards_notes_are_played_in_tune_however_the_buttons_are_mashed(at_kiosk, clef):
    p = at_kiosk("chase", f"music.clef={clef}", "speech=true", record=True).settle()
    p.send("press ok").send("press red")
    p.watch = lambda: p.asks or (p.sim.pins.up if round(p.t * 10) % 2 else p.sim.pins.down)("blue")
    heard = heard_notes(p, 2, BEAT)
    assert heard == pytest.approx([Note.named(name).midi for name in p.game["card"]["notes"]], abs=0.03)
    p.watch = lambda: None
    assert heard_notes(p.wait(0.2).settle().send("down again"), 2, BEAT) == pytest.approx(heard, abs=0.03)


def test_each_answer_lights_up_as_it_is_spoken_and_an_answer_cuts_the_speech_short(at_kiosk):
    p = at_kiosk("pictures", "speech=true", record=True).play_until("question")
    brightest, pictures = [], set()
    for _ in range(150):
        levels = p.wait(0.1).sim.pins.lamps()
        full = [lamp for lamp, level in levels.items() if level == 1]
        if len(full) == 1 and full[0] not in brightest:
            brightest += full
            pictures.add(p.pixels())
    assert brightest == list(p.choices) and len(pictures) == len(brightest)
    assert not p.sim.speaker.mix(p.t - 1, p.t).any()
    p.press("again").wait(0.5)
    assert p.sim.speaker.mix(p.t - 0.4, p.t).any()
    assert p.send(f"press {p.right_button()}").kiosk.narrator.speaking_of is None


def test_a_whole_game_never_clips(at_kiosk):
    p = at_kiosk("chase", "speech=true", "sound.volume=100", "chase.rounds=2", record=True).play_until(
        right=False
    )
    assert 3000 < np.abs(p.sim.speaker.mix(0, p.t).astype(int)).max() < 32767


@pytest.mark.parametrize("button", ["red", "blue", "again", "back"])
def test_any_press_is_answered_at_once_in_light_sound_and_picture(at_kiosk, button):
    p = at_kiosk("chase", record=True).play_until("name-card").wait(2)
    light, picture = (p.sim.pins.lamps(), p.ring), p.pixels()
    p.send(f"down {button}").wait(0.02)
    assert (p.sim.pins.lamps(), p.ring) != light and p.pixels() != picture
    assert p.sim.speaker.mix(p.t - 0.02, p.t).any()


def test_a_visits_sounds_are_freed_once_when_the_attract_screen_returns(at_kiosk, monkeypatch):
    made, trims, tune = [], [], tones.tune

    def watched(*given):
        made.append(weakref.ref(samples := tune(*given)))
        return samples

    monkeypatch.setattr(tones, "tune", watched)
    monkeypatch.setattr(memory, "trim", lambda: trims.append(sum(each() is not None for each in made)))
    p = at_kiosk("melodies").play_until("question")
    assert any(each() is not None for each in made) and not trims
    for _ in range(20):
        p.wait(50)
    assert (p.screen, trims) == ("attract", [0])
