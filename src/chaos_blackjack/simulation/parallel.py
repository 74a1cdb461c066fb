"""Sharing a list of tasks between the processor's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnProcess
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 60
"""Windows cannot wait on many more processes than this."""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def results(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Each task's result, in no fixed order. Closing the generator ends the workers.

    `work` is pickled once for each worker. Workers are spawned, as they must be on Windows.
    """
    waiting = iter(tasks)
    firsts = list(islice(waiting, min(jobs, MOST_JOBS)))
    if len(firsts) <= 1:
        yield from map(work, chain(firsts, waiting))
        return
    context = multiprocessing.get_context("spawn")
    workers: dict[Any, SpawnProcess] = {}
    try:
        with interrupts_held():
            for _ in firsts:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                workers[ours] = process
                theirs.close()
        for pipe, task in zip(workers, firsts, strict=True):
            pipe.send(work)
            pipe.send(task)
        busy = list(workers)
        while busy:
            # The time limit lets Windows deliver Ctrl-C.
            ready = wait(busy, timeout=0.1)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                yield pipe.recv()
                busy.remove(pipe)
                for task in islice(waiting, 1):
                    pipe.send(task)
                    busy.append(pipe)
    except (EOFError, ConnectionError) as error:
        raise ChildProcessError("a worker process ended before its work was done") from error
    finally:
        with interrupts_held():
            for process in workers.values():
                process.terminate()
            for pipe, process in workers.items():
                process.join()
                pipe.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put Ctrl-C off. A worker inherits this, so that it cannot be interrupted while it loads."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # started later, it would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # the parent has gone
        work = pipe.recv()
        while True:
            pipe.send(work(pipe.recv()))
