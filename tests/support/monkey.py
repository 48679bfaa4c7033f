"""Someone who presses anything at any pace."""

VISITORS_BUTTONS = ["red", "yellow", "green", "blue", "ok", "ok", "again", "back"]
SETTINGS = [
    (),
    ("profile=museum",),
    ("access.scanning=true", "language=fr"),
    ("chase.chasers=easy", "race.judge=neighbour", 'race.players=["younger","child","grown-up"]'),
    (
        "classroom.session=true",
        "classroom.pupils=3",
        "classroom.station_minutes=2",
        "chase.mistakes=lose-move",
    ),
]


def monkey_line(rng, size):
    chance = rng.random()
    if chance < 0.55:
        return f"press {rng.choice(VISITORS_BUTTONS)}"
    if chance < 0.63:
        return f"{rng.choice(['down', 'up', 'up'])} {rng.choice(VISITORS_BUTTONS)}"
    if chance < 0.70:
        return f"tap {rng.randrange(size[0])} {rng.randrange(size[1])}"
    return "settle" if chance < 0.85 else f"wait {rng.choice([0.001, 0.006, 0.05, 0.3, 0.7, 2, 6, 25])}"


def let_go(player):
    for button in VISITORS_BUTTONS:
        player.send(f"up {button}")
    return player.wait(0.2)
