"""A backdrop for each theme, different for every seed. Its ground matches the zones in themes.toml."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from kiosk.display import backdrop_parts as part
from kiosk.display.backdrop_parts import WHITE, at, disc, land, oval, rect, row, shape, spread, stroke
from kiosk.pictures.catalogue import Setting, themes
from kiosk.pictures.scene import Backdrop


class Scenery(NamedTuple):
    sky: tuple[str, str]  # from the top to the horizon
    shapes: str
    dark: bool = False


# Noon, morning and evening: the sky's two colours, and the sun's.
DAYS = (
    ("#6FC0F5", "#DDF3FF", "#FFDC55"),
    ("#8ED3EE", "#FFF3D6", "#FFE27A"),
    ("#9DB4F0", "#FFDDC2", "#FFC66B"),
)


def _outdoors(rng: Random, shapes: str) -> Scenery:
    top, horizon, sun = rng.choice(DAYS)
    clouds = row(rng, rng.randint(3, 4), (90, 250), (0.6, 1.15), lambda: part.cloud(rng))
    return Scenery(
        (top, horizon), part.sun(rng.uniform(130, 1470), rng.uniform(95, 150), sun) + clouds + shapes
    )


def _pond(setting: Setting, bank: str, water: str) -> str:
    return part.pond(setting.pond, bank, water) if setting.pond else ""


def _farm(rng: Random, setting: Setting) -> Scenery:
    x = rng.choice((rng.uniform(190, 420), rng.uniform(1000, 1350)))
    rails = (620, 1620) if x < 800 else (-10, 830)
    return _outdoors(
        rng,
        land(rng, 365, 50, 4, "#B5DDC8", 470)
        + land(rng, 415, 30, 3, rng.choice(("#A5D68A", "#EBD987")), 500)
        + row(rng, 7, (440, 452), (0.3, 0.45), lambda: part.tree("#7DBE7A", "#93CD8B"))
        + land(rng, 458, 8, 3, "#BEE287", 680)
        + land(rng, 630, 30, 3, "#B1DC7A", 830)
        + land(rng, 785, 30, 2, "#A4D56E")
        + part.path(rng, x, 480, "#F3E0B2")
        + at(rng.uniform(rails[0] + 250, rails[1] - 200), 478, 0.95, part.tree("#5DAA5B", "#7BC070"))
        + part.fence(*rails, 490, "#FFFBF2")
        + at(x, 486, 0.92, part.barn(rng.choice(("#D9695A", "#CE8660", "#7FA6C9"))))
        + at(x - 135, 492, 0.5, part.bush("#6DB565"))
        + part.meadow(rng, "#7FBB52", (WHITE, "#FFF1A8"))
        + _pond(setting, "#E6D6A6", "#7FD0F2"),
    )


def _beach(rng: Random, setting: Setting) -> Scenery:
    stripes = "".join(rect(-15, y, 30, 18, "#F08A7E") for y in (-108, -72))
    lighthouse = (
        shape("M-130 0Q-70 -48 0 -42Q80 -44 140 0Z", "#8FC9A0")
        + rect(-15, -126, 30, 88, WHITE)
        + stripes
        + rect(-11, -144, 22, 18, "#FFE27A")
        + shape("M-19 -143L0 -162L19 -143Z", "#6C5A66")
    )
    shore, edge = part.wave(rng, 548, 16, 7), rng.choice((35, 1500))
    return _outdoors(
        rng,
        at(rng.uniform(350, 1250), 380, 0.9, lighthouse)
        + rect(0, 376, 1600, 70, "#4DB5E3")
        + land(rng, 420, 6, 12, "#5FC6EA", 510)
        + land(rng, 490, 8, 9, "#86DCEC", 580)
        + row(rng, 12, (392, 510), (0.7, 1.2), lambda: stroke("M0 0q12 9 24 0q12 9 24 0", WHITE, 3.5, 0.5))
        + shape(f"{shore}V640H-50Z", "#EED69E")
        + stroke(shore, WHITE, 15)
        + land(rng, 590, 14, 5, "#FAE7B6", 830)
        + land(rng, 780, 35, 3, "#F7DFA6")
        + row(rng, 30, (610, 890), (0.7, 1.3), lambda: disc(0, 0, 3, "#E2C283") + disc(13, 6, 2, "#E2C283"))
        + at(edge, 612, 1.05, part.palm("#58B474", "#83CD92")),
    )


def _sea(rng: Random, setting: Setting) -> Scenery:
    def weed(colour: str) -> str:
        return "".join(
            stroke(f"M{x} 0q-18 -25 0 -50" + "t0 -50" * rng.randint(1, 3), colour, 13) for x in (-24, 0, 24)
        )

    def coral() -> str:
        branches = "M0 0V-95M0 -25Q-42 -30 -42 -72M0 -42Q38 -46 38 -88M-24 -32L-62 -38M28 -56L56 -58"
        return stroke(branches, rng.choice(("#F2A3B8", "#C9A8EA", "#F7BE94")), 15)

    def bubbles() -> str:
        return "".join(disc(x, y, r, WHITE, 0.3) for x, y, r in ((0, 0, 6), (14, -30, 9), (-2, -68, 13)))

    rays = "".join(shape(f"M{x:.0f} 0h70l-70 640h-190Z", WHITE, 0.09) for x in spread(rng, 4, 100, 1750))
    return Scenery(
        rng.choice((("#A5EBF2", "#4FB4DC"), ("#A8F0E4", "#48B7CE"))),
        shape(f"{part.wave(rng, 22, 12, 14)}V-10H-50Z", WHITE, 0.4)
        + rays
        + row(rng, 6, (640, 660), (0.9, 1.5), lambda: weed("#45A8C8"))
        + land(rng, 595, 55, 5, "#429FC9", 720)
        + row(rng, 7, (120, 560), (0.7, 1.3), bubbles)
        + row(rng, 5, (690, 700), (0.8, 1.4), lambda: part.bush("#6A95BF"))
        + row(rng, 6, (690, 700), (0.7, 1.1), lambda: weed("#4DBFA0"))
        + row(rng, 4, (688, 696), (0.7, 1.05), coral)
        + land(rng, 672, 14, 5, "#F0E0B0", 850)
        + land(rng, 805, 25, 4, "#E9D39B")
        + row(rng, 20, (720, 890), (0.7, 1.4), lambda: oval(0, 0, 7, 4, "#D6BC83")),
    )


def _building(rng: Random, x: float, width: float, wall: str) -> str:
    top = 455 - rng.choice((165, 215, 265))
    roof = rng.choice(
        (
            f"l{width / 2 + 6} -52l{width / 2 + 6} 52Z",
            f"v-14h{width + 12}v14Z",
            f"l24 -36h{width - 36}l24 36Z",
        )
    )
    panes = [x + width * share - 14 for share in (0.22, 0.5, 0.78)]
    return (
        rect(x, top, width, 455 - top, wall)
        + shape(f"M{x - 6} {top + 1}{roof}", rng.choice(("#B98A8A", "#8F94B5")))
        + "".join(rect(pane, y, 28, 32, "#FFFBEF", 5) for pane in panes for y in range(top + 20, 370, 50))
        + rect(panes[0], 402, 32, 53, "#A58572", 5)
        + rect(panes[1], 404, width * 0.28 + 28, 36, "#DDF1FA", 4)
        + rect(panes[1] - 6, 394, width * 0.28 + 40, 15, rng.choice(("#EE9A94", "#86C3B0")), 7)
    )


def _town(rng: Random, setting: Setting) -> Scenery:
    walls = rng.sample(("#F8CDB4", "#FBE7AE", "#C9E3D0", "#D9CFEE", "#F6CBD3", "#C3DCF0"), 6)
    street, x = "", rng.randint(-80, 0)
    while x < 1600:
        width = rng.randint(150, 200)
        walls.append(walls.pop(0))
        street += _building(rng, x, width, walls[0])
        x += width + 6
        if rng.random() < 0.3:
            street += at(x + 55, 456, 0.6, part.tree("#7DBE7A", "#93CD8B"))
            x += 116
    crossing = rng.uniform(200, 1300)
    return _outdoors(
        rng,
        row(rng, 11, (200, 320), (1, 1), lambda: rect(-60, 0, 120, 260, "#C4D8EE", 6))
        + street
        + rect(0, 454, 1600, 24, "#E6E0D8")
        + rect(0, 476, 1600, 110, "#A2A8B8")
        + shape(
            "".join(f"M{x} 527h64v7h-64Z" for x in range(20, 1600, 130) if abs(x - crossing) > 110), WHITE
        )
        + "".join(rect(crossing - 25, y, 115, 13, "#F4F4F6", 3) for y in range(484, 580, 26))
        + rect(0, 584, 1600, 62, "#EEE7DC")
        + stroke("M0 586H1600" + "".join(f"M{x} 588l-12 56" for x in range(40, 1640, 90)), "#D8CFC0", 3)
        + rect(0, 642, 1600, 170, "#BEE287")
        + land(rng, 775, 28, 3, "#B1DC7A")
        + row(rng, 22, (680, 890), (0.8, 1.3), lambda: part.tuft("#8CC45E")),
    )


def _space(rng: Random, setting: Setting) -> Scenery:
    far, near, front, pit = rng.choice(
        (("#5C4C99", "#8272BD", "#7868B3", "#62529E"), ("#85476B", "#B86F6C", "#AE6463", "#944F57"))
    )

    def crater() -> str:
        return oval(0, 0, 62, 18, WHITE, 0.16) + oval(0, 1, 50, 12, pit)

    def crag() -> str:
        return shape("M-110 0L-50 -95L-18 -70L20 -140L62 -60L110 0Z", far) + shape(
            "M20 -140L62 -60L110 0H34Z", pit
        )

    glow = part.wave(rng, 250, 130, 2)
    return Scenery(
        rng.choice((("#141238", "#40307A"), ("#0E1C42", "#2D4A86"))),
        stroke(glow, "#B78CF0", 190, 0.09)
        + stroke(glow, "#F5B6E8", 80, 0.08)
        + row(rng, 90, (5, 500), (0.5, 1.5), lambda: disc(0, 0, 2.2, rng.choice((WHITE, "#FFE9A8")), 0.8))
        + row(rng, 5, (555, 570), (0.6, 1.15), crag)
        + land(rng, 525, 22, 5, far, 590)
        + land(rng, 556, 14, 3, near, 800)
        + land(rng, 745, 35, 3, front)
        + row(rng, 9, (600, 880), (0.55, 1.4), crater),
        dark=True,
    )


def _snow(rng: Random, setting: Setting) -> Scenery:
    x = rng.uniform(200, 1400)
    return _outdoors(
        rng,
        row(rng, 4, (455, 465), (0.7, 1.1), lambda: part.mountain("#B4C6E8", "#9DB2DC"))
        + land(rng, 435, 22, 4, "#DCE9F8", 520)
        + row(rng, 13, (462, 480), (0.35, 0.6), lambda: part.fir("#7FB2AE", WHITE))
        + land(rng, 475, 12, 3, "#FAFDFF", 700)
        + at(x, 496, 0.75, part.house("#C7926B", "#EEF5FD", "#FFE59A"))
        + "".join(
            at(x + step, 500, size, part.fir("#4F9A8C", WHITE)) for step, size in ((-135, 0.85), (130, 0.7))
        )
        + land(rng, 640, 40, 3, "#EDF4FD", 840)
        + land(rng, 790, 35, 2, "#E0ECFA")
        + row(rng, 12, (540, 880), (0.7, 1.3), lambda: stroke("M-35 0Q0 -15 35 0", "#C9DCF3", 4))
        + row(rng, 70, (10, 480), (0.6, 1.4), lambda: disc(0, 0, 4, WHITE, 0.85)),
    )


def _jungle(rng: Random, setting: Setting) -> Scenery:
    def fern() -> str:
        leaves = rng.choice(("#4FAE73", "#69BE6C", "#3F9F78"))
        return "".join(
            at(0, 0, 0.6, part.frond(leaves, "#93D69A"), turn) for turn in (-160, -125, -90, -50, -15)
        )

    def creeper() -> str:
        return stroke(f"M-130 0Q0 {rng.randint(120, 230)} 130 0", "#7CC088", 6)

    falls = (
        shape("M-190 0L-140 -170Q-120 -215 -50 -210H60Q130 -210 150 -150L200 0Z", "#9BBFB2")
        + rect(-42, -213, 84, 213, "#BDEBF7", 12)
        + stroke("M-22 -190v70M2 -150v90M24 -195v55M-20 -85v40", WHITE, 5)
        + at(0, 0, 0.8, part.bush(WHITE))
    )
    return Scenery(
        rng.choice((("#A9E6DA", "#F4FAD0"), ("#9FDCEB", "#E4F7D5"))),
        row(
            rng,
            7,
            (460, 480),
            (0.8, 1.25),
            lambda: part.palm("#B4E2C0", "#C6EBCB").replace("#B9895A", "#BFDFBA"),
        )
        + row(rng, 9, (470, 485), (1.2, 1.7), lambda: part.bush("#93D0A0"))
        + at(rng.uniform(400, 1200), 478, 1, falls)
        + "".join(
            at(x, 490, 1.15, part.palm("#4FAE73", "#83CD92"))
            for x in (rng.uniform(20, 150), rng.uniform(1400, 1520))
        )
        + land(rng, 474, 10, 4, "#C3E08A", 700)
        + row(rng, 8, (484, 498), (0.65, 1), fern)
        + land(rng, 640, 35, 3, "#B5D97D", 840)
        + land(rng, 790, 30, 3, "#A7D171")
        + row(rng, 4, (580, 860), (0.8, 1.4), lambda: oval(0, 0, 110, 22, "#DCD696", 0.7))
        + row(rng, 4, (-5, 0), (0.9, 1.3), creeper)
        + row(
            rng,
            13,
            (-20, -5),
            (0.8, 1.2),
            lambda: at(0, 0, 1, part.bush(rng.choice(("#4FAE73", "#69BE6C"))), 180),
        )
        + part.meadow(rng, "#7FB555", ("#FFD9E6", "#FFF1A8"))
        + _pond(setting, "#C9BC85", "#7AD3DC"),
    )


def _party(rng: Random, setting: Setting) -> Scenery:
    wall, stripe, rug, curtain = rng.choice(
        (
            ("#FFE6E0", "#FFDAD3", "#BFE6DF", "#A9D8D0"),
            ("#E0F4EC", "#D1EDE2", "#FAD3DC", "#F6BFCB"),
            ("#ECE5FA", "#E1D7F6", "#FFEDB8", "#FBDD97"),
        )
    )
    pastels = ("#F79BB0", "#FFD873", "#8FD6C4", "#A9B8F5", "#FFB787")
    window = (
        rect(-115, -125, 230, 250, WHITE, 10)
        + rect(-102, -112, 204, 224, "#C4E8FB", 4)
        + shape("M-102 112V60Q-30 25 102 75V112Z", "#BFE3A8")
        + stroke("M0 -112V112M-102 0H102", WHITE, 9)
        + shape(
            "M-140 -135H-55Q-60 -20 -118 30L-105 135H-140ZM140 -135H55Q60 -20 118 30L105 135H140Z", curtain
        )
        + stroke("M-152 -137H152", "#C79B72", 9)
    )
    bunting = ""
    for start in range(rng.randint(-200, 0), 1600, 540):
        bunting += stroke(f"M{start} 4q270 96 540 0", "#B9A7B8", 3)
        for step in range(1, 10):
            share = step / 10
            pennant = shape("M-21 0H21L0 42Z", pastels[step % len(pastels)])
            bunting += at(start + 540 * share, 4 + 192 * share * (1 - share), 1, pennant, 20 - 40 * share)
    return Scenery(
        (wall, wall),
        shape("".join(f"M{x} 0h50v470h-50Z" for x in range(20, 1600, 100)), stripe)
        + "".join(at(x, 285, 1, window) for x in (rng.uniform(230, 520), rng.uniform(1080, 1370)))
        + bunting
        + rect(0, 460, 1600, 80, "#FFFAF2")
        + "".join(rect(x, 476, 130, 44, "#F6ECDD", 6) for x in range(15, 1600, 160))
        + rect(0, 536, 1600, 364, "#EFCFA2")
        + stroke("".join(f"M0 {y}H1600" for y in (538, 585, 645, 718, 803)), "#E0BA87", 3)
        + oval(800, 735, 660, 145, rug)
        + stroke("M190 735a610 122 0 0 0 1220 0a610 122 0 0 0 -1220 0", WHITE, 7, 0.7)
        + row(
            rng,
            50,
            (550, 890),
            (0.7, 1.2),
            lambda: at(0, 0, 1, rect(0, 0, 13, 6, rng.choice(pastels), 2), rng.uniform(0, 180)),
        ),
    )


def _forest(rng: Random, setting: Setting) -> Scenery:
    crowns, grounds, grass = rng.choice(
        (
            ((("#5DAA5B", "#7BC070"), ("#86C264", "#A2D37B")), ("#BBDD8C", "#AED67F", "#A1CE73"), "#7DB356"),
            ((("#EE9F4E", "#F6BB69"), ("#E27D55", "#EE9A6B")), ("#DEDC94", "#D5D588", "#CACC7B"), "#ABAE5C"),
        )
    )
    return _outdoors(
        rng,
        land(rng, 340, 55, 4, "#BBDAD3", 490)
        + row(rng, 20, (440, 465), (0.6, 0.95), lambda: part.fir("#98C7B0"))
        + land(rng, 458, 10, 4, grounds[0], 690)
        + land(rng, 635, 32, 3, grounds[1], 840)
        + land(rng, 790, 30, 2, grounds[2])
        + part.path(rng, rng.uniform(500, 1000), 468, "#EEDCB0")
        + row(rng, 6, (478, 488), (0.8, 1.15), lambda: part.fir("#5FA585"))
        + row(rng, 5, (488, 500), (0.8, 1.15), lambda: part.tree(*rng.choice(crowns)))
        + row(rng, 6, (500, 508), (0.4, 0.6), lambda: part.bush("#7DB86E"))
        + part.meadow(rng, grass, (WHITE, "#D9CFF7"))
        + _pond(setting, "#C9BC95", "#84CDE8"),
    )


PAINTERS: dict[str, Callable[[Random, Setting], Scenery]] = {
    "farm": _farm,
    "beach": _beach,
    "sea": _sea,
    "town": _town,
    "space": _space,
    "snow": _snow,
    "jungle": _jungle,
    "party": _party,
    "forest": _forest,
}


def scenery(backdrop: Backdrop) -> Scenery:
    return PAINTERS[backdrop.theme](Random(backdrop.seed), themes()[backdrop.theme])
