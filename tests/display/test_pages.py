"""Measures every screen that the tour reaches, in every language and on screens of every shape."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest
from eyes import EYES, contrast, luminance
from made_pictures import SORTS, install, painting
from tour import tour

from hardware.buttons import COLOURS
from kiosk.base.jobs import VirtualRunner
from kiosk.base.paths import languages
from kiosk.display import icons
from kiosk.display.canvas import Canvas, Item, Plate
from kiosk.display.compositor import Compositor
from kiosk.display.lettering import Heading, Label
from kiosk.display.shaping import undrawable
from kiosk.display.sprites import Sprites
from kiosk.display.theme import HIGH_CONTRAST, WARM
from kiosk.flow.step import Choice, Phase, on_colours
from kiosk.games.chase.drawing import DIME, PENNY
from kiosk.games.chase.views import Board
from kiosk.games.race.card_views import Proof, Review
from kiosk.games.race.photo_views import PhotoReview
from kiosk.games.race.picture_quiz import PictureQuiz
from kiosk.games.race.track import Track
from kiosk.games.race.tune_views import TuneReview
from kiosk.music.tunes import Tunes
from kiosk.packs.source import Pack
from kiosk.pages.layout import lay_out
from kiosk.scenes.source import Scenes
from kiosk.songs.library import built_in
from kiosk.visit.attract_view import Attract
from kiosk.visit.ending import Party

# Type is rounded up to whole pixels, so words have least room on the smallest screen of each shape.
TIGHTEST = [(800, 480), (720, 1280)]
PAGES = [(language, size) for language in languages() for size in TIGHTEST]
PAGES += [("en", size) for size in ((1024, 600), (1280, 1024), (1920, 1080))]


@pytest.fixture(scope="module")
def toured(tmp_path_factory):
    """The tour's named stops, and every different page that it passes."""
    passed = {}

    def watch(p):
        moment = p.kiosk.moment(p.sim.now)
        step = moment.step
        labels = tuple((choice.label, choice.detail) for choice in step.choices.values())
        passed[type(step.view), step.text, labels, bool(step.verdict)] = moment

    stops = {
        name: p.kiosk.moment(p.sim.now) for name, p in tour(tmp_path_factory.mktemp("tour"), watch=watch)
    }
    assert len(passed) > 150
    return stops, list(passed.values())


@pytest.fixture(scope="module")
def dealt(toured, tmp_path_factory):
    """Many cards' own words, on each of the pages that show them."""
    stops, moments = toured[0], {}

    def like(stop, **changes):
        step = replace(stops[stop].step, **changes)
        # Which button has which answer makes no difference to the room that it gets.
        answers = frozenset((choice.label, type(choice.art)) for choice in step.choices.values())
        view = step.view.question.text if isinstance(step.view, Proof) else step.view
        solution = step.view.question.solution.label if isinstance(step.view, Proof) else None
        moments[view, solution, step.text, type(step.art), answers] = replace(stops[stop], step=step)

    for source, count in (
        (Scenes(Random(1)), 80),
        (Tunes(Random(1), "ledger", "both", "do-re-mi", built_in(), 0.5), 20),
    ):
        for card in (source.deal() for _ in range(count)):
            is_tune = isinstance(source, Tunes)
            like("review", view=(TuneReview if is_tune else Review)(card.face, card.questions))
            for question in card.questions:
                choices = on_colours(Choice(a.value, a.label, a.art) for a in question.answers)
                like("question", text=question.text, art=question.art, choices=choices)
                like("question", text=question.spoken or question.text, art=question.art)
                like("judge-0", view=Proof(question))
    data = tmp_path_factory.mktemp("made")
    pack = Pack(data, install(data, [painting(1), painting(2), painting(3), SORTS["blank"](0)]), Random(1))
    for card in (pack.deal() for _ in range(8)):
        like("review", view=PhotoReview(card.face, card.questions))
        for each in card.questions:
            choices = {
                b: Choice(a.value, a.label, a.art) for b, a in zip(each.buttons, each.answers, strict=False)
            }
            like("question", view=PictureQuiz(each), text=each.text, art=each.art, choices=choices)
            like("judge-0", view=Proof(each))
    return list(moments.values())


def drawn(canvas, items, sprites):
    surface = pygame.Surface(canvas.size, depth=32)
    Compositor(surface, sprites).draw(items, canvas.theme)
    return pygame.surfarray.array3d(surface)


def label_of(item):
    """Its text, plain or outlined, or None."""
    return (
        item.what.label
        if isinstance(item.what, Heading)
        else item.what
        if isinstance(item.what, Label)
        else None
    )


def covers(item, moment):
    """Whether a picture may lie over text: a piece on its numbered space."""
    view = moment.step.view.demo if isinstance(moment.step.view, Attract) else moment.step.view
    return isinstance(view, Track) and label_of(item).lines[0].isdigit()


def hides(upper, text, theme):
    """By their pixels, since a figure fills little of its box."""
    if isinstance(upper.what, Plate):
        return True
    letters, picture = (inked(item.what, item.rect[2:], theme) for item in (text, upper))
    return bool(letters.overlap(picture, (upper.rect[0] - text.rect[0], upper.rect[1] - text.rect[1])))


@cache
def inked(art, size, theme):
    return pygame.mask.from_surface(art.paint(size, theme))


@pytest.mark.parametrize(("language", "size"), PAGES, ids=str)
def test_nothing_is_clipped_undrawable_too_small_or_on_top_of_text(toured, dealt, language, size):
    whole, problems, measured = pygame.Rect((0, 0), size), set(), set()
    scanned = [
        replace(moment, spotlight=button) for moment in toured[0].values() for button in ("back", "blue")
    ]
    # A highlight moves no words, so one language is enough for it.
    for moment in toured[1] + dealt + (scanned if language == "en" else []):
        canvas = lay_out(replace(moment, language=language), size)
        problems |= {f"cut short: {text}" for text in canvas.overflow}
        if (page := tuple(canvas.items)) in measured:
            continue
        measured.add(page)
        rects = [pygame.Rect(item.clip or item.rect) for item in canvas.items]
        for number, item in enumerate(canvas.items):
            if not whole.contains(rects[number]):
                problems.add(f"off the screen in {type(moment.step.view).__name__}: {item}")
            if label := label_of(item):
                if label.size < 28 * min(max(size) / 1920, min(size) / 1080):
                    problems.add(f"too small: {item}")
                if lacking := undrawable("".join(label.lines)):
                    problems.add(f"no font has {lacking}: {label.lines}")
                near = pygame.Rect(item.rect).inflate(-2, -2).collidelistall(rects)
                later = [page[n] for n in near if n > number and hides(page[n], item, canvas.theme)]
                if later and not covers(item, moment):
                    problems.add(f"covered: {label.lines} by {later[0].what}")
    assert not problems, "\n".join(sorted(problems))


def letters(label, size, theme):
    return pygame.surfarray.array_alpha(label.paint(size, theme)) > 128


def outline(heading, size, theme):
    """The pixels just outside a heading's letters, against which they are read."""
    margin = Heading.margin(heading.label.size)
    shape = np.pad(letters(heading.label, (size[0] - 2 * margin, size[1] - 2 * margin), theme), margin)
    for _ in range(margin // 2 + 1):
        inner, shape = (
            shape,
            shape | np.any([np.roll(shape, by, axis) for by in (1, -1) for axis in (0, 1)], axis=0),
        )
    return shape & ~inner


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("high", [False, True])
def test_text_stands_out_from_every_pixel_behind_it(toured, high, size):
    pygame.display.set_mode((1, 1))
    sprites, worst = Sprites((1920, 1080), VirtualRunner(lambda: 0), lambda: None), {}
    for name, moment in toured[0].items():
        canvas = lay_out(replace(moment, high_contrast=high), size)
        labels = [item for item in canvas.items if isinstance(item.what, Label) and not covers(item, moment)]
        ground = drawn(canvas, [item for item in canvas.items if item not in labels], sprites)
        for label, (x, y, width, height), _ in labels:
            behind = luminance(
                ground[x : x + width, y : y + height][letters(label, (width, height), canvas.theme)]
            )
            worst[name, label.lines] = contrast(behind, luminance(label.colour)).min()
        for heading, (x, y, width, height), _ in (
            item for item in canvas.items if isinstance(item.what, Heading)
        ):
            assert not high, name
            behind = luminance(
                ground[x : x + width, y : y + height][outline(heading, (width, height), canvas.theme)]
            )
            worst[name, heading.label.lines] = contrast(
                np.percentile(behind, 95), luminance(heading.label.colour)
            )
    assert {key: ratio for key, ratio in worst.items() if ratio < (7 if high else 4.5)} == {}


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST], ids=["warm", "high-contrast"])
def test_buttons_pieces_and_board_differ_to_any_eyes(theme, eyes):
    def seen(art, ground):
        surface = pygame.Surface((60, 60), depth=32)
        surface.fill(ground)
        surface.blit(art.paint((60, 60), theme), (0, 0))
        return luminance(pygame.surfarray.array3d(surface), eyes)

    assert contrast(luminance(theme.board_red, eyes), luminance(theme.board_light, eyes)) >= 3
    for colour in (theme.good, theme.amber, theme.red, theme.accent):  # the timer's dots, and marks
        assert contrast(luminance(colour, eyes), luminance(theme.paper, eyes)) >= 3
    badges = [icons.Badge(button) for button in COLOURS]
    for family, ground in ((badges, theme.card), ([PENNY, DIME], theme.board_red)):
        pictures = [seen(art, ground) for art in family]
        for picture in pictures:  # Each has an edge against its ground, and a shape within.
            assert (contrast(picture, luminance(ground, eyes)) >= 3).mean() > 0.08
            assert contrast(picture[15:45, 15:45].min(), picture[15:45, 15:45].max()) >= 3
        for one, other in combinations(pictures, 2):
            assert (contrast(one, other) >= 3).mean() > 0.05


def stands_still(moment):
    pages = [lay_out(moment, (800, 480), elapsed) for elapsed in (0, 0.13, 0.6, 3.6)]
    return all(page.items == pages[0].items for page in pages)


def test_with_reduced_motion_nothing_moves_but_a_timer(toured):
    untimed = [moment for moment in toured[1] if moment.step.ring.kind != "timer"]
    moving = {type(moment.step.view) for moment in untimed if not stands_still(moment)}
    assert moving >= {Attract, Board, Track, Party}
    assert [moment.step.text for moment in untimed if not stands_still(replace(moment, calm=True))] == []


def test_an_upright_screen_is_used_from_top_to_bottom(toured):
    """The share of its height in which there is more than the place."""
    shares = {}
    for name, moment in toured[0].items():
        rows = np.zeros(1280, bool)
        for _, (_, y, _, height), _ in lay_out(moment, (720, 1280)).items[1:]:
            rows[y : y + height] = True
        if moment.step.phase not in (Phase.RESTING, Phase.ADMIN):
            shares[name] = rows.mean()
    assert min(shares.values()) > 0.45 and np.median(list(shares.values())) > 0.85


def test_drawing_only_what_changed_gives_the_same_pixels_as_drawing_it_all(toured):
    pygame.display.set_mode((1, 1))
    sprites, surface = (
        Sprites((1920, 1080), VirtualRunner(lambda: 0), lambda: None),
        pygame.Surface((800, 480), depth=32),
    )
    compositor = Compositor(surface, sprites)
    moving = [m for m in toured[1] if isinstance(m.step.view, Board | Track | Party)][::4]
    flips = [m for m in toured[1] if getattr(m.step.view, "flips", False)]
    assert flips
    for moment in [*list(toured[0].values())[:50], *moving, *flips]:
        parts = {}
        for elapsed in (0.02, 0.05, 0.3, 0.4, 0.43, 1.5) if moment in flips else (0.1, 0.2, 1.5):
            canvas = lay_out(moment, (800, 480), elapsed, parts)
            compositor.draw(canvas.items, canvas.theme)
            parts = canvas.parts
            assert np.array_equal(pygame.surfarray.array3d(surface), drawn(canvas, canvas.items, sprites))


def test_plates_that_move_grow_and_change_places_leave_no_trace():
    pygame.display.set_mode((1, 1))
    rng, size = Random(1), (120, 90)
    sprites, surface = (
        Sprites((1920, 1080), VirtualRunner(lambda: 0), lambda: None),
        pygame.Surface(size, depth=32),
    )
    compositor, canvas = Compositor(surface, sprites), Canvas(size, WARM, "en")

    def plate():
        rect = rng.randint(-20, 90), rng.randint(-20, 60), rng.randint(30, 90), rng.randint(30, 70)
        return Item(Plate(rng.choice(("#FF0000", "#0000FF")), 12), rect)

    plates = [plate() for _ in range(5)]
    for _ in range(300):
        del plates[(place := rng.randrange(5))]
        plates.insert(rng.choice((place, rng.randrange(5))), plate())
        if rng.random() < 0.3:
            plates.append(plates.pop(rng.randrange(5)))
        items = [Item(Plate("#FFFFFF", 0), (0, 0, *size)), *plates]
        compositor.draw(items, WARM)
        assert np.array_equal(pygame.surfarray.array3d(surface), drawn(canvas, items, sprites))


def test_a_large_round_card_is_the_same_as_two_discs():
    pygame.display.set_mode((1, 1))
    sprites, canvas = (
        Sprites((1920, 1080), VirtualRunner(lambda: 0), lambda: None),
        Canvas((700, 700), WARM, "en"),
    )
    rings = ("#0000FF", (20, 20, 660, 660)), ("#FFFFFF", (30, 30, 640, 640))
    plates = [Item(Plate(colour, rect[2] // 2), rect) for colour, rect in rings]
    discs = [Item(icons.Disc(colour), rect) for colour, rect in rings]
    assert np.abs(drawn(canvas, plates, sprites).astype(int) - drawn(canvas, discs, sprites)).max() <= 2


def test_a_page_whose_steady_parts_are_used_again_is_the_same_as_one_laid_out_afresh(toured):
    used_again = 0
    for moment in (*toured[0].values(), *toured[1]):
        last = lay_out(moment, (800, 480), 0)
        for elapsed in (0.05, 0.3, 1.2, 3.6, 3.8, 20):
            canvas, fresh = (lay_out(moment, (800, 480), elapsed, parts) for parts in (last.parts, None))
            assert (canvas.items, canvas.targets) == (fresh.items, fresh.targets)
            assert canvas.changes_at == pytest.approx(fresh.changes_at)
            used_again += len(set(map(id, canvas.items)) & set(map(id, last.items))) / len(canvas.items)
            last = canvas
    assert used_again / 6 > len((*toured[0].values(), *toured[1])) / 3


def test_a_screen_that_stands_still_is_not_drawn_again(at_kiosk):
    p = at_kiosk("chase").wait(20)  # The one who waits blinks at first.
    assert p.kiosk.show(p.sim.now + 1) == [] and p.kiosk.show_due(p.sim.now) == float("inf")


@pytest.mark.parametrize("size", [(480, 270), (270, 480)])
def test_answers_lie_as_the_buttons_do(at_kiosk, size):
    p = at_kiosk(size=size).press("ok").choose("pictures", "start")
    (red_x, red_y), (yellow_x, yellow_y), (green_x, green_y), (blue_x, blue_y) = (
        p.targets[b] for b in COLOURS
    )
    assert red_x == green_x < yellow_x == blue_x and red_y == yellow_y < green_y == blue_y
