"""What is plugged in where."""

from collections.abc import Mapping
from dataclasses import dataclass

from hardware.buttons import Button, Lamp


@dataclass(frozen=True)
class Wiring:
    """Pins are BCM numbers. A button joins its pin to ground; a lamp is lit while its pin is high."""

    buttons: Mapping[Button, int]  # empty when a USB encoder stands in
    lamps: Mapping[Lamp, int]
    leds: int  # on the ring; 0 for no ring
    brightness: float  # the ring's cap, from 0 to 1
    older_leds: bool
