"""The mixer runs for real, on SDL's driver that writes to a file what a card would have been sent."""

import ctypes.util
import itertools
import os
import shutil
import subprocess
import sys
import threading
import time
import wave
import weakref
from functools import partial
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from patience import eventually
from pitch import biggest_step, cents_off

from hardware import alsa
from hardware.speaker import RATE, STOP_SECONDS, MixerSpeaker, RecordingSpeaker

needs_alsa = pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="ALSA is not installed")
holds_the_gil = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's C library")
JACK, HDMI = "plughw:CARD=Headphones", "sysdefault:CARD=vc4hdmi0"
TONE = (20_000 * np.sin(2 * np.pi * 440 * np.arange(3 * RATE) / RATE)).astype(np.int16)
TONE.flags.writeable = False


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.setattr(alsa, "CARDS", tmp_path / "asound")

    def add(number, name, usb="", pcm="pcm0p"):
        folder = alsa.CARDS / f"card{number}"
        (folder / pcm).mkdir(parents=True, exist_ok=True)
        (folder / "id").write_text(name + "\n")
        if usb:
            (folder / "usbbus").write_text(usb + "\n")
        return folder

    return add


@pytest.fixture
def output(tmp_path, monkeypatch, cards):
    pytest.importorskip("pygame.mixer", exc_type=ImportError)  # On Linux it needs the system's GLib.
    path = tmp_path / "card" / "sound.raw"
    path.parent.mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    monkeypatch.delenv("AUDIODEV", raising=False)
    yield path
    pygame.mixer.quit()


def heard(output):
    return np.trim_zeros(np.fromfile(output, np.int16))


def poll_until(speaker, check, clock=itertools.count(0, 10)):  # noqa: B008
    eventually(lambda: speaker.poll(next(clock)) or bool(check()))


def test_it_plays_in_tune_at_its_volume_though_the_mixer_was_open_at_another_rate(output):
    pygame.mixer.init(48_000, -16, 2)
    speaker = MixerSpeaker()
    speaker.volume = 0.5
    speaker.play(TONE, 0)
    eventually(lambda: len(heard(output)) > RATE // 5)
    assert pygame.mixer.get_init() == (RATE, -16, 1)
    speaker.close()
    assert cents_off(heard(output), RATE, 69) < 1
    assert heard(output).max() == pytest.approx(10_000, abs=10)


def test_stopping_fades_out_without_a_click(output):
    speaker = MixerSpeaker()
    speaker.play(TONE, 0)
    eventually(lambda: len(heard(output)) > RATE // 10)
    speaker.stop(0)
    eventually(lambda: not np.fromfile(output, np.int16)[-2000:].any())
    speaker.close()
    assert len(heard(output)) < len(TONE) - RATE // 10
    assert np.abs(heard(output)[-100:]).max() < 1000


@holds_the_gil
def test_a_click_that_ends_while_python_is_busy_does_not_break_up_the_words(output):
    speaker = MixerSpeaker()
    speaker.play(TONE, 0)
    speaker.play(TONE[: RATE // 5], 0, channel=1)
    more = output.stat().st_size + RATE  # half a second
    wait = f"until [ $(stat -c %s {output}) -gt {more} ]; do sleep 0.02; done"
    assert ctypes.PyDLL(None).system(f"timeout 20 sh -c '{wait}'".encode()) == 0
    speaker.close()


@holds_the_gil
def test_stopping_does_not_click_beside_a_thread_that_keeps_the_gil(output, monkeypatch, request):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "12")  # Left alone, this driver runs faster than a card.
    speaker, done, sleep = MixerSpeaker(), threading.Event(), ctypes.PyDLL(None).usleep

    def painter():
        while not done.is_set():
            sleep(60_000)

    request.addfinalizer(partial(sys.setswitchinterval, sys.getswitchinterval()))
    sys.setswitchinterval(0.001)  # as the loop does
    threading.Thread(target=painter, daemon=True).start()
    for _ in range(24):
        speaker.play(TONE, 0)
        time.sleep(0.01)
        speaker.stop(0)
        time.sleep(0.01)
    done.set()
    speaker.close()
    clicks = np.abs(np.diff(heard(output).astype(int))) > 4000
    assert heard(output).any() and clicks.sum() <= 3  # A busy system can still stop a thread at any moment.


def test_a_sound_is_freed_once_it_has_ended_and_not_before(output):
    speaker = MixerSpeaker()
    speaker.play(TONE[: RATE // 5], 0)
    speaker.play(np.tile(TONE, 20), 0, channel=1)
    tracks = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    short, long = map(weakref.ref, filter(None, (track.get_sound() for track in tracks)))
    poll_until(speaker, lambda: short() is None)
    assert long().get_num_channels() == 1
    speaker.close()


def test_a_missing_device_is_reported_once_and_found_later(output, caplog):
    output.parent.rmdir()
    speaker = MixerSpeaker("plughw:CARD=Mine")
    assert speaker.fault.startswith("No sound device opens (plughw:CARD=Mine: ")
    speaker.play(TONE, 0)
    speaker.stop(0)
    polls = itertools.count()
    poll_until(speaker, lambda: next(polls) > 20)
    output.parent.mkdir()
    poll_until(speaker, lambda: speaker.fault is None)
    speaker.play(TONE, 0)
    eventually(lambda: bool(heard(output).any()))
    speaker.close()
    assert len(caplog.messages) == 2
    assert "AUDIODEV" not in os.environ


def test_a_device_that_fails_in_play_is_opened_again(output):
    speaker = MixerSpeaker()
    speaker.handle(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    assert speaker.fault == "The sound device stopped working"
    speaker.play(TONE, 0)
    poll_until(speaker, lambda: speaker.fault is None)
    speaker.close()


def test_it_moves_to_a_usb_speaker_and_back(output, cards):
    cards(0, "Headphones")
    speaker = MixerSpeaker()
    usb = cards(1, "Device", usb="001/004")
    poll_until(speaker, lambda: speaker.device == "plughw:CARD=Device")
    shutil.rmtree(usb)
    poll_until(speaker, lambda: speaker.device == "plughw:CARD=Headphones")
    assert speaker.fault is None
    speaker.close()


def test_cards_are_ranked_by_how_surely_they_were_meant(cards):
    cards(0, "Headphones")
    cards(1, "vc4hdmi0")
    cards(2, "MAX98357A")
    cards(3, "Webcam", usb="001/003", pcm="pcm0c")
    cards(4, "Device", usb="001/004")
    assert [card.device for card in alsa.cards()] == [
        "plughw:CARD=Device",
        "plughw:CARD=MAX98357A",
        "sysdefault:CARD=vc4hdmi0",
        "plughw:CARD=Headphones",
    ]


@needs_alsa
def test_under_alsa_the_mixer_is_left_alone_until_the_device_opens(tmp_path):
    """ALSA's own library, with a configuration that gains a device."""
    (tmp_path / "alsa.conf").write_text("pcm.other { type null }")
    program = """
import os, pathlib, time, pygame
from hardware.speaker import MixerSpeaker
speaker = MixerSpeaker("table")
tries, init = [], pygame.mixer.init
pygame.mixer.init = lambda *args, **more: (tries.append(1), init(*args, **more))
for step in range(2000):
    if step == 20:
        print(bool(speaker.fault), len(tries))
        config = pathlib.Path(os.environ["ALSA_CONFIG_PATH"])
        config.with_name("new").write_text("pcm.table { type null }")
        config.with_name("new").replace(config)
    speaker.poll(100 * step)
    if not speaker.fault:
        break
    time.sleep(0.005)
print(speaker.device, len(tries))
speaker.close()
"""
    alsa_only = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    run = subprocess.run([sys.executable, "-c", program], env=os.environ | alsa_only, capture_output=True)
    assert run.stdout.decode().splitlines() == ["True 0", "table 1"], run.stderr


@needs_alsa
@pytest.mark.parametrize(("driver", "opened"), [("alsa", True), ("dummy", True), ("alsa", False)])
def test_alsa_prints_nothing_once_the_speaker_has_been_opened_with_any_driver(driver, opened):
    program = f"""
import ctypes, errno
from hardware.speaker import MixerSpeaker
{opened} and MixerSpeaker("null").close()
alsa, device = ctypes.CDLL("libasound.so.2"), ctypes.c_void_p()
assert alsa.snd_pcm_open(ctypes.byref(device), b"null", 0, 0) == 0
alsa.snd_pcm_recover(device, -errno.EPIPE, 0)
"""
    environment = os.environ | {"SDL_AUDIODRIVER": driver}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=True)
    assert (b"underrun occurred" in run.stderr) != opened


@pytest.fixture
def pi_4(output, cards, monkeypatch):
    """A jack and an HDMI port under ALSA. Only the devices in `working` open."""
    pi = SimpleNamespace(working={JACK}, refused=set(), opened=[], tried=[], turned_up=[])
    cards(0, "Headphones")
    cards(1, "vc4hdmi0")
    init = pygame.mixer.init

    def open_mixer(*args, **options):
        if (device := os.environ["AUDIODEV"]) not in pi.working - pi.refused:
            raise pygame.error("Unknown error 524")
        with monkeypatch.context() as patch:
            patch.setenv("SDL_AUDIODRIVER", "disk")
            init(*args, **options)
        pi.opened.append(device)

    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setattr(pygame.mixer, "init", open_mixer)
    monkeypatch.setattr(alsa, "library", object)
    monkeypatch.setattr(alsa, "opens", lambda device: pi.tried.append(device) or device in pi.working)
    monkeypatch.setattr(alsa, "turn_up", pi.turned_up.append)
    pi.speaker = MixerSpeaker()
    yield pi
    pi.speaker.close()


def test_sound_moves_to_a_monitor_that_comes_late_and_each_card_is_turned_up(pi_4):
    poll_until(pi_4.speaker, lambda: len(pi_4.tried) > 4)
    pi_4.working.add(HDMI)
    poll_until(pi_4.speaker, lambda: pi_4.turned_up.count(HDMI) == 2)
    assert (pi_4.opened, pi_4.turned_up) == ([JACK, HDMI], [JACK, JACK, HDMI, HDMI])


def test_a_monitor_that_the_mixer_refuses_cuts_the_sound_only_once(pi_4):
    pi_4.refused.add(HDMI)
    pi_4.working.add(HDMI)
    poll_until(pi_4.speaker, lambda: len(pi_4.tried) > 20)
    assert (pi_4.opened, pi_4.speaker.fault) == ([JACK, JACK], None)


def test_hdmi_is_closed_while_the_monitor_sleeps(pi_4):
    speaker = pi_4.speaker
    pi_4.working.add(HDMI)
    poll_until(speaker, lambda: speaker.device == HDMI)
    speaker.rest(True)
    tried, polls = len(pi_4.tried), itertools.count()
    poll_until(speaker, lambda: next(polls) > 10)
    assert (pygame.mixer.get_init(), speaker.fault, len(pi_4.tried)) == (None, None, tried)
    speaker.rest(False)
    assert speaker.device == HDMI


class Controls:
    """The part of ALSA's library that sets a card's controls. Each has a range in hundredths of a dB."""

    def __init__(self, **ranges):
        self.names, self.ranges = [None, *ranges], [None, *ranges.values()]
        self.levels, self.unmuted = {}, set()

    def __getattr__(self, name):
        return lambda *_: 0

    def snd_mixer_attach(self, mixer, card):
        self.card = card
        return 0

    def snd_mixer_selem_has_playback_volume(self, control):
        return 1

    def snd_mixer_first_elem(self, mixer):
        return 1

    def snd_mixer_elem_next(self, control):
        return (control.value + 1) % len(self.names)

    def snd_mixer_selem_get_name(self, control):
        return self.names[control.value].encode()

    def snd_mixer_selem_set_playback_switch_all(self, control, on):
        self.unmuted |= {self.names[control.value]} if on else set()

    def snd_mixer_selem_get_playback_dB_range(self, control, low, high):
        low._obj.value, high._obj.value = self.ranges[control.value]

    def snd_mixer_selem_get_playback_volume_range(self, control, low, high):
        low._obj.value, high._obj.value = 0, 37
        return 0

    def snd_mixer_selem_set_playback_dB_all(self, control, level, rounding):
        self.levels[self.names[control.value]] = f"{level.value} dB"

    def snd_mixer_selem_set_playback_volume_all(self, control, level):
        self.levels[self.names[control.value]] = level.value


@pytest.mark.parametrize(
    ("device", "card"), [("plughw:CARD=Device", b"hw:Device"), ("hw:1,0", b"hw:1"), ("default", b"default")]
)
def test_outputs_are_unmuted_at_full_level_without_gain_and_a_microphone_is_not(monkeypatch, device, card):
    controls = Controls(Speaker=(-3700, 0), Mic=(0, 2300), PCM=(-10239, 400), Headphone=(0, 39))
    monkeypatch.setattr(alsa, "library", lambda: controls)
    alsa.turn_up(device)
    assert controls.levels == {"Speaker": 37, "PCM": "0 dB", "Headphone": 37}
    assert (controls.card, controls.unmuted) == (card, set(controls.levels))


@pytest.mark.parametrize(
    ("names", "turned_up"), [(["Acme 300", "Mic"], {"Acme 300"}), (["Aux", "CD"], set())]
)
def test_a_control_with_an_unusual_name_is_turned_up_if_it_is_the_only_one(monkeypatch, names, turned_up):
    controls = Controls(**dict.fromkeys(names, (-3700, 0)))
    monkeypatch.setattr(alsa, "library", lambda: controls)
    alsa.turn_up("plughw:CARD=Device")
    assert set(controls.levels) == turned_up


def test_the_recording_has_each_sound_at_its_time_and_cut_where_it_was_stopped(tmp_path):
    speaker = RecordingSpeaker(keep=True)
    speaker.play(TONE, 59)
    speaker.stop(61.0003)
    speaker.save(tmp_path / "out.wav", 63)
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getparams()[:4] == (1, 2, RATE, 63 * RATE)
        samples = np.frombuffer(file.readframes(63 * RATE), np.int16)
    assert not samples[: 59 * RATE].any()
    assert np.array_equal(samples[59 * RATE : 61 * RATE], TONE[: 2 * RATE])
    assert not samples[round((61 + STOP_SECONDS) * RATE) :].any()
    assert biggest_step(samples[60 * RATE :]) <= biggest_step(TONE[:RATE])


def test_channels_mix_and_a_new_sound_replaces_its_channels_last():
    speaker = RecordingSpeaker(keep=True)
    speaker.volume = 0.5
    for level, now, channel in [(100, 0, 0), (20, 0, 1), (1000, 0.5, 0)]:
        speaker.play(np.full(RATE, level, np.int16), now, channel)
    assert list(speaker.mix(0, 2)[[RATE // 4, RATE * 3 // 4, RATE * 5 // 4, -1]]) == [60, 510, 500, 0]


def test_a_broken_or_forgetful_recorder_keeps_nothing():
    broken, forgetful = RecordingSpeaker(keep=True), RecordingSpeaker(keep=False)
    broken.broken = True
    for speaker in (broken, forgetful):
        speaker.play(TONE, 0)
        assert not speaker.mix(0, 1).any()
    assert broken.fault and not forgetful.fault


@needs_alsa
def test_opening_the_mixer_after_trying_a_device_never_deadlocks():
    """It can only with a pygame that shares the system's ALSA, as Debian's does."""
    program = """
from hardware import alsa, speaker
print(alsa.opens("plughw:CARD=Missing"))
for _ in range(300):
    speaker.MixerSpeaker("plughw:CARD=Missing").close()
"""
    environment = os.environ | {"SDL_AUDIODRIVER": "alsa"}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, b"False\n")
