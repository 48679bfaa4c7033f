"""Finds the voices that are installed, and keeps each one's process."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from hardware.faults import plain
from kiosk.sound import worker

SYSTEM_ESPEAK = "libespeak-ng.so.1"
ADDED = "added"  # in the voices' folder, for those from a stick

# Seconds to start, and for a phrase of a hundred letters. They allow for a Pi 3.
ESPEAK_LIMITS = (10.0, 3.0)
PIPER_LIMITS = (60.0, 20.0)
# A voice that failed is left alone for this long, and twice as long each time, up to the second figure.
REST_SECONDS = (10.0, 3600.0)


class VoiceError(Exception):
    """A voice can't say this phrase, or anything for now."""


class Voice:
    """A process that is started when it is first needed. Only `close` may come from a second thread."""

    def __init__(self, name: str, edition: str, command: list[str], limits: tuple[float, float]) -> None:
        self.name = name
        # The cache's key: it holds all that changes how a text sounds.
        self.edition = f"{edition} {worker.ESPEAK_TUNING} {worker.PIPER_PACE}"
        self._command = command
        self._limits = limits
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False
        self._failure = ""
        self._rest = self._rests_until = 0.0

    def speak(self, voice: str, text: str) -> tuple[int, bytes]:
        """The rate and the 16-bit samples."""
        if time.monotonic() < self._rests_until:
            raise VoiceError(self._failure)
        try:
            if self._process is None or self._process.poll() is not None:
                self._start()
            request = json.dumps([voice, text]).encode() + b"\n"
            rate, body = self._exchange(request, self._limits[1] * max(1, len(text) / 100))
        except OSError as error:
            self.stop()
            self._rest = min(max(2 * self._rest, REST_SECONDS[0]), REST_SECONDS[1])
            self._failure, self._rests_until = plain(error), time.monotonic() + self._rest
            raise VoiceError(self._failure) from error
        if not rate:
            raise VoiceError(body.decode(errors="replace"))
        self._rest = 0.0
        return rate, body

    def stop(self) -> None:
        """End the process, to free its memory. The next phrase starts another."""
        with self._lock:
            process, self._process = self._process, None
        if process is not None:
            _kill(process)
            with suppress(OSError), process:  # closes its pipes and waits for it
                pass

    def close(self) -> None:
        self._closed = True
        self.stop()

    def _start(self) -> None:
        self.stop()
        with self._lock:
            if self._closed:
                raise OSError("it was closed")
            self._process = subprocess.Popen(
                [sys.executable, *self._command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )
        ready, words = self._exchange(b"", self._limits[0])
        if not ready:
            raise OSError(words.decode(errors="replace"))

    def _exchange(self, request: bytes, seconds: float) -> tuple[int, bytes]:
        process = self._process
        if process is None or process.stdin is None or process.stdout is None:
            raise OSError("it was closed")
        deadline = time.monotonic() + seconds
        timer = threading.Timer(seconds, _kill, [process])
        timer.daemon = True
        timer.start()
        try:
            with suppress(BrokenPipeError, ValueError):  # it ended, or `close` shut the pipes
                process.stdin.write(request)
                process.stdin.flush()
                header = process.stdout.read(worker.HEADER.size)
                if len(header) == worker.HEADER.size:
                    rate, size = worker.HEADER.unpack(header)
                    if len(body := process.stdout.read(size)) == size:
                        return rate, body
        finally:
            timer.cancel()
        raise OSError("it took too long" if time.monotonic() >= deadline else "it stopped without a word")


def _kill(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        with suppress(OSError):
            if os.name == "posix":
                os.killpg(process.pid, signal.SIGKILL)  # and the fork that is saying a phrase
            else:
                process.kill()


def espeak_voices() -> list[Voice]:
    """The system's espeak-ng, then the one that came with our packages."""
    places = [(SYSTEM_ESPEAK, "")]
    with suppress(ImportError, RuntimeError):
        import espeakng_loader

        places.append((espeakng_loader.get_library_path(), espeakng_loader.get_data_path()))
    return [
        Voice("espeak-ng", library, ["-I", "-S", worker.__file__, "espeak", library, data], ESPEAK_LIMITS)
        for library, data in places
    ]


def piper_model(folder: Path, language: str) -> Path | None:
    """The first model in `folder` that is named for the language, as en_US-ljspeech-medium.onnx is."""
    start = language.replace("-", "_").lower()
    with suppress(OSError):
        for model in (*sorted(folder.glob(f"{ADDED}/*.onnx")), *sorted(folder.glob("*.onnx"))):
            if model.name.lower().startswith((f"{start}_", f"{start}-")):
                return model if find_spec("piper") else None
    return None


def piper_voice(model: Path) -> Voice:
    return Voice("Piper", model.name, ["-P", worker.__file__, "piper", str(model)], PIPER_LIMITS)
