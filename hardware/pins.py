"""Buttons and lamps as gpiozero devices. Each pin opens alone, so one that is taken costs only itself."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

from gpiozero import DigitalInputDevice, PWMOutputDevice

from hardware.backend import Backend
from hardware.buttons import Button, Lamp
from hardware.faults import plain
from hardware.wiring import Wiring

Name = TypeVar("Name", bound=str)


class Pins(Generic[Name]):
    """Devices of one kind. Nothing here raises: what fails is closed, and named in `fault`."""

    def __init__(self, pins: Mapping[Name, int], wiring: Wiring, backend: Backend) -> None:
        self._pins = pins
        self._buttons = wiring.buttons.values()
        self._backend = backend
        self._devices: dict[Name, Any] = {}
        self.errors: dict[Name, str] = {}

    @property
    def fault(self) -> str | None:
        if not self.errors:
            return None
        causes = set(self.errors.values())
        if len(causes) == 1 and len(self.errors) == len(self._pins) > 1:
            return causes.pop()
        return "; ".join(
            f"{name} (GPIO {pin}): {self.errors[name]}"
            for name, pin in self._pins.items()
            if name in self.errors
        )

    def open(self) -> None:
        """Open those that aren't open."""
        missing = [name for name in self._pins if name not in self._devices]
        if not missing:
            return
        try:
            factory = self._backend.factory(self._buttons)
        except Exception as error:
            self.errors = dict.fromkeys(missing, plain(error))
            return
        for name in missing:
            try:
                self._open(name, factory)
                self.errors.pop(name, None)
            except Exception as error:
                self._fail(name, error)

    def close(self) -> None:
        for name in list(self._devices):
            self._drop(name)

    def _open(self, name: Name, factory: Any) -> None:
        raise NotImplementedError

    def _fail(self, name: Name, error: Exception) -> None:
        self.errors[name] = plain(error)
        self._drop(name)

    def _drop(self, name: Name) -> None:
        if name in self._devices:
            with suppress(Exception):
                self._devices.pop(name).close()


class ButtonPins(Pins[Button]):
    """Wire each button from its pin to ground. `edge` is called on the pin library's own thread."""

    def __init__(
        self,
        wiring: Wiring,
        backend: Backend,
        edge: Callable[[Button, bool], None],
        found_down: Callable[[Button], None],
    ) -> None:
        super().__init__(wiring.buttons, wiring, backend)
        self._edge = edge
        self._found_down = found_down

    def is_down(self, button: Button) -> bool:
        try:
            return button in self._devices and bool(self._devices[button].value)
        except Exception as error:
            self._fail(button, error)
            return False

    def _open(self, name: Button, factory: Any) -> None:
        device = self._devices[name] = DigitalInputDevice(
            self._pins[name], pull_up=True, bounce_time=self._backend.glitch_seconds, pin_factory=factory
        )
        device.when_activated = lambda: self._edge(name, True)
        device.when_deactivated = lambda: self._edge(name, False)
        if device.value:
            self._found_down(name)


class LampPins(Pins[Lamp]):
    """Drive each lamp through a ULN2803, never from the pin itself."""

    def __init__(self, wiring: Wiring, backend: Backend) -> None:
        super().__init__(wiring.lamps, wiring, backend)
        self._levels = dict.fromkeys(wiring.lamps, 0.0)

    def show(self, levels: Mapping[Lamp, float]) -> None:
        for lamp, before in self._levels.items():
            level = levels.get(lamp, 0.0)
            # lgpio dims in whole percents, so finer changes would be writes that change nothing.
            level = max(0.01, round(min(level, 1.0), 2)) if level > 0 else 0.0
            if level != before:
                self._levels[lamp] = level
                if lamp in self._devices:
                    try:
                        self._devices[lamp].value = level
                    except Exception as error:
                        self._fail(lamp, error)

    def _open(self, name: Lamp, factory: Any) -> None:
        self._devices[name] = PWMOutputDevice(
            self._pins[name], initial_value=self._levels[name], pin_factory=factory
        )
