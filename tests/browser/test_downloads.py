"""Each kind of file that fails, stalls or has gone is named with its cause, and a retry mends it.

The host really stalls, and the page's clock is put forward. test_python.py has Python's files.
"""

import pytest
from playwright.sync_api import expect
from tests.support.hosting import CAUSES
from tests.support.pages import without_python

NOTICE = ".reload-notice"
PLAIN_PAGE = "apparatus/about/"
CITING_PAGE = "apparatus/bibliography/"


@pytest.fixture
def page(new_context, host):
    page = without_python(new_context(base_url=host.url, reduced_motion="reduce"))
    page.clock.install()
    return page


def fail_and_mend(page, host, fault, shown, file):
    """Wait to be told of the fault, put the host right, and press the remedy."""
    if fault == "stall":
        assert host.stalled.wait(60)
        host.stalled.clear()
        page.clock.run_for(29_000)
    expect(shown).to_contain_text(file)
    expect(shown).to_contain_text(f"could not be fetched. {CAUSES[fault]}")
    setattr(host, fault, None)
    shown.get_by_role("button").filter(has_not_text="Close").first.click()


@pytest.mark.parametrize(
    ("file", "fault"),
    [("main-", "stall"), ("main-", "hidden"), ("bundle.", "cut"), ("style-", "stall")],
)
def test_a_file_that_the_page_starts_with(page, host, file, fault):
    setattr(host, fault, file)
    page.goto(f"{PLAIN_PAGE}#content", wait_until="commit")
    if fault == "stall" and file == "main-":
        page.wait_for_function("document.styleSheets.length && document.readyState != 'loading'")
    with page.expect_event("load"):
        fail_and_mend(page, host, fault, page.locator(NOTICE), file)
    expect(page.locator("stecq-offline button")).to_be_visible()
    expect(page.locator(NOTICE)).to_have_count(0)
    assert page.url == f"{host.url}{PLAIN_PAGE}#content"


def test_the_script_of_an_element(page, host):
    host.cut = "stecq-offline-"
    page.goto(PLAIN_PAGE)
    page.evaluate("window.survivor = true")
    fail_and_mend(page, host, "cut", page.locator(NOTICE), "stecq-offline-")
    expect(page.locator("stecq-offline button")).to_be_visible()
    assert page.evaluate("window.survivor")


def test_the_script_the_data_and_the_processor_of_a_citation(page, host):
    page.goto(CITING_PAGE)
    button, dialog = page.locator("stecq-cite:defined button").last, page.locator(".cite-dialog")
    button.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    host.stall, host.cut = "assets/dialog-", "processor.js"
    button.click()
    fail_and_mend(page, host, "stall", page.locator(NOTICE), "dialog-")
    expect(dialog).to_contain_text("processor.js")
    host.stall = "cite/styles.json"
    fail_and_mend(page, host, "cut", dialog, "processor.js")
    page.wait_for_function("'stecqReferences' in window")
    fail_and_mend(page, host, "stall", dialog, "styles.json")
    expect(dialog.locator("[data-format=apa]")).to_be_visible()
    assert page.evaluate("scrollY") == place > 0


def test_a_script_that_a_deployment_has_replaced(page, host):
    page.goto(CITING_PAGE)
    host.hidden = "assets/dialog-"
    button = page.locator("stecq-cite:defined button").last
    button.click()
    with page.expect_event("load"):
        fail_and_mend(page, host, "hidden", page.locator(NOTICE), "dialog-")
    expect(button).to_be_in_viewport()


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_a_card(page, host, fault):
    setattr(host, fault, "cards/back.svg")
    page.goto("./", wait_until="domcontentloaded")
    page.wait_for_selector("stecq-example:defined, stecq-table:defined")
    page.wait_for_selector("stecq-offline:defined")
    fail_and_mend(page, host, fault, page.locator(NOTICE), "back.svg")
    page.locator('img[src*="back.svg"]').first.evaluate("(card) => card.decode()")
    expect(page.locator(NOTICE)).to_have_count(0)


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_a_page_that_is_turned_to(page, host, fault):
    page.goto(PLAIN_PAGE)
    page.wait_for_selector("stecq-offline:defined")
    setattr(host, fault, "/lab/")
    page.locator(".sections").get_by_role("link", name="Lab").click()
    assert page.url == host.url + PLAIN_PAGE
    fail_and_mend(page, host, fault, page.locator(NOTICE), "The page")
    expect(page.locator("h1")).to_have_text("Lab")
    assert page.url == f"{host.url}lab/"
