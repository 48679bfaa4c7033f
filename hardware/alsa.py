"""Linux's sound cards: which there are, which is likeliest to be the speaker, and whether it opens."""

import ctypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CARDS = Path("/proc/asound")

_PLAYBACK, _NONBLOCK = 0, 1


@dataclass(frozen=True)
class Card:
    name: str
    usb: str  # its place on the bus, new each time it is plugged in; empty if it isn't USB

    @property
    def hdmi(self) -> bool:
        return "hdmi" in self.name.lower()

    @property
    def device(self) -> str:
        """By name, since numbers move. A Pi's HDMI takes plain samples only through its default."""
        return f"{'sysdefault' if self.hdmi else 'plughw'}:CARD={self.name}"


def cards() -> list[Card]:
    """Those that can play, by how surely someone meant it: USB, an added board, HDMI, the jack.

    HDMI comes before the jack because it opens only if the monitor has sound; the jack always does.
    """
    found = []
    for folder in sorted(CARDS.glob("card[0-9]*")):
        try:
            if any(folder.glob("pcm*p")):
                bus = folder / "usbbus"
                name = (folder / "id").read_text(errors="replace").strip()
                found.append(Card(name, bus.read_text().strip() if bus.exists() else ""))
        except OSError:
            continue  # unplugged as we looked
    return sorted(found, key=lambda card: (not card.usb, card.name == "Headphones", card.hdmi))


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libasound.so.2")
    # ALSA prints each failure unless it has a handler, and would fill the journal while we retry. Any
    # harmless C function will do. A Python one deadlocks: SDL's thread calls it while we hold the GIL.
    library.snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    return library


def opens(device: str) -> bool:
    """Try a device. Unlike pygame's mixer, this lets other threads run meanwhile."""
    try:
        library = _library()
    except OSError:
        return False
    handle = ctypes.c_void_p()
    if library.snd_pcm_open(ctypes.byref(handle), device.encode(), _PLAYBACK, _NONBLOCK) < 0:
        return False
    library.snd_pcm_close(handle)
    return True
