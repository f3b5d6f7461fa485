"""Check the figures of “What the numbers say”, or measure them again.

Alone, it replays the first games of each study, and exits with status 1 if they go otherwise than
when the figures were measured, or if the page does not agree with the figures.
"""

import argparse
import sys
from functools import partial

from stecq.analysis.comparison import carry_out
from stecq.engine.errors import listed, quoted
from stecq_cli.cores import add_jobs_option, on_cores
from stecq_edition import project
from stecq_site.findings import upkeep
from stecq_site.findings.store import FindingsError
from stecq_site.findings.studies import STUDIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("studies", nargs="*", metavar="STUDY", help="default: all")
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--run", dest="play", action="store_true", help="play the studies and print the figures"
    )
    action.add_argument(
        "--renew", action="store_true", help="play them, store the figures and rewrite the page"
    )
    action.add_argument("--place", action="store_true", help="put the stored figures in the page")
    add_jobs_option(parser)


def run(args: argparse.Namespace) -> int:
    names = args.studies or list(STUDIES)
    for name in names:
        if name not in STUDIES:
            raise FindingsError(
                f"There is no study {quoted(name)}. Choose {listed(STUDIES, 'or')}."
            )
    mapper = partial(on_cores, jobs=args.jobs)
    if args.play:
        for name in names:
            print(f"{name}\n{carry_out(STUDIES[name].plan(), mapper)}\n", flush=True)
        return 0
    if args.renew or args.place:
        if not project.IS_CHECKOUT:
            raise FindingsError("The page can be rewritten only in a checkout. Use --run.")
        for name in names if args.renew else ():
            print(f"Playing {name}", file=sys.stderr)
            upkeep.renew(project.ROOT, name, mapper)
        upkeep.place(project.ROOT)
    faults = upkeep.faults(project.ROOT, names)
    print("\n".join(faults) or "The findings agree with the rules.")
    return 1 if faults else 0
