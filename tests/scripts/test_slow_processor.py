"""What scripts/slow_processor.py takes for a wait in the middle of a sound."""

import runpy
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "slow_processor.py"


@pytest.mark.parametrize(
    ("heard", "waits"),
    [
        ([10, 22, 72, 84, 96], [12, 50, 12]),
        ([10, 22, 34, 69], [12, 12]),  # The mixer closes, and its last bytes come late.
        ([10, 22, 34, None, None, 900, 912, 924], [12, 12]),
        ([None, None, None], []),
    ],
)
def test_a_late_buffer_counts_only_within_a_sound(heard, waits):
    assert runpy.run_path(str(SCRIPT))["waits_within_sounds"](heard) == waits
