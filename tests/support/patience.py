"""For the few tests that must wait for a real thread, process or sound card."""

import time


def eventually(check, seconds=20):
    """The first result of `check` that is neither None nor False."""
    deadline = time.monotonic() + seconds
    while (result := check()) is None or result is False:
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result
