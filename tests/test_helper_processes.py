"""The kiosk's helpers must rank below its frames, and leave Ctrl-C to it."""

import json
import os
import subprocess
import sys
from contextlib import closing, suppress
from queue import SimpleQueue

import pytest
from solved import NO_SKIPS

from kiosk.games.chase import solution_cache
from kiosk.games.chase.solution_cache import SolutionCache
from kiosk.music import engraver_worker
from kiosk.music.engraver import Engraver
from kiosk.music.notation import mei
from kiosk.music.phrases import phrases
from kiosk.songs import letters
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


AT_A_STRICT_TERMINAL = """
import fcntl, subprocess, sys, termios
fcntl.ioctl(2, termios.TIOCSCTTY, 0)
subprocess.run(["stty", "tostop"], stdin=2, check=True)
sys.exit(subprocess.run(sys.argv[1:], input=b"nonsense", process_group=0, timeout=60).returncode)
"""


@pytest.mark.parametrize("helper", [[engraver_worker.__file__], ["-m", solution_cache.__name__]])
def test_one_that_fails_says_why_even_at_a_terminal_that_stops_background_writers(helper):
    screen, terminal = os.openpty()
    command = [sys.executable, "-c", AT_A_STRICT_TERMINAL, sys.executable, "-P", *helper]
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal, "wb") as errors:
        assert subprocess.run(command, stderr=errors, start_new_session=True, check=False).returncode == 1
        said = shown.read(4096)
    assert b"Traceback" in said and b"subprocess.py" not in said


def test_the_engraver_ends_quietly_if_the_kiosk_is_killed_while_it_works():
    tune = phrases(letters.song("Song", "4/4 C D E F | G- E-", pytest.fail))[0].tune
    kiosks_end, reply = os.pipe()
    os.close(kiosks_end)
    command = [sys.executable, "-P", engraver_worker.__file__]
    request = json.dumps([mei(tune, "tune"), 0])
    with os.fdopen(reply, "wb") as nobody:
        ended = subprocess.run(
            command, input=request.encode(), stdout=nobody, stderr=subprocess.PIPE, check=False
        )
    assert ended.returncode and ended.stderr == b""
