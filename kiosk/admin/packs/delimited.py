"""Reads CSV in any of the encodings and separators that spreadsheets save."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from kiosk.admin.packs.cells import Row, Table, Unclear, columns, tidy
from kiosk.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE = 'Save it as "CSV UTF-8" or as xlsx.'


def read(name: str, content: bytes) -> Table:
    text = _decode(name, content)
    start = text[:20_000]

    def headings_found(separator: str) -> int:
        return max((len(columns(cells)) for cells in islice(_split(start, separator), 100)), default=0)

    return Table(name, _rows(name, text, max(",;\t|", key=headings_found)))


def _decode(name: str, content: bytes) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    start = content[:400]
    if not encoding and start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(f"{name} is damaged or cut short. {_SAVE}") from None
    # Line by line, since a file edited on two computers can hold both encodings.
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_decode_line(f"{name}, row {number}", line) for number, line in enumerate(lines, 1))


def _decode_line(where: str, line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", "replace")
    # What the accents of old Macs and of DOS, and other alphabets, look like when read as Windows-1252.
    if re.search(r"\ufffd|[a-z][Ž‡ˆ‚]|[À-ÿ]{5}", text):
        raise InputError(f"{where}: its letters are in an encoding that the kiosk doesn't know. {_SAVE}")
    return text


def _split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _rows(name: str, text: str, separator: str) -> Iterator[Row]:
    # Spaces after a closing quote are harmless, and the strict reader would refuse them.
    text = re.sub(rf'(?<=[^"]") +(?=[{separator}\r\n]|\Z)(?![^"\r\n{separator}]*")', "", text)
    widths = Counter(len(cells) for cells in islice(_split(text[:100_000], separator), 500) if any(cells))
    usual = max(widths, key=lambda width: widths[width], default=0)
    number = header = 0
    try:
        for number, raw in enumerate(_split(text, separator, strict=True), 1):
            if not any(raw):
                continue
            cells = [tidy(cell) for cell in raw]
            if not header:
                header = len(cells) if len(columns(cells)) >= 4 else 0
            elif len(cells) > header and (any(cells[header:]) or len(cells) > usual):
                cells[0] = Unclear(
                    "the row has more cells than there are headings. "
                    f"If a text has {separator!r} in it, put that text in double quotes."
                )
                cells = [cells[0]] * header
            yield number, cells
    except csv.Error as error:
        cause = (
            "a cell is far too long, or a double quote is never closed"
            if "limit" in str(error)
            else 'a double quote (") is out of place or never closed'
        )
        raise InputError(f"{name}, row {number + 1}: {cause}.") from None
