"""Every setting, with its type, limits and default. assets/settings.toml explains each one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hardware.buttons import Button, Colour
from kiosk.games.race import Age, Mode
from kiosk.music.notes import Level

Game = Literal["chase", "pictures", "melodies"]
Player = Literal["person", "easy", "medium", "best"]
Judge = Literal["kiosk", "neighbour", "own-questions"]
Percent = Annotated[int, Meta(ge=0, le=100)]
Seconds = Annotated[int, Meta(ge=0, le=86_400)]
Pin = Annotated[int, Meta(ge=0, le=27)]
# A raw joystick button's number, or -1 for none.
EncoderButton = Annotated[int, Meta(ge=-1, le=127)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Attract(Section, frozen=True):
    sound: bool = False
    rest_seconds: Seconds = 1800
    opens: str = ""  # "09:00"; empty means always open
    closes: str = ""


class Chase(Section, frozen=True):
    runner: Player = "person"
    chasers: Player = "person"
    rounds: Annotated[int, Meta(ge=0, le=20)] = 0
    mistakes: Literal["retry", "lose-move"] = "retry"
    match: bool = False
    hints: bool = True
    gaps: bool = True
    beat_the_ring: bool = False


class Music(Section, frozen=True):
    level: Level = "staff"
    clef: Literal["treble", "bass", "both"] = "treble"
    names: Literal["none", "letters", "do-re-mi"] = "none"


class Pictures(Section, frozen=True):
    pack: str = ""
    colour_questions: bool = True


class Race(Section, frozen=True):
    players: Annotated[tuple[Age, ...], Meta(min_length=1, max_length=4)] = ("child", "child")
    mode: Mode = "die"
    track: Annotated[int, Meta(ge=1, le=100)] = 30
    judge: Judge = "kiosk"
    challenge: bool = False
    generous: bool = False
    equal_turns: bool = False


class Access(Section, frozen=True):
    scanning: bool = False
    scan_seconds: Annotated[float, Meta(ge=0.5, le=10)] = 2.0
    high_contrast: bool = False
    reduced_motion: bool = False
    look_times: Annotated[float, Meta(ge=1, le=10)] = 1.0


class Classroom(Section, frozen=True):
    session: bool = False  # pupils pick their number before they play
    pupils: Annotated[int, Meta(ge=1, le=64)] = 25
    station_minutes: Annotated[int, Meta(ge=0, le=60)] = 0


class Admin(Section, frozen=True):
    code: Annotated[tuple[Colour, ...], Meta(max_length=8)] = ()
    stick: str = "/media/look-listen"  # where a USB stick is mounted


class Sound(Section, frozen=True):
    volume: Percent = 80
    device: str = ""  # an ALSA name; empty picks one


class Buttons(Section, frozen=True):
    source: Literal["both", "gpio", "usb"] = "both"
    off: tuple[Button, ...] = ()
    red: Pin = 17
    yellow: Pin = 27
    green: Pin = 22
    blue: Pin = 23
    ok: Pin = 24
    again: Pin = 4
    back: Pin = 5
    admin: Pin = 6


class Lamps(Section, frozen=True):
    red: Pin = 12
    yellow: Pin = 13
    green: Pin = 16
    blue: Pin = 26
    ok: Pin = 25


class Ring(Section, frozen=True):
    leds: Annotated[int, Meta(ge=0, le=150)] = 24
    brightness: Percent = 25
    older_leds: bool = False  # send 0xF8 for a one


class Encoder(Section, frozen=True):
    red: EncoderButton = 0
    yellow: EncoderButton = 1
    green: EncoderButton = 2
    blue: EncoderButton = 3
    ok: EncoderButton = 4
    again: EncoderButton = 5
    back: EncoderButton = 6
    admin: EncoderButton = 7


class Settings(Section, frozen=True):
    profile: Literal["classroom", "museum", "library"] = "classroom"
    language: str = "en"
    speech: bool = True
    games: Annotated[tuple[Game, ...], Meta(min_length=1)] = ("chase", "pictures", "melodies")
    idle_seconds: Seconds = 300
    quick_start: bool = False  # how-to-play, opening rolls and the first draw go by themselves
    resume: bool = True  # offer an interrupted game again
    attract: Attract = field(default_factory=Attract)
    chase: Chase = field(default_factory=Chase)
    music: Music = field(default_factory=Music)
    pictures: Pictures = field(default_factory=Pictures)
    race: Race = field(default_factory=Race)
    access: Access = field(default_factory=Access)
    classroom: Classroom = field(default_factory=Classroom)
    admin: Admin = field(default_factory=Admin)
    sound: Sound = field(default_factory=Sound)
    buttons: Buttons = field(default_factory=Buttons)
    lamps: Lamps = field(default_factory=Lamps)
    ring: Ring = field(default_factory=Ring)
    encoder: Encoder = field(default_factory=Encoder)
