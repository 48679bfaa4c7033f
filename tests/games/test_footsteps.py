"""The paw prints that show the penny its goal."""

import pytest

from kiosk.games.chase.rules import CIRCLES, NEIGHBOURS, SQUARES
from kiosk.games.chase.views import _ways_to_the_circles


@pytest.mark.parametrize("runner", [square for square in SQUARES if square not in CIRCLES])
def test_they_reach_every_circle_by_real_moves(runner):
    reached, moves = {runner}, _ways_to_the_circles(runner)
    assert all(end in NEIGHBOURS[start] for start, end in moves)
    for _ in moves:
        reached |= {end for start, end in moves if start in reached}
    assert reached >= set(CIRCLES)
