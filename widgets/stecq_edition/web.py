"""The parts that Node.js makes: built on demand in a checkout, ready-made in a wheel."""

import functools
import shutil
import subprocess
from pathlib import Path

import stecq
from stecq_edition.cache import cached, digest_files, files_under
from stecq_edition.project import IS_CHECKOUT, ROOT

WEB = ROOT / "widgets" / "web"
INPUTS = {"code": ("src", "styles"), "art": ("art", "src/cite"), "pyodide": ()}


def part(name: str) -> Path:
    """The folder that holds `code`, `art` or `pyodide`."""
    if not IS_CHECKOUT:
        return ROOT / "web" / name
    inputs = [(file, WEB / file) for file in ("build.mjs", "package-lock.json", "tsconfig.json")]
    inputs += [item for folder in INPUTS[name] for item in files_under(WEB / folder).items()]
    return cached(name, digest_files(inputs), functools.partial(_build, name))


def _build(name: str, folder: Path) -> None:
    node = shutil.which("node")
    if not node:
        raise stecq.Error("Node.js was not found, and a checkout needs it to build the site.")
    if not (WEB / "node_modules").is_dir():
        raise stecq.Error("The npm packages are not installed. Run: python3 run.py setup")
    done = subprocess.run(
        [node, "build.mjs", name, folder],
        cwd=WEB,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise stecq.Error(f"The browser's {name} could not be built.\n{done.stderr.strip()}")
