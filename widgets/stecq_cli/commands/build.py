"""Build the site into a folder, ready for any static host.

The folder must be new, empty or made by this command. Only the files of an earlier build are
replaced, and only when the new build has succeeded.
"""

import argparse
import os
from pathlib import Path

from stecq_site.addresses import add_site_url_option, site_address
from stecq_site.building import add_originals_option, built_site
from stecq_site.publishing import publish, written_before


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder")
    add_site_url_option(parser)
    add_originals_option(parser)


def run(args: argparse.Namespace) -> None:
    out = Path(os.path.expanduser(args.out))  # noqa: PTH111 (pathlib's raises on an unknown ~user)
    site_url = None if args.site_url is None else site_address(args.site_url)
    written_before(out)  # Refuses a wrong folder before the wait, not after.
    with built_site(originals=args.originals, site_url=site_url) as site:
        publish(site, out)
    print(f"Built the site in {out}")
