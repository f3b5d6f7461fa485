import pytest
from bs4 import BeautifulSoup

from stecq_edition import render


@pytest.fixture
def page(project):
    edition = project.load()
    return lambda markdown: BeautifulSoup(render(markdown, edition, "../../"), "html.parser")


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("1. Not a *list*", "1. Not a list"),
        ("in [1901]{sic=year}.", "in 1901 [sic]."),
        ("[[*a*]{lang=fr}, p. 3]{work=pike-1900 page=3}", "a, p. 3"),
        (r"[a \[gloss\]]{work=x} and [brackets]", "a [gloss] and [brackets]"),
        ("`[code]{term=x}`", "[code]{term=x}"),
        ("A & B, 2 < 3", "A & B, 2 < 3"),
    ],
)
def test_plain_text(markdown, text):
    assert render(markdown) == text


@pytest.mark.parametrize(
    ("mark", "href"),
    [
        ("work=pike-1900", "apparatus/bibliography/#work-pike-1900"),
        ("term=trump", "apparatus/glossary/#term-trump"),
        ("claim=unplayed", "entries/ruffe/#claim-unplayed"),
        ("sic=year", "entries/ruffe/#erratum-year"),
        ("emended=year", "entries/ruffe/#erratum-year"),
        ("passage=ruffe.end", "entries/ruffe/#ruffe.end"),
        ("game=perch", "apparatus/games/#game-perch"),
    ],
)
def test_each_mark_links_to_its_target(page, mark, href):
    html = page(f"[some *words*]{{{mark}}}")
    assert html.a["href"] == f"../../{href}"
    assert html.em.text == "words"


def test_a_reference_carries_its_page_and_language(page):
    link = page("[*Jeux*]{work=pike-1900 page=3 lang=fr}").a
    assert (link["title"], link.span["lang"]) == ("Pike 1900, p. 3", "fr")


def test_a_claim_shows_its_status_and_nests_no_links(page):
    html = page("*a* [see [Pike]{work=pike-1900}]{claim=unplayed} [b]{claim=unplayed}")
    assert html.select_one(".claim-mark")["aria-label"] == "Confirmed elsewhere"
    assert html.text == "a see Pike* b*"
    assert not html.select("a a")


def test_a_definition_stays_text(page):
    assert page("[trump]{term=trump}").find("stecq-term")["definition"] == 'A "top" *suit* <b>.'


def test_an_unknown_target_leaves_its_words(page):
    assert str(page("[words]{work=nobody}")) == "words"
