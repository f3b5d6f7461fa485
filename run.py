#!/usr/bin/env python3
"""Set up Stecq's environment, then run a command in it.

    python3 run.py serve          read and play the edition in a browser
    python3 run.py test [PATH]    run every check, or only the tests named
    python3 run.py test --quick   run the checks that need no browser, site or installation
    python3 run.py benchmark      measure speed and size; try --help
    python3 run.py setup          set up and do nothing else
    python3 run.py WORDS          run `stecq WORDS`; try --help

Needs Python and Node.js. Uses the standard library only.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
CACHE = ROOT / ".cache"
WEB = ROOT / "widgets" / "web"
PYTHON_VERSION = "3.13"  # The version inside Pyodide: only it can compile for the browser.
OLDEST_NODE = 20
NEED_NODE = {"benchmark", "build", "cite", "serve", "setup", "test"}


class SetupError(Exception):
    """Something the user must put right before set-up can finish."""


def program(environment: Path, name: str) -> Path:
    if sys.platform == "win32":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def step(purpose: str, *command: str | Path, cwd: Path = ROOT) -> None:
    """Run a set-up command, showing its output only if it fails."""
    print(f"Setting up: {purpose}", file=sys.stderr, flush=True)
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise SetupError(f"{output}\n\nSet-up failed while {purpose}. Run it again to retry.")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted


@contextlib.contextmanager
def one_setup_at_a_time() -> Iterator[None]:
    CACHE.mkdir(exist_ok=True)
    with (CACHE / "setup.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def find_uv() -> str | Path:
    """Give the machine's uv, or one installed in a small environment of its own."""
    home = CACHE / "uv"
    for uv in (program(home, "uv"), "uv"):
        if succeeds(uv, "--version"):
            return uv
    step("making an environment for uv", sys.executable, "-m", "venv", "--clear", home)
    step("installing uv", program(home, "python"), "-m", "pip", "install", "uv")
    return program(home, "uv")


def find_python(version: str = PYTHON_VERSION) -> str | Path:
    """Give an interpreter's path, or a version for uv to find or download."""
    # uv does not see a pyenv version that is installed but not active.
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")) / "versions"
    releases = [path for path in versions.glob(f"{version}.*") if path.name[-1].isdigit()]
    return max(releases) / "bin" / "python" if releases else version


def set_up_python() -> None:
    lock, python, stamp = ROOT / "requirements.lock", program(VENV, "python"), VENV / ".stamp"
    place = ascii(str(ROOT))  # An environment holds absolute paths, so it cannot be moved.
    wanted = f"{place} {digest(ROOT / 'pyproject.toml', lock)}"
    sound = stamp.is_file() and stamp.read_text().startswith(place) and python.exists()
    if sound and is_stamped(stamp, wanted) and program(VENV, "stecq").exists():
        return
    uv = find_uv()
    # The stamp is written last, so whatever an interruption leaves is made again.
    stamp.unlink(missing_ok=True)
    if not sound:
        shutil.rmtree(VENV, ignore_errors=True)
        step(
            f"making .venv on Python {PYTHON_VERSION}", uv, "venv", "--python", find_python(), VENV
        )
    step("installing Python packages", uv, "pip", "sync", "-p", python, "--require-hashes", lock)
    editable = ("--no-deps", "--no-build-isolation", "--editable", ROOT)
    step("installing Stecq", uv, "pip", "install", "-p", python, *editable)
    stamp.write_text(wanted)


def find_npm() -> str:
    advice = f"Install Node.js {OLDEST_NODE} or later, with npm, and run this again."
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        missing = "npm" if node else "Node.js"
        raise SetupError(f"{missing} was not found, and the site is built with it. {advice}")
    if not succeeds(node, "-e", f"process.exit(+(parseInt(process.versions.node)<{OLDEST_NODE}))"):
        raise SetupError(f"This Node.js is too old to build the site. {advice}")
    return npm


def set_up_web(npm: str) -> None:
    stamp = WEB / "node_modules" / ".stamp"
    wanted = digest(WEB / "package.json", WEB / "package-lock.json")
    if not is_stamped(stamp, wanted):
        stamp.unlink(missing_ok=True)
        step("installing npm packages", npm, "ci", "--include=dev", "--prefer-offline", cwd=WEB)
        stamp.write_text(wanted)


def set_up(*, web: bool) -> None:
    npm = find_npm() if web else None
    with one_setup_at_a_time():
        set_up_python()
        if npm:
            set_up_web(npm)


def hand_over(*command: str | Path) -> int:
    """Become the command, so that signals and the exit status are its own."""
    os.environ["PATH"] = f"{program(VENV, 'python').parent}{os.pathsep}{os.environ.get('PATH', '')}"
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


def main(words: list[str]) -> int:
    if not words:
        print(__doc__)
        return 0
    try:
        set_up(web=words[0] in NEED_NODE)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nSet-up was interrupted. Run it again to finish.", file=sys.stderr)
        return 130
    if words[0] == "setup":
        return 0
    if words[0] == "test":
        return hand_over(program(VENV, "python"), ROOT / "tests" / "check.py", *words[1:])
    if words[0] == "benchmark":
        os.chdir(ROOT)
        return hand_over(program(VENV, "python"), "-m", "tests.benchmark", *words[1:])
    return hand_over(program(VENV, "stecq"), *words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
