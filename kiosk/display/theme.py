"""The one palette and the one type scale. Sizes are pixels at 1920×1080, or 1080×1920 upright."""

from dataclasses import dataclass

from hardware.buttons import Button

WIDTH, HEIGHT = 1920, 1080

TYPE_SCALE = GIANT, HUGE, HEADING, TITLE, LARGE, BODY, SMALL, SMALLEST = 200, 132, 100, 76, 58, 46, 36, 28


@dataclass(frozen=True)
class Theme:
    paper: str = "#FFF4DF"  # behind the admin's pages
    hill: str = "#FCE7BE"  # decoration on the paper
    card: str = "#FFFFFF"
    cream: str = "#FFFCF2"  # the cards that stand in a place
    wood: str = "#C98443"
    ink: str = "#2B2440"
    soft_ink: str = "#645B78"
    line: str = "#E8D5B0"  # edges that carry no meaning
    accent: str = "#6B3FB5"  # "look here", in a colour that no button has
    accent_tint: str = "#EADFFB"
    good: str = "#17753F"
    amber: str = "#B86A00"
    # The buttons differ in lightness as well as hue, for colour-blind eyes.
    red: str = "#D92B2B"
    yellow: str = "#FFC61A"
    green: str = "#1C9B54"
    blue: str = "#1A56D6"
    meadow: str = "#B5DE8B"
    board_red: str = "#AB3426"
    board_light: str = "#FFE9C4"
    copper: str = "#F7A95B"
    silver: str = "#E9EFF6"
    gold: str = "#FFD54A"
    outline: int = 0  # the width of an ink line round cards and tiles

    def __hash__(self) -> int:
        return hash(self.ink)  # It is in every sprite's key, and hashing all of it would slow each frame.

    def button(self, button: Button) -> str:
        colours = {"red": self.red, "yellow": self.yellow, "green": self.green, "blue": self.blue}
        return colours.get(button, self.card)


WARM = Theme()
HIGH_CONTRAST = Theme(
    paper="#FFFFFF",
    hill="#FFFFFF",
    cream="#FFFFFF",
    ink="#000000",
    soft_ink="#1C1C1C",
    line="#000000",
    accent="#40128F",
    good="#00501F",
    board_red="#8A1408",
    board_light="#FFFFFF",
    outline=6,
)


def choose_theme(high_contrast: bool = False) -> Theme:
    return HIGH_CONTRAST if high_contrast else WARM
