"""A race from its set-up on: games one after another."""

from msgspec.structs import replace

from kiosk.admin.saved_game import RacePlan
from kiosk.admin.settings import Game
from kiosk.games.race import Race
from kiosk.phrase import say
from kiosk.screens import classroom, how_to, icons, race_setup
from kiosk.screens.ending import MENU, PLAY_AGAIN, ending
from kiosk.screens.questions import name
from kiosk.screens.race import RaceGame
from kiosk.screens.step import Flow
from kiosk.screens.table import Table
from kiosk.screens.views import Party


def as_set(table: Table, game: Game) -> Flow[None]:
    if plan := (yield from _with_pupils(table, race_setup.proposal(table, game))):
        yield from play(table, plan)


def from_set_up(table: Table, game: Game) -> Flow[None]:
    if (chosen := (yield from race_setup.set_up(table, game))) and (
        plan := (yield from _with_pupils(table, chosen))
    ):
        yield from how_to.race(table, plan)
        yield from play(table, plan)


def play(table: Table, plan: RacePlan, resumed: Race | None = None) -> Flow[None]:
    while True:
        game, resumed = RaceGame(table, plan, resumed), None
        winners = yield from game.play()
        party = Party(tuple(game.faces[player] for player in winners))
        if len(plan.ages) == 1:
            text = say("solo-over", cards=game.race.cards)
            party = Party(party.winners, ((icons.Sign("card"), game.race.cards),))
        else:
            text = say("wins", name=name(plan, winners[0])) if len(winners) == 1 else say("tie")
        if (yield from ending(table, game.step(), party, text, [PLAY_AGAIN, None, None, MENU])) == MENU.value:
            return


def _with_pupils(table: Table, plan: RacePlan) -> Flow[RacePlan | None]:
    if not (yield from classroom.call_roll(table, [icons.ANIMALS[animal] for animal in plan.animals])):
        return None
    return replace(plan, level=classroom.shared_level(table))
