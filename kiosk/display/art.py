"""What every picture is: a frozen value that can paint itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, cast, dataclass_transform

from kiosk.display.theme import Theme

if TYPE_CHECKING:
    import pygame

Size = tuple[int, int]


@dataclass_transform(frozen_default=True)
class Value(ABC):
    """Every subclass is a frozen dataclass, so that none can change once it has been cached or compared."""

    _identity: ClassVar[Callable[[object], object]]
    _hash = 0  # once it is known: a frame looks each picture up several times

    def __init_subclass__(cls) -> None:
        # A dataclass would compile the three methods below for each class, and write it a docstring,
        # which together double the time that it takes to define.
        cls.__doc__ = cls.__doc__ or cls.__name__
        made: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
        cls._identity = attrgetter("__class__", *(field.name for field in fields(made) if field.compare))

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return self is other or (kind is type(other) and kind._identity(self) == kind._identity(other))

    def __hash__(self) -> int:
        if not self._hash:
            object.__setattr__(self, "_hash", hash(type(self)._identity(self)))
        return self._hash

    def __repr__(self) -> str:
        shown = (
            f"{each.name}={getattr(self, each.name)!r}" for each in fields(cast("Any", self)) if each.repr
        )
        return f"{type(self).__name__}({', '.join(shown)})"


class Art(Value):
    """Equal values paint equal pixels, so a value is its cache key."""

    is_strip: ClassVar[bool] = False  # it is long and low, so an answer's tile gives it more of its width
    # It comes again and again, and only the program decides its pixels, so it is kept on disk. Never for
    # what is dealt at random, or is read from people's files.
    is_stock: ClassVar[bool] = False
    # It moves, so it is run-length encoded.
    # That takes as long as six blits, and makes each ten times quicker.
    is_lively: ClassVar[bool] = False

    @abstractmethod
    def paint(self, size: Size, theme: Theme) -> pygame.Surface:
        """A new surface of exactly `size`, with the art as large as fits, centred.

        It runs on a background thread, and needs no open window.
        """

    def sounding(self, note: int | None) -> Art:
        """How it looks while the step's note of this number is heard."""
        return self
