"""verovio, as a program of its own. In the kiosk it would hold the interpreter's lock, and 17 MB for good.

The kiosk runs this file by its path, and nothing here imports from the kiosk. Each line of input is a JSON
`[mei, width]`, and each reply a JSON list of the lines of music, as `engraver.Line` has them.
"""

import json
import os
import re
import signal
import sys
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_UNITS = 180  # verovio's, to a staff space
_OPTIONS = {
    "font": "Bravura",
    "header": "none",
    "footer": "none",
    "breaks": "encoded",
    "pageHeight": 60000,
    "pageMarginLeft": 0,
    "pageMarginRight": 0,
    "minLastJustification": 0,
    "spacingLinear": 0.18,
    "spacingNonLinear": 0.55,
    "staffLineWidth": 0.22,
    "stemWidth": 0.24,
    "barLineWidth": 0.34,
    "svgBoundingBoxes": True,
    "svgRemoveXlink": True,
}
_SHAPES = ("path", "polygon", "polyline", "ellipse", "rect")


class _Line:
    """One system of verovio's SVG, as plain shapes: SDL's renderer knows neither `use` nor styles."""

    def __init__(self, system: Element, glyphs: dict[str, str]) -> None:
        self._glyphs = glyphs
        self._corners: list[tuple[float, float]] = []
        self._staff: list[str] = []
        self._ink: list[str] = []
        self._marks: list[dict[str, Any]] = []
        self._walk(system, self._ink)

    def reply(self) -> dict[str, Any]:
        xs, ys = zip(*self._corners, strict=True)
        box = _in_spaces(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return {"box": box, "staff": _scaled(self._staff), "ink": _scaled(self._ink), "marks": self._marks}

    def _walk(self, group: Element, shapes: list[str]) -> None:
        for child in group:
            tag, kinds = child.tag.split("}")[1], child.get("class", "").split()
            if "bounding-box" in kinds:
                self._corners += _corners(child)
            elif event := re.match(
                r"e(\d+)-", child.get("id", "") if kinds[:1] in (["note"], ["rest"]) else ""
            ):
                own: list[str] = []
                self._walk(child, own)
                shapes += own
                self._mark(int(event[1]), child, own)
            elif tag == "g" and "placeholder" not in kinds:
                self._walk(child, shapes)
            elif tag == "use":
                glyph = self._glyphs[child.attrib["href"][1:]]
                shapes.append(f'<g transform="{child.get("transform")}">{glyph}</g>')
            elif tag in _SHAPES and group.get("class") == "staff":
                self._staff.append(_shape(child))
                self._corners += _pairs(child.attrib["d"])
            elif tag in _SHAPES:
                shapes.append(_shape(child))

    def _mark(self, event: int, note: Element, shapes: list[str]) -> None:
        boxes = [each for each in note.iter() if "bounding-box" in each.get("class", "")]
        (left, top), (right, bottom) = _corners(boxes[0])  # the first is its head's
        xs, ys = zip(*(corner for box in boxes for corner in _corners(box)), strict=True)
        self._marks.append(
            {
                "event": event,
                "head": _in_spaces(left, top, right - left, bottom - top),
                "box": _in_spaces(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)),
                "ink": _scaled(shapes),
            }
        )


def _corners(bounding_box: Element) -> list[tuple[float, float]]:
    corners = []
    for rect in bounding_box:
        x, y, width, height = (float(rect.attrib[key]) for key in ("x", "y", "width", "height"))
        corners += [(x, y), (x + width, y + height)]
    return corners


def _pairs(path: str) -> list[tuple[float, float]]:
    return [(float(x), float(y)) for x, y in re.findall(r"(-?\d+) (-?\d+)", path)]


def _in_spaces(*lengths: float) -> list[float]:
    return [length / _UNITS for length in lengths]


def _scaled(shapes: list[str]) -> str:
    return f'<g transform="scale({1 / _UNITS})">{"".join(shapes)}</g>'


def _shape(element: Element) -> str:
    attributes = " ".join(f'{key}="{value}"' for key, value in element.items() if key not in ("id", "class"))
    return f"<{element.tag.split('}')[1]} {attributes}/>"


def _lines(svg: str) -> list[dict[str, Any]]:
    page = ElementTree.fromstring(svg)
    glyphs = {glyph.attrib["id"]: "".join(map(_shape, glyph)) for glyph in page.iterfind("{*}defs/{*}g")}
    return [_Line(system, glyphs).reply() for system in page.iterfind(".//{*}g[@class='system']")]


def main() -> None:
    with suppress(AttributeError, OSError):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly if the kiosk was killed.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # A terminal must not stop it for reporting an error.
        os.setpriority(os.PRIO_PROCESS, 0, 10)  # Below the kiosk, so that it never delays a frame.
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    toolkit = verovio.toolkit()
    for request in sys.stdin:
        mei, width = json.loads(request)
        page = {"noJustification": not width, "pageWidth": round((width or 1000) * _UNITS / 10)}
        toolkit.setOptions(_OPTIONS | page)
        toolkit.loadData(mei)
        print(json.dumps(_lines(toolkit.renderToSVG(1))), flush=True)


if __name__ == "__main__":
    main()
