"""A new page of the manual is given its place, and a new command its line."""

import re
from itertools import chain

import yaml
from bs4 import BeautifulSoup

from stecq_cli.main import descriptions
from stecq_edition.project import ROOT

PAGES = {page.stem for page in (ROOT / "docs/manual").glob("*.md")}


def test_the_readme_links_to_every_page_of_the_manual():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert set(re.findall(r"docs/manual/([\w-]+)\.md", readme)) == PAGES


def test_every_page_has_a_place_in_the_reading_order():
    sections = yaml.safe_load((ROOT / "mkdocs.yml").read_bytes())["extra"]["sections"]
    assert sorted(chain(*sections["manual"]["first"].values())) == sorted(PAGES)


def test_the_contents_are_grouped_by_reader(site_dir):
    page = BeautifulSoup((site_dir / "manual/index.html").read_bytes(), "html.parser")
    assert {h2.text: h2.find_next("a")["href"] for h2 in page.select("h2:has(+ .contents)")} == {
        "For players": "playing/",
        "For scholars": "citing/",
        "For programmers": "installing/",
        "For maintainers": "architecture/",
    }


def test_the_manual_lists_every_command():
    page = (ROOT / "docs/manual/commands.md").read_text("utf-8")
    assert set(re.findall(r"^\| `stecq (\w+)", page, re.MULTILINE)) == set(descriptions())
