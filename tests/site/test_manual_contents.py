"""A new page of the manual is given its place, and a new command its line."""

import re

import yaml

from stecq_cli.main import descriptions
from stecq_edition.project import ROOT

PAGES = {page.stem for page in (ROOT / "docs/manual").glob("*.md")}


def test_the_readme_links_to_every_page_of_the_manual():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert set(re.findall(r"docs/manual/([\w-]+)\.md", readme)) == PAGES


def test_every_page_has_a_place_in_the_reading_order():
    sections = yaml.safe_load((ROOT / "mkdocs.yml").read_bytes())["extra"]["sections"]
    assert set(sections["manual"]["first"]) == PAGES


def test_the_manual_lists_every_command():
    page = (ROOT / "docs/manual/commands.md").read_text("utf-8")
    assert set(re.findall(r"^\| `stecq (\w+)", page, re.MULTILINE)) == set(descriptions())
