"""A measured figure, the table that prints it, and the file that keeps it for the manual."""

import json
import os
import platform
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from stecq_edition.project import ROOT
from stecq_site.blocks.benchmark import FILE, VERDICTS, VERSION


class Figure(NamedTuple):
    """`met` is None for a figure that has no aim."""

    name: str
    figure: str
    baseline: str = ""
    aim: str = ""
    met: bool | None = None


def seconds(value):
    return f"{value:,.2f} s" if value < 10 else f"{value:,.1f} s"


def milliseconds(value):
    return f"{value:,.0f} ms"


def size(count):
    return f"{count / 1e3:,.0f} kB" if count < 1e6 else f"{count / 1e6:,.2f} MB"


def table(figures):
    rows = [("", "Figure", "Baseline", "Aim", "")]
    rows += [(*figure[:4], VERDICTS[figure.met]) for figure in figures]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def conditions():
    """When, on which code and on what machine a part is about to run."""
    commit = _git("rev-parse", "--short", "HEAD") or "unknown"
    changed = _git("status", "--porcelain", "--", ".", f":!{FILE.relative_to(ROOT)}")
    return {
        "date": datetime.now(UTC).date().isoformat(),
        "commit": commit + (" with changes" if changed else ""),
        "hardware": f"{os.process_cpu_count()} cores of {_processor()}, {platform.system()}",
        "load": round(os.getloadavg()[0], 1),
    }


def store(part, conditions, figures, *, whole=True, file=FILE):
    """Replace a part's figures, or if they are not the `whole` of it, only those measured again."""
    parts = json.loads(file.read_bytes())["parts"] if file.exists() else {}
    renewed = {figure.name for figure in figures}
    runs = [
        run | {"figures": others}
        for run in parts.get(part, [])
        if not whole and (others := [f for f in run["figures"] if f["name"] not in renewed])
    ]
    parts[part] = [*runs, conditions | {"figures": [figure._asdict() for figure in figures]}]
    stored = {"version": VERSION, "parts": dict(sorted(parts.items()))}
    file.write_text(json.dumps(stored, indent=1, ensure_ascii=False) + "\n", "utf-8")


def _git(*words):
    try:
        done = subprocess.run(["git", *words], cwd=ROOT, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.strip()


def _processor():
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.+)", info.read_text())
    return named[1] if named else platform.machine()
