import tracemalloc

import pytest

from hardware.buttons import LAMPS

OFF = dict.fromkeys(LAMPS, 0.0)
DARK = [(0, 0, 0)] * 24


def test_lamps_follow_their_levels_and_the_rest_are_off(bench):
    table = bench()
    table.panel.show({"red": 1, "ok": 0.4, "blue": 7, "green": -1, "yellow": 0.001}, [], 0)
    assert table.pins.lamps() == {"red": 1, "ok": 0.4, "blue": 1, "green": 0, "yellow": 0.01}
    table.panel.show({"green": 1}, [], 0)
    assert table.pins.lamps() == OFF | {"green": 1}


@pytest.mark.parametrize(("older", "one"), [(False, "f0"), (True, "f8")])
def test_the_rings_bytes_are_green_red_blue_with_the_high_bit_first(bench, older, one):
    table = bench(leds=1, brightness=1, older_leds=older)
    table.panel.show({}, [(0x80, 0x01, 0xC0)], 0)
    green, red, blue = "c0" * 7 + one, one + "c0" * 7, one * 2 + "c0" * 6
    assert table.pins.sent == bytes(240) + bytes.fromhex(green + red + blue) + bytes(240)
    assert table.pins.ring() == [(0x80, 0x01, 0xC0)]


def test_the_longest_ring_fits_one_write(bench):
    table = bench(leds=150)
    table.panel.show({}, [(255, 255, 255)] * 200, 0)
    assert table.pins.ring() == [(64, 64, 64)] * 150
    assert len(table.pins.sent) <= 4096


def test_the_cap_dims_but_never_darkens_a_lit_led(bench):
    table = bench(leds=4)
    table.panel.show({}, [(255, 128, 0), (0, 1, 0), (999, -5, 0)], 0)
    assert table.pins.ring() == [(64, 32, 0), (0, 1, 0), (64, 0, 0), (0, 0, 0)]
    table.panel.brightness = 0.001
    assert [max(led) for led in table.pins.ring()] == [1, 1, 1, 0]
    table.panel.brightness = 0
    assert table.pins.ring() == DARK[:4]


def test_what_has_not_changed_is_not_written(bench):
    table = bench()
    table.panel.show({"red": 1}, [(200, 0, 0)], 0)
    table.pins.broken |= {"lamps", "ring"}  # any write would now be a fault
    table.panel.show({"red": 1}, [(200, 0, 0)], 0)
    table.panel.show({"red": 0.999}, [(201, 0, 0)], 0)
    assert table.panel.faults == {}


@pytest.mark.parametrize("part", ["lamps", "ring"])
@pytest.mark.parametrize("from_start", [True, False])
def test_a_broken_part_is_reported_once_retried_and_catches_up(bench, caplog, part, from_start):
    table = bench(before=lambda pins: pins.broken.add(part) if from_start else None)
    table.pins.broken.add(part)
    table.panel.show(dict.fromkeys(LAMPS, 1), [(0, 255, 0)] * 24, 0)
    table.contact("red", 0.1, 60)
    assert table.pressed() == ["red"]
    assert table.panel.faults == {part: "Input/output error"}

    table.pins.broken.clear()
    table.wait(3)
    assert (table.panel.faults, table.panel.due()) == ({}, None)
    assert (table.pins.lamps(), table.pins.ring()) == (dict.fromkeys(LAMPS, 1), [(0, 64, 0)] * 24)
    assert caplog.messages == [f"{part}: Input/output error", f"{part}: working again"]


def test_no_ring_is_no_fault(bench):
    table = bench(leds=0, before=lambda pins: pins.broken.add("ring"))
    table.panel.show({}, [(9, 9, 9)], 0)
    assert (table.panel.faults, table.pins.ring()) == ({}, [])


def test_a_lamp_on_a_buttons_pin_costs_only_that_lamp(bench):
    table = bench(lamps={"red": 17, "ok": 25})
    table.panel.show({"red": 1, "ok": 1}, [], 0)
    table.contact("red", 0.1, 10)
    assert table.panel.faults["lamps"].startswith("red (GPIO 17): pin GPIO17 is already in use")
    assert (table.pins.lamps()["ok"], table.pressed()) == (1, ["red"])


def test_closing_darkens_everything_for_good(bench):
    table = bench()
    with table.panel as panel:
        panel.show(dict.fromkeys(LAMPS, 1), [(255, 255, 255)] * 24, 0)
    panel.show({"red": 1}, [(255, 0, 0)], 0)
    table.wait(10)
    assert (table.pins.lamps(), table.pins.ring()) == (OFF, DARK)


def test_the_mock_keeps_no_history(bench):
    table = bench()
    tracemalloc.start()
    try:
        for step in range(1000):
            table.panel.show({"red": step % 2}, [(step % 256, 0, 0)], table.now)
            table.contact("red", 0.1, 0.1)
            table.presses.clear()
        assert tracemalloc.get_traced_memory()[0] < 50_000
    finally:
        tracemalloc.stop()
