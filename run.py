"""Plays or tests Look & Listen from a clone, after setting up all that it needs in .venv.

python3 run.py [ARGUMENTS]         runs look-listen
python3 run.py test [ARGUMENTS]    runs the tests
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def on_a_pi() -> bool:
    model = Path("/proc/device-tree/model")
    return model.exists() and model.read_bytes().startswith(b"Raspberry Pi")


def succeeds(*command: object) -> bool:
    try:
        return not subprocess.run(list(map(str, command)), capture_output=True).returncode
    except OSError:
        return False


def set_up(extra: str) -> None:
    """Does nothing if it was done before, here, for this pyproject.toml."""
    stamp, wanted = VENV / f"ready{extra}", bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted and succeeds(PYTHON, "-c", ""):
        return
    print("Setting up in .venv. This takes a minute, once.", file=sys.stderr)
    # A Pi's own pygame and pin libraries are the ones that work there.
    venv = [sys.executable, "-m", "venv", str(VENV), *(["--system-site-packages"] if on_a_pi() else [])]
    pip = [str(PYTHON), "-m", "pip"]
    if not (succeeds(*pip, "--version") or succeeds(*venv, "--clear")):
        # Debian leaves a venv's pip out of Python; the system's pip can fill one all the same.
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
        if not (succeeds(*venv, "--clear", "--without-pip") and succeeds(*pip, "--version")):
            sys.exit(
                f"No environment can be made in {VENV}. On Debian or Ubuntu: sudo apt install python3-venv"
            )
    if subprocess.run(
        [*pip, "install", "--quiet", "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr
    ).returncode:
        sys.exit("The packages could not be installed: see above. The first run needs a network.")
    stamp.write_bytes(wanted)


def main(arguments: list) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far, to be told
        sys.exit("Look & Listen needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        os.chdir(ROOT)
        command = [
            str(PYTHON),
            "-m",
            "pytest",
            *(arguments[1:] or ["-q", "-n", "auto", "--maxprocesses", "4"]),
        ]
    else:
        set_up("")
        command = [str(PYTHON), "-m", "kiosk", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)  # So that signals reach the kiosk.


if __name__ == "__main__":
    main(sys.argv[1:])
