"""The Russian beside the English, in a build given an original that was made up for the test."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from tests.support.hosting import hosted
from tests.support.pages import without_python

from stecq_edition import fingerprints, load_edition, project

LINES = {number for each in load_edition().entries["her"].passages for number in each.lines}
ORIGINAL = "\n".join(
    f"Строка {number} выдумана для проверки, и <b>разметка</b> в ней остаётся простым текстом."
    if number in LINES
    else ""
    for number in range(1, max(LINES) + 1)
)


@pytest.fixture(scope="module")
def entry_url(tmp_path_factory):
    """The Her entry, built with a copy of the original in which line 23 has been changed."""
    root = tmp_path_factory.mktemp("parallel")
    shutil.copy(project.ROOT / "mkdocs.yml", root)
    shutil.copytree(project.ROOT / "sources", root / "sources")
    (root / "docs/entries").mkdir(parents=True)
    shutil.copy(project.ROOT / "docs/entries/her.md", root / "docs/entries")
    recorded = fingerprints.dumps(fingerprints.fingerprint_lines(ORIGINAL))
    (root / fingerprints.file_of("her")).write_text(recorded, "utf-8")
    (root / "originals").mkdir()
    (root / "originals/copy.txt").write_text(ORIGINAL.replace("23 выдумана", "23 иная"), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STECQ_ORIGINALS", str(root / "originals"))
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=root, check=True)
    with hosted(root / "site") as host:
        yield f"{host.url}entries/her/"


@pytest.fixture
def page(context, entry_url):
    page = without_python(context)
    page.goto(entry_url)
    return page


def test_the_russian_stands_beside_its_translation_as_text(page):
    passage = page.locator('[data-passage="her.aim"]')
    russian = passage.locator('.original[lang="ru"]')
    expect(russian).to_contain_text("Строка 21 выдумана для проверки, и <b>разметка</b>")
    left, right = passage.locator(".passage-text").bounding_box(), russian.bounding_box()
    assert right["x"] > left["x"] + left["width"]
    assert right["y"] == pytest.approx(left["y"], abs=4)


def test_a_changed_paragraph_is_reported_in_place_of_its_russian(page):
    passage = page.locator('[data-passage="her.play"]')
    expect(passage.locator(".original")).to_contain_text("The Russian is not shown.")
    expect(page.get_by_text("Строка 23")).to_have_count(0)


def test_the_switch_hides_the_russian_and_is_remembered(page):
    switch = page.get_by_role("button", name="Russian beside the English")
    page.wait_for_selector('stecq-switch[name="original"]:defined')
    switch.click()
    expect(page.locator(".original:visible")).to_have_count(0)
    page.reload()
    expect(switch).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".original:visible")).to_have_count(0)
    switch.click()
    expect(page.get_by_text("Строка 21")).to_be_visible()
