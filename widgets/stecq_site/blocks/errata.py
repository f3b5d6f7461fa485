"""The entries' errors, which the translation keeps, and the damage that it emends."""

from stecq_edition import TREATMENT_LABELS
from stecq_site.apparatus import fill
from stecq_site.blocks import BlockError, PageContext


def render(page: PageContext, treatment: str) -> str:
    if treatment not in TREATMENT_LABELS:
        raise BlockError(f"The treatment is {' or '.join(TREATMENT_LABELS)}, not {treatment!r}.")
    errata = [each for each in page.edition.errata.values() if each.treatment == treatment]
    return fill("errata", page, errata=errata, treatment=treatment)
