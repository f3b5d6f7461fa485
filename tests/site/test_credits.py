import json
import re
import tomllib

from stecq_edition.project import ROOT
from stecq_edition.web import WEB

CREDITS = (ROOT / "docs/manual/credits.md").read_text("utf-8")
NPM = json.loads((WEB / "package.json").read_bytes())
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PYTHON = {re.split(r"[^\w.-]", requirement)[0] for requirement in PROJECT["dependencies"]}


def test_the_credits_name_every_dependency_and_nothing_else():
    credited = set(re.findall(r"`([^`]+)`", CREDITS.partition("## In the site")[2]))
    assert {*NPM["dependencies"], *PYTHON} - credited == set()
    assert credited - {*NPM["dependencies"], *NPM["devDependencies"], *PYTHON} == set()


def test_each_shipped_package_is_credited_under_a_licence_that_it_offers(site_dir):
    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    notices = (site_dir / "assets/licences.txt").read_text("utf-8")
    for name, version in NPM["dependencies"].items():
        [row] = [line for line in CREDITS.splitlines() if f"`{name}`" in line]
        assert row.split("|")[-2].strip() in locked[f"node_modules/{name}"]["license"], name
        assert f"{name} {version}" in notices
    assert "SIL OPEN FONT LICENSE" in notices
