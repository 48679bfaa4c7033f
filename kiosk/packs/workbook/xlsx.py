"""Reads xlsx.

calamine gives the text and the merged cells. It drops errors, formats, fonts and pictures, and it fills in
every empty cell of a tab's bounding box, ending the process if that can't be had; so the XML is read first.
"""

import io
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kiosk.packs.workbook import shown
from kiosk.packs.workbook.grid import Grid
from kiosk.packs.workbook.shown import Look

# The formats that a file gives only by their numbers. Every date is refused, so one code stands for all.
_BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, 15, 16, 17, 22), "yyyy-mm-dd"),
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    48: "##0.0E+0",
    49: "@",
}
_Runs = list[tuple[str, Look | None]]  # None for the cell's own font


def read(name: str, content: bytes, archive: ZipFile, language: str) -> list[Grid]:
    book, parts = CalamineWorkbook.from_filelike(io.BytesIO(content)), _Parts(archive, language)
    grids = []
    for tab in book.sheets_metadata:
        if tab.visible != SheetVisibleEnum.Visible or tab.typ != SheetTypeEnum.WorkSheet:
            continue
        grid = Grid(name, tab.name)
        grids.append(grid)
        plain = parts.read_cells(grid)
        sheet = book.get_sheet_by_name(tab.name, load_merged_cells=True)
        values = sheet.to_python(skip_empty_area=False)
        for (row, column), (code, look) in plain.items():
            if row < len(values) and column < len(values[row]):
                grid.fill(
                    row, column, shown.in_format(shown.lettering([(str(values[row][column]), look)]), code)
                )
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            grid.merge(range(top, bottom + 1), left)
        for row, column in parts.floating_pictures(tab.name):
            grid.fill(row, column, shown.picture())
    return grids


class _Parts:
    """The XML files in the zip."""

    def __init__(self, archive: ZipFile, language: str) -> None:
        self._archive, self._language = archive, language
        self._parts = {_file(part.filename): part for part in archive.infolist()}
        codes = _BUILT_IN | {
            int(code.attrib["numFmtId"]): code.attrib["formatCode"]
            for code in self._elements("styles.xml", "{*}numFmts/{*}numFmt")
        }
        looks = dict(enumerate(map(_look, self._elements("styles.xml", "{*}fonts/{*}font"))))
        self._styles = {
            place: (codes.get(int(style.get("numFmtId", 0))), looks.get(int(style.get("fontId", 0)), Look()))
            for place, style in enumerate(self._elements("styles.xml", "{*}cellXfs/*"))
        }
        self._strings = [_runs(string) for string in self._elements("sharedstrings.xml", "{*}si")]
        links = {link.get("Id"): link.attrib["Target"] for link in self._elements("workbook.xml.rels", "*")}
        self._tabs = {
            tab.get("name"): _file(links[value])
            for tab in self._elements("workbook.xml", "{*}sheets/*")
            for key, value in tab.items()
            if key.endswith("}id")
        }

    def _elements(self, file: str, path: str) -> list[Element]:
        return fromstring(self._archive.read(self._parts[file])).findall(path) if file in self._parts else []

    def read_cells(self, grid: Grid) -> dict[tuple[int, int], tuple[str | None, Look]]:
        """Fills in all but the cells of plain text, whose styles it returns."""
        plain = {}
        for row, column, cell in _cells(self._archive.read(self._parts[self._tabs[grid.name]]), grid):
            grid.reach(row, column)
            code, look = style = self._styles.get(int(cell.get("s", 0)), ("General", Look()))
            if (text := self._text(cell, code, look)) is None:
                plain[row, column] = style
            else:
                grid.fill(row, column, text)
        return plain

    def _text(self, cell: Element, code: str | None, look: Look) -> str | None:
        kind, value, formula = cell.get("t", "n"), cell.findtext("{*}v"), cell.findtext("{*}f")
        if (kind == "e" and cell.get("vm")) or any(
            name in (formula or "") for name in ("IMAGE(", "DISPIMG(")
        ):
            return shown.picture()
        if kind == "e":
            return shown.error(value)
        if formula is not None and not value and kind != "str":
            return shown.no_result()
        if kind in ("n", "b", "d") and not value:
            return ""
        if kind == "d":
            return shown.date(str(value)[:10])
        if kind == "b":
            return shown.truth(value in ("1", "true"), self._language)
        if kind == "n":
            text = shown.number(float(str(value)), code, self._language)
            return shown.lettering([(text, look)]) if type(text) is str else text
        inline = cell.find("{*}is")
        runs = self._strings[int(value)] if kind == "s" and value else [] if inline is None else _runs(inline)
        return (
            shown.in_format(shown.lettering((text, own or look) for text, own in runs), code)
            if runs
            else None
        )

    def floating_pictures(self, tab: str) -> Iterator[tuple[int, int]]:
        """The cell under each one's top left corner."""
        for link in self._elements(f"{self._tabs[tab]}.rels", "*"):
            if link.get("Type", "").endswith("/drawing"):
                for anchor in self._elements(_file(link.attrib["Target"]), "*"):
                    row, column = anchor.findtext("{*}from/{*}row"), anchor.findtext("{*}from/{*}col")
                    if row and column and anchor.find("{*}pic") is not None:
                        yield int(row), int(column)


def _file(path: str) -> str:
    return PurePosixPath(path).name.lower()


def _look(font: Element) -> Look:
    values = {part.tag.rpartition("}")[2]: part.get("val", "1") for part in font}
    return Look(
        raised=values.get("vertAlign") == "superscript",
        lowered=values.get("vertAlign") == "subscript",
        struck=values.get("strike") in ("1", "true"),
        font=values.get("rFont") or values.get("name", ""),
    )


def _runs(string: Element) -> _Runs:
    """Empty unless its font changes along the way."""
    fonts = [(run.findtext("{*}t", ""), run.find("{*}rPr")) for run in string.findall("{*}r")]
    # A line break may be written _x000D_.
    runs: _Runs = [
        (text.replace("_x000D_", " "), None if font is None else _look(font)) for text, font in fonts
    ]
    return runs and [(string.findtext("{*}t", ""), None), *runs]


def _cells(xml: bytes, grid: Grid) -> Iterator[tuple[int, int, Element]]:
    row = 0
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag.rpartition("}")[2] == "row":
            row, column = int(element.get("r", row + 1)), 0
            if element.get("hidden") in ("1", "true") and len(element):
                grid.hidden.add(row - 1)
            for cell in element:
                letters = cell.get("r", "").rstrip("0123456789")
                named = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))
                column = named or column + 1
                if len(cell):
                    yield row - 1, column - 1, cell
            element.clear()
