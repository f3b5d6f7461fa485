"""Where to report an error, which only the publisher of a copy of the site can say."""

from stecq_edition.citations.imprint import report_url
from stecq_site.apparatus import fill
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    return fill("report_errors", page, url=report_url())
