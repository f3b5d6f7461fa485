"""The terms in English, Russian and French, each with its passage and the others that use it."""

from itertools import groupby

from stecq_site.apparatus import fill
from stecq_site.apparatus.spelling import fold
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    uses = {}
    for term in page.edition.terms.values():
        marking = [each for each in page.edition.passages.values() if term.id in each.terms]
        passages = filter(None, [page.edition.passage_of(term), *marking])
        uses[term.id] = list(dict.fromkeys(passage.id for passage in passages))
    terms = sorted(page.edition.terms.values(), key=lambda term: fold(term.english))
    letters = groupby(terms, key=lambda term: fold(term.english)[0])
    return fill(
        "glossary", page, letters={letter: list(group) for letter, group in letters}, uses=uses
    )
