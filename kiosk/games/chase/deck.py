"""The 18 cards of Note Chase, and how a new deck gets more of what its players got wrong.

A card's pattern is what a child could get wrong about it, such as a skip down from a space. A mistake
adds to its pattern's weight, and right answers wear that away. A new deck favours the weighted patterns
and keeps its mix.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from kiosk.music import levels
from kiosk.music.decks import DECKS
from kiosk.music.decks.card import SPACES, Card
from kiosk.settings.choices import ClefSetting, DeckName, Level

SIZE = 18

_HEAVIEST = 3.0  # the most that mistakes add up to, so that a bad day is soon forgotten
_FADE = 0.6  # what a right answer leaves of a weight
_FORGOTTEN = 0.2
_LEAN = 20  # how many times likelier one mistake makes a pattern's cards
_CROWDING = 0.15  # how much less likely a pattern gets with each card of it in the deck
_MOST_ALIKE = 2 / 3  # the largest share of the cards of one number of spaces that one pattern may take
_LEDGER_CARDS = 4  # of each six at the ledger level, where chance alone would give two


def track_mistakes(missed: dict[str, float], card: Card, right: bool) -> None:
    """Records a first answer: a mistake adds 1 to the card's pattern, and a right answer fades it."""
    weight = missed.pop(card.pattern, 0.0)
    weight = weight * _FADE if right else min(weight + 1, _HEAVIEST)
    if weight >= _FORGOTTEN:
        missed[card.pattern] = round(weight, 3)


class Deck:
    """Cards are drawn without putting back, and the same 18 are shuffled anew when none is left."""

    def __init__(
        self,
        rng: Random,
        level: Level,
        clef: ClefSetting,
        missed: Mapping[str, float],
        deck: DeckName = "moves",
    ) -> None:
        self._rng = rng
        clefs, chosen = levels.clefs(clef), list[Card]()
        for spaces, count in zip(SPACES, DECKS[deck].mix(level), strict=True):
            pools = [DECKS[deck].every(level, one, spaces) for one in rng.sample(clefs, len(clefs))]
            chosen += _choose(rng, level, pools, count, missed, chosen)
        self.cards = tuple(rng.sample(chosen, SIZE))
        self._left = list(self.cards)

    @classmethod
    def restored(cls, rng: Random, cards: Iterable[Card], left_cards: Iterable[Card]) -> Deck:
        """A deck as it was, from its `cards` and `remaining`."""
        deck = cls.__new__(cls)
        deck._rng, deck.cards, deck._left = rng, tuple(cards), list(left_cards)
        if len(deck.cards) != SIZE:
            raise ValueError(f"A deck has {SIZE} cards, not {len(deck.cards)}.")
        if any(deck._left.count(card) > deck.cards.count(card) for card in deck._left):
            raise ValueError("The cards left to draw are not all from this deck.")
        return deck

    @property
    def remaining(self) -> tuple[Card, ...]:
        """The cards left, the next one first."""
        return tuple(self._left)

    def draw(self) -> Card:
        if not self._left:
            self._left = self._rng.sample(self.cards, SIZE)
        return self._left.pop(0)


@dataclass
class _Candidate:
    card: Card
    pattern: str
    times: int = 0  # that it has been chosen


def _choose(
    rng: Random,
    level: Level,
    pools: list[list[Card]],
    count: int,
    missed: Mapping[str, float],
    earlier: list[Card],
) -> list[Card]:
    """The cards for one number of spaces, from each clef's pool in turn, and spread over the patterns."""
    candidates = [[_Candidate(card, card.pattern) for card in pool] for pool in pools]
    chosen: list[_Candidate] = []
    before = Counter(card.pattern for card in earlier)
    for index in range(count):
        pool = candidates[index % len(pools)]
        if level == "ledger" and index < _LEDGER_CARDS:
            pool = [each for each in pool if _has_ledger(each.card)] or pool
        alike = Counter(each.pattern for each in chosen)
        pool = [each for each in pool if alike[each.pattern] < count * _MOST_ALIKE]
        # A card comes again only if it was missed, or if the level has too few.
        new = [each for each in pool if each.times < (2 if missed.get(each.pattern) else 1)]
        fewest = min(each.times for each in pool)
        pool = new or [each for each in pool if each.times == fewest]
        weights = [
            (1 + _LEAN * min(max(0.0, missed.get(each.pattern, 0.0)), _HEAVIEST))
            * _CROWDING ** (alike[each.pattern] + before[each.pattern] + each.times)
            for each in pool
        ]
        chosen += rng.choices(pool, weights)
        chosen[-1].times += 1
    return [each.card for each in chosen]


def _has_ledger(card: Card) -> bool:
    return any(levels.ledger_places(note.place(card.clef)) for note in card.notes)
