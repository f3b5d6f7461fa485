"""Search, through the real search box, and the terms that explain themselves."""

import re

import pytest
from playwright.sync_api import expect
from tests.support.pages import without_python

from stecq_edition import load_edition

FIRST_RESULTS = {
    "entries/her/": ["Her", "hère", "here", "Гер", "Mecontent", "Меконтан"],
    "entries/romestecq/": ["Romestecq", "Romestek", "Роместек", "virlicque"],
    "entries/auction/": ["переторжка", "Lunev", "Лунев", "Аукцион"],
    "apparatus/bibliography/": ["Montmort"],
}


@pytest.fixture(scope="module")
def searching(new_module_context):
    page = without_python(new_module_context())
    page.goto("apparatus/about/")
    return page


def search(page, words):
    box = page.locator("[data-md-component=search-query]")
    results = page.locator(".md-search-result__link")
    box.click()
    box.press("ControlOrMeta+a")
    box.press("Backspace")
    expect(results).to_have_count(0)
    # In one piece, so that no result of a half-typed word is taken for the answer.
    page.keyboard.insert_text(words)
    return results.first


@pytest.mark.parametrize(
    ("word", "path"), [(word, path) for path, words in FIRST_RESULTS.items() for word in words]
)
def test_the_first_result_is_the_right_page(searching, site_url, word, path):
    assert re.split("[?#]", search(searching, word).get_attribute("href"))[0] == site_url + path


def test_a_result_leads_to_its_passage(searching):
    search(searching, "virlicque")
    searching.locator(".md-search-result__link[href$='#romestecq.virlicque']").click()
    expect(searching.locator("[data-passage='romestecq.virlicque']")).to_be_in_viewport()


def test_a_passage_is_found_by_the_id_that_citations_print(searching):
    search(searching, "romestecq.village")
    under_the_entrys_title = searching.locator(".md-search-result__link").nth(1)
    expect(under_the_entrys_title).to_have_attribute("href", re.compile("#romestecq.village$"))


def test_the_index_holds_only_what_a_reader_sees(site_dir):
    index = (site_dir / "search/search_index.json").read_text("utf-8")
    assert "JavaScript, which is off" not in index
    assert "Players 4 to 8" in index
    assert not re.search(r'"title":"(title|description): ', index)  # Stray front matter.


def first_term(context):
    page = without_python(context)
    page.goto("entries/her/")
    term = page.locator("[data-passage='her.origin'] stecq-term").first
    return page, term.locator("a"), load_edition().terms[term.get_attribute("term")]


def test_a_term_explains_itself_on_hover_and_focus_until_dismissed(context):
    page, link, term = first_term(context)
    page.wait_for_selector("stecq-term:defined")
    tip = page.get_by_role("tooltip")
    link.hover()
    expect(tip).to_contain_text(term.definition)
    tip.hover()
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)

    page.mouse.move(0, 0)
    link.focus()
    expect(link).to_have_accessible_description(f"{term.definition} Glossary")
    page.keyboard.press("Enter")
    expect(page.locator(f"#{term.anchor}")).to_be_in_viewport()
    expect(tip).to_have_count(0)


def test_a_tap_explains_a_term_without_leaving_the_page(new_context):
    phone = new_context(has_touch=True, viewport={"width": 320, "height": 640})
    page, link, term = first_term(phone)
    page.wait_for_selector("stecq-term:defined")
    tip = page.get_by_role("tooltip")
    link.tap()
    expect(tip).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(tip).to_have_count(0)
    assert page.url.endswith("entries/her/")
    link.tap()
    tip.get_by_role("link").tap()
    expect(page.locator(f"#{term.anchor}")).to_be_in_viewport()


def test_without_javascript_a_term_is_a_link_and_cite_is_not_offered(new_context):
    page, link, term = first_term(new_context(java_script_enabled=False))
    expect(page.locator("stecq-cite button:visible")).to_have_count(0)
    link.click()
    expect(page.locator(f"#{term.anchor}")).to_have_text(term.english)
