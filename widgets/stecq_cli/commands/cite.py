"""Cite a passage, an entry, a work or the whole bibliography.

ID is a passage (her.play), an entry (her), a work (foster-1914) or the word `bibliography`.
A passage or an entry is given an address only if the site has a public one.
"""

import argparse
import sys

from mkdocs.utils.yaml import yaml_load

from stecq_edition import load_edition
from stecq_edition.citations.formats import FORMATS, cite
from stecq_edition.citations.items import BIBLIOGRAPHY, items
from stecq_edition.project import ROOT
from stecq_site.addresses import add_site_url_option, public_url, site_address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("id", metavar="ID", nargs="?", help="what to cite")
    what.add_argument("--list", action="store_true", help="list the ids")
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, default="chicago", help="default: chicago"
    )
    add_site_url_option(parser)


def run(args: argparse.Namespace) -> None:
    edition = load_edition()
    if args.list:
        print(*edition.entries, *edition.passages, *edition.works, BIBLIOGRAPHY, sep="\n")
    else:
        records = items(edition, args.id.strip(), _public_address(args.site_url))
        sys.stdout.write(cite(records, args.format))


def _public_address(given: str | None) -> str | None:
    url = given or yaml_load((ROOT / "mkdocs.yml").read_text("utf-8-sig")).get("site_url")
    return public_url(site_address(url)) if url else None
