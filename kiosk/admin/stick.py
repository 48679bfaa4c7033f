"""What is on a USB stick, and the notes that the kiosk leaves on it."""

import os
from contextlib import suppress
from pathlib import Path

from kiosk.admin.disk import explained
from kiosk.admin.packs import limits
from kiosk.admin.packs.folder import entries, is_picture, is_sheet, walk
from kiosk.errors import InputError
from kiosk.files import write_safely

BACKUP_PREFIX = "look-listen-backup"
FORGET_CODE = "look-listen-forget-code"
PROBLEMS = "look-listen-problems.txt"
_MOUNT_ROOTS = ("/media", "/mnt", "/run/media", "/Volumes")


def present(stick: Path) -> bool:
    """A plain folder will do, unless it is an empty one where sticks are mounted."""
    try:
        empty = next(stick.iterdir(), None) is None
    except (OSError, ValueError):
        return False
    return not empty or os.path.ismount(stick) or not any(map(stick.is_relative_to, _MOUNT_ROOTS))


def pack_folders(stick: Path) -> list[Path]:
    """The folders with a sheet of questions, down to two levels."""
    return [folder for folder, files in _folders(stick).items() if _is_pack(files)]


def forgets_code(stick: Path) -> bool:
    with suppress(OSError):
        return any(path.name.lower().split(".")[0].strip() == FORGET_CODE for path in entries(stick))
    return False


def starter_sheets(stick: Path, language: str = "en") -> list[Path]:
    """Writes a sheet into each folder of pictures that has none, unless it is in a pack or too full."""
    from kiosk.admin.packs.starter import write_starter

    folders = _folders(stick)
    packs = {folder for folder, files in folders.items() if _is_pack(files) and folder != stick}
    return [
        write_starter(folder, language)
        for folder, files in folders.items()
        if 0 < sum(map(is_picture, files)) <= limits.PICTURES
        and not any(map(is_sheet, files))
        and packs.isdisjoint(folder.parents)
    ]


def write_problems(stick: Path, text: str) -> Path:
    require(stick)
    with explained("The list of problems was not written"):
        # The mark and the line ends are for Notepad.
        lines = "".join(f"{line}\r\n" for line in text.splitlines())
        write_safely(stick / PROBLEMS, lines.encode("utf-8-sig", "replace"))
    return stick / PROBLEMS


def require(stick: Path) -> None:
    """Without this, writing to a stick that has gone would fill a folder on the kiosk's own card."""
    if not present(stick):
        raise InputError("There is no USB stick. Plug one in, and try again.")


def _is_pack(files: list[Path]) -> bool:
    # Alone, a "questions for Monday.txt" is somebody's notes.
    sheets = [file for file in files if is_sheet(file)]
    return any(file.stem.lower() == "questions" for file in sheets) or bool(
        sheets and any(map(is_picture, files))
    )


def _folders(stick: Path) -> dict[Path, list[Path]]:
    with suppress(OSError):
        return {
            folder: files
            for folder, files in walk(stick)
            if not any(part.lower().startswith(BACKUP_PREFIX) for part in folder.relative_to(stick).parts)
        }
    return {}
