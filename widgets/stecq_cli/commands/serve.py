"""Build the site and serve it on this machine, until Ctrl+C.

To see edits as they are saved, use `mkdocs serve` instead.
"""

import argparse
import contextlib
import errno
import signal
import sys

import stecq
from stecq_site.building import add_originals_option, built_site
from stecq_site.server import Handler, Server

HOST = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)
HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=int, help="default: the first free port from 8000; 0 for any"
    )
    add_originals_option(parser)


def listen(port: int | None) -> Server:
    if port is None:
        for usual in USUAL_PORTS:
            with contextlib.suppress(OSError):
                return Server((HOST, usual), Handler)
        port = 0
    if not 0 <= port <= HIGHEST_PORT:
        raise stecq.Error(f"There is no port {port}. Choose one from 0 to {HIGHEST_PORT}.")
    try:
        return Server((HOST, port), Handler)
    except OSError as error:
        trouble = "is in use" if error.errno == errno.EADDRINUSE else f"is closed: {error.strerror}"
        raise stecq.Error(f"Port {port} {trouble}. Choose another with --port.") from error


def run(args: argparse.Namespace) -> None:
    # Leave by the ordinary way when terminated, so that the temporary site is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with listen(args.port) as server:
        print("Building the site…", file=sys.stderr)
        with built_site(originals=args.originals) as server.site:
            print(f"Stecq is at http://{HOST}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()
