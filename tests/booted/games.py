"""Play and the menu, on a fresh install. Each check goes on from where the last one left the machine."""

import admin
import chase
import hearing
import pi_os
import pixels
import race
import stick
import table
from pixels import LEFT, PICTURE, RIGHT, TITLE, WHOLE
from waiting import expect, until

_GAMES = ("Picture Race", "Note Chase", "Melody Race")


def power_on(visitor):
    """Switched on, it shows the attract screen, which plays by itself"""
    visitor.machine.switch_on()
    visitor.wait_for_attract()
    first = {}

    def played():
        # The cast dances all the time, but beside a game it keeps to the right.
        picture = visitor.look()
        game = next((game for game in _GAMES if visitor.reads(game, TITLE)), None)
        return game and pixels.difference(first.setdefault(game, picture), picture, LEFT) > 0.05

    until("the demonstration to move", played)
    visitor.keep("demonstration")


def notes(visitor):
    """In Note Chase, the notes on each card are the notes in the recording"""
    visitor.panel.press("ok")
    chase.start(visitor)
    chase.name_and_move(visitor, chase.draw_and_listen(visitor))


def speaker(visitor):
    """With the speaker pulled, play goes on; plugged in again, it plays"""
    machine = visitor.machine
    machine.pull("speaker")
    shown, _ = chase.draw(visitor)
    chase.name_and_move(visitor, shown)
    machine.plug_speaker()
    since = hearing.length(machine.recording)

    def sounds():
        visitor.panel.press("again")
        return hearing.samples(machine.recording, since).any()

    until("a sound from the speaker", sounds)


def power_cut(visitor):
    """After a power cut in mid-game, the game is offered again as it stood"""
    before = visitor.wait_for("Draw a card", RIGHT, "ok")
    chase.draw_and_listen(visitor)
    visitor.machine.cut_power()
    visitor.machine.switch_on()
    after = visitor.carry_on()
    same = pixels.difference(before, after, table.board(before)) < 0.001
    expect(same and table.coins(before) == table.coins(after), "The coins are not where they were.")


def chase_won(visitor):
    """Note Chase is played to a winner"""
    for _ in ("penny", "dimes"):
        chase.name_and_move(visitor, chase.draw_and_listen(visitor))
    visitor.wait_for_winner("red yellow blue")
    visitor.panel.press("blue")


def race_won(visitor):
    """Picture Race is played to a winner, on a built-in scene"""
    card = race.start(visitor, friend_asks=True)
    expect(card.crop(PICTURE).getcolors(500) is None, "The card has too few colours for a scene.")
    race.win_with_a_friend(visitor)
    visitor.panel.press("blue")
    visitor.wait_for("Pick a game")


def usb_stick(visitor):
    """A pack is imported from a stick, and the report saved on it is whole once the stick is pulled"""
    image = admin.plug_stick(visitor)
    admin.pick_for_stick(visitor, "red")
    visitor.answer(f"Picture Race now plays … {stick.PACK}", "back", WHOLE, "ok")
    saved = admin.save_and_pull(visitor, "yellow", image)
    totals = stick.report_totals(saved)
    played = {"games_finished": "2", "answers": "9", "right": "9"}  # four cards, and five questions
    expect(played.items() <= totals.items(), f"The report should have {played}, but has {totals}.")
    expect(b"</html>" in (saved / "report-1.html").read_bytes(), "The report's page is cut short.")


def login(visitor):
    """The admin menu gives a login, doctor draws on the screen, and leaving brings the kiosk back"""
    machine = visitor.machine
    visitor.wait_for_attract()
    admin.open_menu(visitor)
    visitor.panel.press("blue")
    visitor.answer("Self-test", "ok", WHOLE)
    visitor.answer("Log in", "blue", WHOLE)
    visitor.answer("Log in with a keyboard", "green", lamps="green blue")
    until("the console", lambda: pixels.share(visitor.look(), "black", WHOLE) > 0.9)
    for prompt, line in (("login", pi_os.USER), ("password", pi_os.PASSWORD), ("warranty", "")):
        until(f"“{prompt}”", lambda prompt=prompt: visitor.look() and visitor.reads(prompt, WHOLE))
        machine.type(line)
    visitor.keep("logged in")
    findings = machine.shell("look-listen doctor || true")
    expect("read it back" in findings, f"doctor did not prove the screen:\n{findings}")
    faults = [line.split()[1] for line in findings.splitlines() if line.startswith("FAULT")]
    expect(faults == ["SPI"], f"This machine lacks only SPI, but doctor finds faults in {faults}.")
    machine.type("exit")
    visitor.wait_for_attract()


def pack_won(visitor):
    """Picture Race is played to a winner, on the pack from the stick"""
    visitor.wait_for_attract()
    visitor.panel.press("ok")
    race.expect_pack_picture(race.start(visitor))
    race.win_with_the_pack(visitor)


CHECKS = (power_on, notes, speaker, power_cut, chase_won, race_won, usb_stick, login, pack_won)
