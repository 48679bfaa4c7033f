"""Has glibc give memory back to the system. With another C library, nothing happens."""

import ctypes
from contextlib import suppress


def return_freed_memory() -> None:
    """glibc would keep the largest pictures' memory for good, once for each thread that painted one."""
    mmap_threshold, arena_max = -3, -8
    with suppress(OSError, AttributeError):
        libc = ctypes.CDLL("libc.so.6")
        libc.mallopt(mmap_threshold, 64 * 1024)
        libc.mallopt(arena_max, 2)


def trim() -> None:
    """The small things' memory too, which is slow: not for the frame's thread."""
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)
