"""A voice, as a program of its own: `worker.py espeak LIBRARY DATA` or `worker.py piper MODEL`.

The voices are GPL and can crash or hang, so the kiosk never loads them. It runs this file by its path,
and nothing here imports from the kiosk. Each line of input is a JSON `[voice, text]`. Each reply is a
HEADER, then 16-bit samples, or an error's words if the rate is 0.
"""

import ctypes
import json
import os
import signal
import struct
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedWriter

HEADER = struct.Struct("<II")  # the rate, and how many bytes follow

# espeak-ng's words a minute, pitch and gap between words, by their numbers in speak_lib.h. Of those
# tried, these were the best understood by a speech recogniser.
ESPEAK_TUNING = {1: 150, 3: 62, 7: 2}
PIPER_PACE = 1.1  # a little slower than the voice's own, for children

# A pack's longest question fits. One in a script that the voice spells out would go on for minutes.
LONGEST_SECONDS = 60
# Piper makes a sentence in one go, and its memory grows with the length. This is about five seconds.
_MOST_PHONEMES = 80

Speak = Callable[[str, str], tuple[int, bytes]]

# From espeak-ng's speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT, _CHARACTER, _UTF8 = 2, 0x8000, 1, 1
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


def is_full(rate: int, samples: bytes | bytearray) -> bool:
    return len(samples) >= 2 * rate * LONGEST_SECONDS


class _Wanted(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("languages", ctypes.c_char_p), ("rest", ctypes.c_char * 32))


class Espeak:
    def __init__(self, library: str, data: str) -> None:
        self._library = ctypes.CDLL(library)
        if data:
            os.chdir(data)  # espeak-ng cuts a long path short
        self._rate: int = self._library.espeak_Initialize(
            _SYNCHRONOUS, 1000, b"." if data else None, _DONT_EXIT
        )
        if self._rate <= 0:
            raise OSError("its data is missing")
        self._samples = bytearray()
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)

    def __call__(self, voice: str, text: str) -> tuple[int, bytes]:
        library = self._library
        wanted = _Wanted(None, voice.encode())
        if library.espeak_SetVoiceByName(voice.encode()) and library.espeak_SetVoiceByProperties(
            ctypes.byref(wanted)
        ):
            raise LookupError(f"it has no voice called {voice}")
        for parameter, value in ESPEAK_TUNING.items():
            library.espeak_SetParameter(parameter, value, 0)
        # Its breath noise is seeded from the time: by its own generator since 1.52, by C's before.
        if hasattr(library, "espeak_ng_SetRandSeed"):
            library.espeak_ng_SetRandSeed(ctypes.c_long(1))
        elif os.name == "posix":
            ctypes.CDLL(None).srand(1)
        self._samples.clear()
        data = text.encode() + b"\0"
        # Without the flags for SSML and phonemes, brackets of any kind are only text.
        library.espeak_Synth(data, ctypes.c_size_t(len(data)), 0, _CHARACTER, 0, _UTF8, None, None)
        return self._rate, bytes(self._samples)

    def _collect(self, samples: int | None, count: int, events: object) -> int:
        if samples and count > 0:
            self._samples += ctypes.string_at(samples, 2 * count)
        return is_full(self._rate, self._samples)  # 1 stops it


class Piper:
    def __init__(self, model: str) -> None:
        # Piper's onnxruntime would otherwise keep an id for this computer, and report to its maker.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import piper

        self._voice = piper.PiperVoice.load(model)
        sentences = self._voice.phonemize
        self._voice.phonemize = lambda text: [part for whole in sentences(text) for part in _breaths(whole)]
        # Without its noise, the same text always sounds the same.
        self._config = piper.SynthesisConfig(length_scale=PIPER_PACE, noise_scale=0.0, noise_w_scale=0.0)

    def __call__(self, voice: str, text: str) -> tuple[int, bytes]:
        text = text.replace("[", "(").replace("]", ")")  # it reads [[...]] as phonemes
        rate = self._voice.config.sample_rate
        pause, samples = bytes(2 * (rate // 5)), b""
        for part in self._voice.synthesize(text, self._config):
            samples += (pause if samples else b"") + part.audio_int16_bytes
            if is_full(rate, samples):
                break
        return rate, samples


def _breaths(phonemes: list[str]) -> Iterator[list[str]]:
    """A sentence in parts that are short enough, which end at a comma if they can, or else between words."""
    while len(phonemes) > _MOST_PHONEMES:
        ends = range(_MOST_PHONEMES // 3, _MOST_PHONEMES + 1)
        end = max(ends, key=lambda at: (phonemes[at - 1] in ",;:", phonemes[at - 1] == " ", at))
        yield phonemes[:end]
        phonemes = phonemes[end:]
    yield phonemes


def _send(out: BufferedWriter, rate: int, body: bytes) -> None:
    out.write(HEADER.pack(rate, len(body)) + body)
    out.flush()


def _complain(out: BufferedWriter, error: Exception) -> None:
    _send(out, 0, (str(error) or type(error).__name__).encode(errors="replace"))


def _answer(speak: Speak, line: bytes, out: BufferedWriter) -> None:
    try:
        rate, samples = speak(*json.loads(line))
    except Exception as error:
        _complain(out, error)
    else:
        _send(out, rate, samples)


def _answer_afresh(speak: Speak, line: bytes, out: BufferedWriter) -> None:
    """Answer from a copy of this process, for espeak-ng carries state from one phrase into the next."""
    child = os.fork()
    if child == 0:
        try:
            _answer(speak, line, out)
        finally:
            os._exit(0)
    if os.waitpid(child, 0)[1]:
        sys.exit(1)  # it crashed, perhaps in the middle of its reply


def _follow(parent: int) -> None:
    """End with the kiosk, even if that was killed while a phrase hangs here."""
    while os.getppid() == parent:
        time.sleep(0.5)
    with suppress(OSError):
        os.killpg(os.getpid(), signal.SIGKILL)  # the group that this process leads


def main(engine: str, *arguments: str) -> None:
    with suppress(AttributeError, OSError):
        os.setpriority(os.PRIO_PROCESS, 0, 10)  # Below the kiosk, so that speech never delays a frame.
    # Keep the pipe for replies, and send whatever the libraries print elsewhere.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()
    try:
        speak: Speak = Piper(*arguments) if engine == "piper" else Espeak(*arguments)
    except Exception as error:
        _complain(out, error)
        return
    _send(out, 1, b"")  # ready
    answer = _answer_afresh if engine == "espeak" and hasattr(os, "fork") else _answer
    for line in sys.stdin.buffer:
        answer(speak, line, out)


if __name__ == "__main__":
    main(*sys.argv[1:])
