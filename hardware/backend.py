"""What the panel needs from a Pi, or from the mock that stands in for one."""

from collections.abc import Collection
from typing import Any, Protocol


class Spi(Protocol):
    """The part of spidev's SpiDev that the ring uses."""

    def writebytes2(self, data: bytes, /) -> None: ...

    def close(self) -> None: ...


class Backend(Protocol):
    # gpiozero's bounce_time, where that means "stable this long" and so can't lose a release.
    glitch_seconds: float | None

    def factory(self, buttons: Collection[int]) -> Any:
        """A gpiozero pin factory that can watch these pins, the same one each time. Raises if none can."""

    def spi(self) -> Spi:
        """Open the ring's data line, or raise."""

    def close(self) -> None: ...
