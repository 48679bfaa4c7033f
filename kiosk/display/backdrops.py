"""The backdrop of each theme, different for every seed."""

from collections.abc import Callable
from random import Random

from kiosk.display import backdrops_sunless as sunless
from kiosk.display import backdrops_sunny as sunny
from kiosk.display.backdrop_parts import Scenery, pond, sun
from kiosk.pictures.catalogue import themes
from kiosk.pictures.scene import Backdrop

PAINTERS: dict[str, Callable[[Random], Scenery]] = {
    "farm": sunny.farm,
    "beach": sunny.beach,
    "town": sunny.town,
    "snow": sunny.snow,
    "forest": sunny.forest,
    "sea": sunless.sea,
    "space": sunless.space,
    "jungle": sunless.jungle,
    "party": sunless.party,
}


def scenery(backdrop: Backdrop) -> Scenery:
    """The theme's scenery, with its sun and its pond drawn in."""
    drawn = PAINTERS[backdrop.theme](Random(backdrop.seed))
    water = themes()[backdrop.theme].pond
    behind = sun(backdrop.clearing, 115, drawn.sun) if drawn.sun else ""
    return drawn._replace(shapes=behind + drawn.shapes + (pond(water) if water else ""))
