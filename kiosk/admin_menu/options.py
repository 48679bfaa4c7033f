"""Menu entries that change a setting."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from hardware.buttons import VISITORS_BUTTONS
from kiosk.admin_menu.hours import HOURS
from kiosk.admin_menu.parts import Admin, Entry, number, pick, submenu
from kiosk.base.paths import languages
from kiosk.base.registry import GAMES
from kiosk.display import icons
from kiosk.display.lacking import package_needed
from kiosk.flow.game import game_class
from kiosk.flow.step import Choice, Flow
from kiosk.language.phrase import Text, say
from kiosk.language.words import language_name
from kiosk.music.decks import DECKS
from kiosk.music.levels import LEVELS, home_clef
from kiosk.packs import stored
from kiosk.settings.schema import MOST_PUPILS, Settings
from kiosk.visit.menus import on_off


def _value(admin: Admin, key: str) -> Any:
    return attrgetter(key)(admin.settings)


def _name(key: str) -> str:
    return key.split(".")[-1].replace("_", "-")


def switch(key: str, emoji: str) -> Entry:
    def flip(admin: Admin) -> Flow[None]:
        admin.storage.change(key, not _value(admin, key))
        yield from ()

    return Entry(_name(key), emoji, flip, lambda admin: on_off(_value(admin, key)))


def option(
    key: str,
    emoji: str,
    values: Sequence[Any] | Callable[[Admin], Sequence[Any]],
    label: Callable[[Any], Text] = lambda value: say(f"admin-value-{value}"),
    then: Callable[[Admin], None] = lambda admin: None,
) -> Entry:
    def choose(admin: Admin) -> Flow[None]:
        current = _value(admin, key)
        offered = {str(value): value for value in (values(admin) if callable(values) else values)}
        choices = [Choice(name, label(value), ticked=value == current) for name, value in offered.items()]
        if (name := (yield from pick(say(f"admin-{_name(key)}"), choices))) is not None:
            admin.storage.change(key, offered[name])
            then(admin)

    return Entry(_name(key), emoji, choose, lambda admin: label(_value(admin, key)))


def amount(key: str, emoji: str, values: range, unit: str = "") -> Entry:
    """It changes as it is stepped, so that a volume can be heard and a brightness seen."""

    def step(admin: Admin) -> Flow[None]:
        title, change = say(f"admin-{_name(key)}"), partial(admin.storage.change, key)
        yield from number(title, f"{{}}{unit}", _value(admin, key), values, change)

    return Entry(_name(key), emoji, step, lambda admin: f"{_value(admin, key)}{unit}")


def several(key: str, emoji: str, choices: Sequence[Choice], *, at_least: int) -> Entry:
    def tick(admin: Admin) -> Flow[None]:
        name = None
        while True:
            current = _value(admin, key)
            shown = [Choice(c.value, c.label, c.art, ticked=c.value in current) for c in choices]
            if (name := (yield from pick(say(f"admin-{_name(key)}"), shown, name))) is None:
                return
            kept = [choice.value for choice in shown if choice.ticked != (choice.value == name)]
            if len(kept) >= at_least:
                admin.storage.change(key, kept)

    return Entry(_name(key), emoji, tick, lambda admin: str(len(_value(admin, key))))


def _duration(seconds: float) -> Text:
    if not seconds:
        return say("admin-never")
    if seconds % 60:
        return say("admin-seconds", number=f"{seconds:g}")
    return say("admin-minutes", count=int(seconds // 60))


def _propose_clef(admin: Admin) -> None:
    if clef := home_clef(admin.settings.music.level):
        admin.storage.change("music.clef", clef)


def _switch_language(admin: Admin) -> None:
    admin.visit.language = admin.own_language


def _offer_languages(admin: Admin) -> Flow[None]:
    """The kiosk's own stays ticked."""
    code = None
    while True:
        offered = admin.settings.languages_offered
        choices = [Choice(each, _language_label(each), ticked=each in offered) for each in _languages()]
        if (code := (yield from pick(say("admin-languages"), choices, code))) is None:
            return
        if code != admin.settings.language:
            kept = [each for each in offered if each != code]
            admin.storage.change("languages", kept if code in offered else [*kept, code])


def _language_label(code: str) -> Text:
    package = package_needed(code)
    return say("font-needed", language=code, package=package) if package else language_name(code)


def _languages() -> list[str]:
    """Those offered by default come first."""
    return list(dict.fromkeys((*Settings().languages, *languages())))


LEVEL = option("music.level", "1f3bc", LEVELS, then=_propose_clef)
DECK = option("music.deck", "1f0cf", list(DECKS), lambda deck: say(f"deck-{deck}"))
PROFILE = option("profile", "1f3eb", ("classroom", "museum", "library"))
GAMES_OFFERED = several(
    "games",
    "1f3b2",
    [Choice(name, game_class(name).title, game_class(name).icon) for name in GAMES],
    at_least=1,
)
PACK = option(
    "pictures.pack",
    "1f5bc",
    lambda admin: ["", *stored.installed(admin.storage.folder)],
    lambda name: name or say("admin-built-in"),
)
RULES = submenu(
    "rules",
    "1f4d6",
    option("music.clef", "1f3b5", ("treble", "bass", "both")),
    option("music.names", "1f524", ("none", "letters", "do-re-mi")),
    option("chase.mistakes", "1f504", ("retry", "lose-move")),
    option("chase.rounds", "23f3", (0, 5, 11, 15), lambda rounds: say("rounds", rounds=rounds)),
    switch("chase.hints", "1f4a1"),
    switch("chase.gaps", "26a0"),
    option("race.track", "1f3c1", (15, 30, 45), lambda spaces: say("spaces", spaces=spaces)),
    switch("race.equal_turns", "2696"),
    switch("race.together", "1f91d"),
)
LOOK_TIMES = option(
    "access.look_times", "1f440", (1.0, 1.5, 2.0, 3.0, 5.0, 10.0), lambda times: f"× {times:g}"
)
TIMERS = submenu(
    "timers",
    "23f1",
    option("idle_seconds", "1f44b", (45, 120, 300, 0), _duration),
    LOOK_TIMES,
    option("attract.rest_seconds", "1f634", (300, 1800, 3600, 0), _duration),
    HOURS,
)
CLASS_OPTIONS = (
    option(
        "classroom.highest_level",
        "1f6a7",
        ("", *(level for level in LEVELS if level != "listening")),
        lambda level: say(f"admin-value-{level}") if level else say("admin-no-ceiling"),
    ),
    switch("classroom.session", "1f522"),
    amount("classroom.pupils", "1f9d2", range(1, MOST_PUPILS + 1)),
    option("classroom.station_minutes", "23f1", (0, 5, 10, 15), lambda minutes: _duration(minutes * 60)),
)
VOLUME = amount("sound.volume", "1f50a", range(0, 101, 5), " %")
BRIGHTNESS = amount("ring.brightness", "1f506", range(0, 101, 5), " %")
LANGUAGE = option("language", "1f30d", lambda _: _languages(), _language_label, _switch_language)
LANGUAGES = Entry(
    "languages", "1f5e3", _offer_languages, lambda admin: str(len(admin.settings.languages_offered))
)
ROTATE = option("display.rotate", "1f503", (0, 90, 180, 270), lambda degrees: f"{degrees}°")
SPEECH = switch("speech", "1f4ac")
ACCESS = submenu(
    "access",
    "267f",
    switch("access.scanning", "1f518"),
    option("access.scan_seconds", "1f422", (1.0, 2.0, 3.0, 5.0), _duration),
    switch("access.high_contrast", "1f313"),
    switch("access.reduced_motion", "1f40c"),
    switch("pictures.colour_questions", "1f3a8"),
    LOOK_TIMES,
)
BUTTONS_OFF = several(
    "buttons.off",
    "1f6ab",
    [Choice(button, say(f"colour-{button}"), icons.Badge(button)) for button in VISITORS_BUTTONS],
    at_least=0,
)
