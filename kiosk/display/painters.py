"""`paint`, with every painter registered. A module that adds a kind of art gets a line here."""

from kiosk.display import lesson, photo, scene, staff, symbols  # noqa: F401
from kiosk.display.paint import paint

__all__ = ["paint"]
