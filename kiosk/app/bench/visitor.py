"""The benchmark's visitor: answers soon after each question opens, and lets most animations run."""

import time
from random import Random

from hardware.buttons import Button
from kiosk.app.bench.timed_loop import TimedLoop
from kiosk.flow.step import Phase, Step


def play_every_game(loop: TimedLoop, seconds: float) -> None:
    """From the attract screen, each game for this long."""
    rng, director = Random(1), loop.kiosk.director

    def seen() -> bool:
        return loop.kiosk.screen.has_shown(director.step)

    for game in loop.kiosk.play.settings.games:
        # Out of the last game, and into this one.
        picked = False
        while not ((picked and director.step.phase is Phase.GAME) or loop.kiosk.crashes):
            offered = {choice.value: button for button, choice in director.choices(time.monotonic()).items()}
            wanted = [value for value in ("play", "leave", "menu", game, "start", "skip") if value in offered]
            if offered and seen() and director.is_whole(time.monotonic()):  # Leaving needs a pause.
                loop.press("back" if director.step.phase is Phase.GAME or not wanted else offered[wanted[0]])
                picked |= game in offered
            time.sleep(0.05)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if seen() and director.choices(time.monotonic()):
                loop.press(_button(director.step, rng))
            elif seen() and not director.step.asks and time.monotonic() - director.began > 1:
                loop.press("ok")
            time.sleep(0.05)


def _button(step: Step, rng: Random) -> Button:
    answer = step.right if rng.random() < 0.8 else None
    buttons = list(step.choices) or ["ok"]  # The step may just have ended.
    return buttons[0] if step.asks == "game-over" else answer or rng.choice(buttons)
