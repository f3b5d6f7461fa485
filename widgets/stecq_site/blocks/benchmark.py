"""`{{ benchmark part=redraw }}`: the figures that the benchmark last stored for one part."""

import json
from typing import Any

from stecq_edition.project import ROOT
from stecq_site.blocks import BlockError, PageContext
from stecq_table.markup import Html, join, tag

FILE = ROOT / "sources" / "benchmark.json"
VERSION = 1
VERDICTS = {True: "met", False: "missed", None: ""}
HEADINGS = {"figure": "Figure", "baseline": "Baseline", "aim": "Aim"}


def render(page: PageContext, part: str) -> str:
    stored = json.loads(FILE.read_bytes())
    if stored["version"] != VERSION:
        raise BlockError(f"{FILE.name} is of version {stored['version']}, not {VERSION}.")
    command = tag("code", f"python3 run.py benchmark {part}")
    runs = stored["parts"].get(part)
    if not runs:
        return tag("p", "No figures are stored yet. ", command, " measures them.")
    figures = [figure for run in runs for figure in run["figures"]]
    conditions = "; and ".join(
        "on {date}, at commit {commit}, on {hardware}, with a load average of {load}".format(**run)
        for run in runs
    )
    note = tag("p", tag("small", "Measured by ", command, f" {conditions}."))
    return join([_table(figures, part), note])


def _table(figures: list[dict[str, Any]], part: str) -> Html:
    columns = [key for key in HEADINGS if any(figure[key] for figure in figures)]
    headings = ("What", *(HEADINGS[key] for key in columns), "Result")
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    rows = [
        tag(
            "tr",
            [tag("td", figure[key]) for key in ("name", *columns)],
            tag("td", tag("strong" if figure["met"] is False else "span", VERDICTS[figure["met"]])),
        )
        for figure in figures
    ]
    table = tag("table", tag("thead", head), tag("tbody", rows))
    return tag("div.scroll", table, tabindex="0", role="group", aria_label=f"Figures for {part}")
