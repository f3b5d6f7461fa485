"""The build's time and memory as entries are added, and the code that a page then loads."""

import json
import os
import re
import subprocess
import sys
from typing import NamedTuple

from tests.benchmark import generated
from tests.benchmark.network import metered
from tests.benchmark.results import Figure, seconds
from tests.benchmark.workbench import visit

from stecq_edition import cache, load_edition
from stecq_site import assets

NOISE = 1.25  # Two builds of one size can differ by so much on a shared machine.
GAME_ARCHIVE = re.compile(r"stecq\.games\.(\w+)\.zip")
# A process inherits its parent's peak memory, so a small one stands between.
MEASURED = """
import json, resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([used.ru_utime + used.ru_stime, peak / 1e6]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(bench):
    few, many = bench.sample((30, 300), quick=(3, 12))
    project, real = bench.new_folder(), len(load_edition().entries)
    generated.copy_project(project)
    borrow_cache(project / "cache")
    costs, present = {}, 0
    for count in (0, few, many):
        generated.add_entries(project, range(present + 1, count + 1))
        costs[count], present = build(project), count
    quantities = (("Processor time", seconds), ("Peak memory", lambda mb: f"{mb:,.1f} MB"))
    for index, (quantity, shown) in enumerate(quantities):
        base, small, large = (cost[index] for cost in costs.values())
        for count, cost in ((few, small), (many, large)):
            linear = (real + count) / real
            yield Figure(
                f"{quantity}, {count} more entries",
                f"{shown(cost)} (×{cost / base:.1f})",
                shown(base),
                f"×{linear:.0f} or less",
                cost <= linear * base,
            )
        early, late = (small - base) / few, (large - small) / (many - few)
        yield Figure(
            f"{quantity} for each entry after the first {few}",
            shown(late),
            shown(early),
            f"×{NOISE} or less",
            late <= NOISE * early,
        )
    yield own_games_only(bench, project / "site", generated.entry_id(many))


def borrow_cache(folder):
    """Lend the builds what does not depend on the entries: scripts, art and Pyodide."""
    assets.prepare()
    (folder / "stecq").mkdir(parents=True)
    for kept in cache.home().iterdir():
        if not kept.name.startswith(("packages-", "work-")):
            (folder / "stecq" / kept.name).symlink_to(kept)


def build(project):
    settings = {
        "PYTHONPATH": os.pathsep.join(str(project / folder) for folder in ("rules", "widgets")),
        "PYTHONDONTWRITEBYTECODE": "1",  # So that no build is helped by the one before.
        "XDG_CACHE_HOME": str(project / "cache"),
    }
    stecq = [sys.executable, "-c", "from stecq_cli.main import main; raise SystemExit(main())"]
    command = [sys.executable, "-c", MEASURED, *stecq, "build", "--out", "site"]
    done = subprocess.run(
        command, cwd=project, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"The generated edition could not be built.\n{done.stderr}")
    return Cost(*json.loads(done.stdout))


def own_games_only(bench, site, last):
    own = {f"entries/{last}/": {last}, "entries/her/": {"her", "old_her"}, "play/pitch/": {"pitch"}}
    others = 0
    with metered(site) as host:
        for address, games in own.items():
            with bench.browser(host, service_workers="allow") as browser:
                host.sent.clear()
                page = visit(browser.new_page(), address)
                page.wait_for_function("navigator.serviceWorker.controller")
                fetched = set(GAME_ARCHIVE.findall(" ".join(each.path for each in host.sent)))
            assert games <= fetched, f"{address} did not fetch its own games"
            others += len(fetched - games)
    return Figure(f"Other games fetched by {len(own)} pages", str(others), aim="0", met=not others)
