"""The admin menu's tree."""

from dataclasses import replace

from kiosk.phrase import say
from kiosk.screens.admin import care, code, options
from kiosk.screens.admin.parts import menu, submenu
from kiosk.screens.admin.usb import USB
from kiosk.screens.step import Flow
from kiosk.screens.table import Table

ENTRIES = (
    submenu(
        "play",
        "1f3b2",
        options.LEVEL,
        options.GAMES,
        submenu("class", "1f392", *options.CLASS_OPTIONS, care.CLEAR_CLASS),
        options.PACK,
        options.PROFILE,
        options.TIMERS,
        options.RULES,
    ),
    submenu(
        "kiosk",
        "2699",
        options.VOLUME,
        options.BRIGHTNESS,
        options.LANGUAGE,
        options.ACCESS,
        options.SPEECH,
        care.CLOCK,
        code.CODE,
    ),
    USB,
    replace(
        submenu(
            "care",
            "1f527",
            care.FAULTS,
            care.SELF_TEST,
            care.STATISTICS,
            care.SHUT_DOWN,
            options.BUTTONS_OFF,
            care.CREDITS,
            care.RESET,
        ),
        detail=care.fault_count,
    ),
)


def admin_menu(table: Table) -> Flow[bool]:
    """True if the kiosk must start afresh. A game in play goes on unless its own settings changed."""
    if not (yield from code.admitted(table)):
        return False
    before = table.settings
    yield from menu(table, say("admin"), ENTRIES)
    parts = ("profile", "games", "chase", "music", "pictures", "race", "classroom", "language")
    return any(getattr(before, part) != getattr(table.settings, part) for part in parts)
