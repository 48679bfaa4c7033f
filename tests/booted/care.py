"""Monitoring, the mixer, Melody Race, a hang and the clock, on a fresh install. They run in order."""

import json

import admin
import race
from machine import YEAR
from pixels import WHOLE
from waiting import expect, until

_SCRAPE = r"(exec 3<>/dev/tcp/127.0.0.1/9100 && printf 'GET /metrics HTTP/1.0\r\n\r\n' >&3 && cat <&3)"


def monitored(visitor):
    """The node exporter serves the kiosk's metrics, and `status` finds it running"""
    machine = visitor.machine
    machine.switch_on()
    visitor.wait_for_attract()
    until("the metrics", lambda: machine.shell(f"{_SCRAPE} | grep '^look_listen_up 1' || true"))
    state = json.loads(machine.shell("look-listen status"))["state"]
    expect(state == "attract", f"status says {state}.")
    # It would slow the rest.
    machine.shell("systemctl stop prometheus-node-exporter")


def mixer_first(visitor):
    """The mixer's thread runs ahead of all others"""
    threads = "/proc/$(systemctl show -P MainPID look-listen)/task/*/stat"
    niceness = visitor.machine.shell(f"grep -h SDLAudio {threads} | cut -d' ' -f19")
    expect(niceness == "-20", f"Its niceness is {niceness}.")


def melody_won(visitor):
    """Melody Race is played to a winner"""
    visitor.panel.press("ok")
    race.start(visitor, friend_asks=True, game="green")
    race.win_with_a_friend(visitor)


def hang(visitor):
    """A hung kiosk is restarted"""
    visitor.machine.shell("systemctl kill --signal=STOP look-listen")
    # Nothing is pressed, so only a new start can take the winner off the screen.
    visitor.wait_for_attract()


def clock(visitor):
    """The clock is set back a year in the admin menu, and stays so"""
    visitor.wait_for_attract()
    admin.open_menu(visitor)
    visitor.panel.press("yellow")
    visitor.answer("Sound, light, language", "ok")
    visitor.answer("Speech", "yellow", WHOLE)
    visitor.answer(f"Year: {YEAR}", "red")
    for part in (f"Year: {YEAR - 1}", "Month", "Day", "Hour", "Minute"):
        visitor.answer(part, "ok")
    admin.close_menu(visitor, "Sound, light, language")
    year = visitor.machine.shell("systemctl start systemd-timesyncd && date +%Y")
    expect(year == str(YEAR - 1), f"The year is {year}.")


CHECKS = (monitored, mixer_first, melody_won, hang, clock)
