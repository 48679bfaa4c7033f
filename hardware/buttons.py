"""The names of the panel's buttons."""

from typing import Literal

Colour = Literal["red", "yellow", "green", "blue"]
Lamp = Literal["red", "yellow", "green", "blue", "ok"]
Button = Literal["red", "yellow", "green", "blue", "ok", "again", "back", "admin"]

# In reading order of the 2×2: red and yellow above green and blue.
COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")
LAMPS: tuple[Lamp, ...] = (*COLOURS, "ok")
VISITORS_BUTTONS: tuple[Button, ...] = (*LAMPS, "again", "back")
BUTTONS: tuple[Button, ...] = (*VISITORS_BUTTONS, "admin")
