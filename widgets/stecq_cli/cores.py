"""Spread numbered jobs over the processor's cores, with a progress bar."""

import argparse
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from typing import TypeVar

from tqdm import tqdm

import stecq

T = TypeVar("T")
MOST_PROCESSES = 256


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; default: every core")


def on_cores(
    job: Callable[[int], T], numbers: Sequence[int], jobs: int | None = None
) -> Iterator[T]:
    """Yield the results in order. The bar goes to standard error, and only to a terminal."""
    if jobs is not None and not 1 <= jobs <= MOST_PROCESSES:
        raise stecq.SetupError(f"--jobs must be from 1 to {MOST_PROCESSES}, not {jobs}.")
    processes = min(jobs or _usable_cores(), len(numbers))

    def with_bar(results: Iterator[T]) -> Iterator[T]:
        yield from tqdm(results, total=len(numbers), unit="game", disable=None, leave=False)

    if processes <= 1:
        yield from with_bar(map(job, numbers))
        return
    # Ctrl-C is the parent's to handle; otherwise every process would print a traceback.
    ignoring_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(processes, signal.signal, ignoring_interrupts) as pool:
        batch = min(50, max(1, len(numbers) // (processes * 50)))
        yield from with_bar(pool.imap(job, numbers, batch))


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
