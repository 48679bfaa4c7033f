"""The kiosk's helpers must rank below its frames, and leave Ctrl-C to it."""

import os
import subprocess
from contextlib import closing, suppress
from queue import SimpleQueue

import pytest
from solved import NO_SKIPS

from kiosk.games.chase.solution_cache import SolutionCache
from kiosk.music.engraver import Engraver
from kiosk.sound.voices import VoiceError, espeak_voices


@pytest.fixture
def started(monkeypatch):
    """Each helper's process, session and group. It is then killed."""
    seen, popen = SimpleQueue(), subprocess.Popen

    def watched(*args, **kwargs):
        child = popen(*args, **kwargs)
        seen.put((child.pid, os.getsid(child.pid), os.getpgid(child.pid)))
        child.kill()
        return child

    monkeypatch.setattr(subprocess, "Popen", watched)
    return seen


@pytest.mark.parametrize("helper", ["solver", "engraver", "voice"])
def test_it_has_its_own_group_in_the_kiosks_session(helper, started, tmp_path, threads):
    starts = {
        "solver": lambda: solutions.get(NO_SKIPS),
        "engraver": lambda: Engraver().engrave(""),
        "voice": lambda: espeak_voices()[0].speak("en", "Hello"),
    }
    with closing(SolutionCache(tmp_path, threads)) as solutions:
        with suppress(RuntimeError, VoiceError):
            starts[helper]()
        process, session, group = started.get(timeout=60)
    assert (session, group) == (os.getsid(0), process)
