"""Check the findings against the rules, and measure them again."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from stecq.analysis.comparison import Mapper, carry_out
from stecq_site.findings import prose, store
from stecq_site.findings.store import Result
from stecq_site.findings.studies import STUDIES


def stale(results: Mapping[str, Result], names: Iterable[str]) -> list[str]:
    """Name the studies whose first games no longer go as they did when they were measured."""
    return [n for n in names if n not in results or results[n].digest != STUDIES[n].digest()]


def faults(root: Path, names: Iterable[str]) -> list[str]:
    """Say what is out of date, and what mends it."""
    results = store.read(root)
    if changed := stale(results, names):
        return [f"The rules or the bots have changed. Run `{store.renewal(*changed)}`."]
    page = (root / store.PAGE).read_text(encoding="utf-8")
    found = list(prose.false_claims(page, results))
    if prose.placed(page, results) != page:
        found.append("The page’s figures are not the stored ones. Run `stecq findings --place`.")
    return found


def renew(root: Path, name: str, mapper: Mapper = map) -> None:
    """Measure a study, and store its result at once."""
    study = STUDIES[name]
    result = Result.of(study.digest(), carry_out(study.plan(), mapper))
    results = store.read(root) | {name: result}
    store.write(root, {name: results[name] for name in STUDIES if name in results})


def place(root: Path) -> None:
    """Put the stored figures into the page."""
    page = root / store.PAGE
    store.replace(page, prose.placed(page.read_text(encoding="utf-8"), store.read(root)))
