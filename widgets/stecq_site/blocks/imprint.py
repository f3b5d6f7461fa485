"""The edition's title, version and extent."""

from stecq_edition.citations.imprint import imprint
from stecq_site.apparatus import fill
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    return fill("imprint", page, imprint=imprint(), site_url=page.site_url)
