"""What the kiosk asks of the machine: the date, shutting down, and the state of its power supply."""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from kiosk.errors import InputError

ROOT = Path("/")
# The unit sets this, and nothing else does: only the installed kiosk may touch the clock or the power.
INSTALLED = "LOOK_LISTEN_INSTALLED"
# Under /run, so it lasts until the next boot.
_CLOCK_SET = "run/look-listen/clock-set"
# A clock whose battery is flat or missing starts in 1970 or 2000.
_EARLIEST_TRUE_TIME = 1_735_689_600  # 2025


def wall_clock() -> tuple[datetime, bool]:
    """The local time, and whether it can be trusted. A Pi with no battery clock wakes in the past."""
    now = datetime.now()
    if now.timestamp() < _EARLIEST_TRUE_TIME:
        return now, False
    return now, sys.platform != "linux" or _marked() or _battery_clock() or _synchronised()


def set_clock(when: datetime) -> None:
    """Set the local time, and the battery clock if there is one. Raises InputError if refused."""
    _require_installed("set the clock")
    if _synchronised():
        raise InputError("The clock is set from the network. If the hour is wrong, change the time zone.")
    # timedated refuses a time while it is to come from the network, even when there is no network.
    automatic = _ask("set the clock", "timedatectl", "show", "--property=NTP", "--value") == "yes"
    if automatic:
        _ask("set the clock", "timedatectl", "set-ntp", "false")
    try:
        _ask("set the clock", "timedatectl", "set-time", f"{when:%Y-%m-%d %H:%M:%S}")
        (ROOT / _CLOCK_SET).touch()
    finally:
        if automatic:
            _ask("turn network time on again", "timedatectl", "set-ntp", "true")


def shut_down() -> None:
    """Raises InputError if refused."""
    _require_installed("shut down")
    _ask("shut down", "systemctl", "poweroff", "--check-inhibitors=no")


def under_voltage() -> bool:
    """Whether a Pi's supply sagged in the last few seconds."""
    return any(
        _read(sensor / "name") == "rpi_volt" and _read(sensor / "in0_lcrit_alarm") == "1"
        for sensor in (ROOT / "sys/class/hwmon").glob("hwmon*")
    )


def _marked() -> bool:
    return os.path.exists(ROOT / _CLOCK_SET)  # noqa: PTH110 - Path.exists raises if the folder is private


def _battery_clock() -> bool:
    """A Pi 5 has a clock even with no battery, and the system writes its own guess into it."""
    for clock in (ROOT / "sys/class/rtc").glob("rtc*"):
        microvolts = _read(clock / "battery_voltage")
        if microvolts.isdigit() and int(microvolts) < 1_500_000:
            continue
        seconds = _read(clock / "since_epoch")
        if seconds.isdigit() and int(seconds) >= _EARLIEST_TRUE_TIME:
            return True
    return False


def _synchronised() -> bool:
    return os.path.exists(ROOT / "run/systemd/timesync/synchronized")  # noqa: PTH110


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="replace").strip()
    except OSError:
        return ""


def _require_installed(action: str) -> None:
    if os.environ.get(INSTALLED) != "1":
        raise InputError(f"Only an installed kiosk can {action}. Use this computer's own settings.")


def _ask(action: str, program: str, *arguments: str) -> str:
    try:
        done = subprocess.run(
            [program, "--no-ask-password", *arguments], capture_output=True, text=True, timeout=20
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"The kiosk can't {action}: {error}") from error
    if done.returncode:
        raise InputError(f"The kiosk can't {action}: {' '.join(done.stderr.split())}")
    return done.stdout.strip()
