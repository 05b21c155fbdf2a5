"""Shares games out: to this process, to workers, or to a dask cluster.

Games go out in shards of consecutive numbers, and are added up in order. So a run that is stopped
after N games has exactly the result of a run of N games.
"""

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from multiprocessing import get_context, parent_process
from time import monotonic
from typing import Any, NamedTuple, Protocol

from magicnumbers.base.problems import UsageError
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse

#: Plays the games with some numbers, given a pulse and any arguments of the run. It must pickle.
Job = Callable[..., Tally]

_SHARD_SECONDS = 0.25
_POLL_SECONDS = 0.1
_CONNECT_SECONDS = 10
#: The most that a process pool can have on Windows.
_MAX_JOBS = 61


@dataclass(frozen=True)
class Control:
    """Where games are played, and how the caller watches and stops them."""

    jobs: int = 1
    cluster: str | None = None
    progress: Callable[[int, int], None] | None = None
    stop: Callable[[], bool] | None = None

    def pulse(self) -> None:
        if self.stop is not None and self.stop():
            raise Stopped


class Stopped(Exception):
    """Abandons the work in hand."""


class _Shard(NamedTuple):
    tally: Tally
    seconds: float


class _Pending(Protocol):
    def done(self) -> bool: ...

    def result(self, timeout: float | None) -> _Shard: ...


class Crew(NamedTuple):
    """Workers who have been sent a job, and can be given any number of runs of it."""

    size: int
    #: Takes the games' numbers, and the run's arguments pickled.
    submit: Callable[[range, bytes], _Pending]

    def run(self, games: int, control: Control, *arguments: object) -> tuple[Tally, int]:
        """The tally of games 1 to `games`, and how many of them finished."""
        tally, done, sent, size = Tally(), 0, 0, 1
        pending: deque[tuple[range, _Pending]] = deque()
        orders = pickle.dumps(arguments)
        with suppress(Stopped):
            while done < games:
                if control.progress is not None:
                    control.progress(done, games)
                control.pulse()
                while sent < games and len(pending) < 3 * self.size - 2:
                    # Shards shrink towards the end, so that the workers finish together.
                    count = max(1, min(size, (games - sent) // (2 * self.size)))
                    numbers = range(sent + 1, sent + count + 1)
                    pending.append((numbers, self.submit(numbers, orders)))
                    sent += count
                if (shard := _poll(pending[0][1])) is None:
                    continue
                count = len(pending.popleft()[0])
                tally.add(shard.tally)
                done += count
                size = min(4 * count, int(count * _SHARD_SECONDS / max(shard.seconds, 1e-6)))
            if control.progress is not None:
                control.progress(done, games)
        return tally, done


def run(job: Job, games: int, control: Control) -> tuple[Tally, int]:
    with crew_for(job, games, control) as crew:
        return crew.run(games, control)


def _poll(pending: _Pending) -> _Shard | None:
    try:
        return pending.result(_POLL_SECONDS)
    except TimeoutError:
        # The timeout may be the job's own.
        return pending.result(None) if pending.done() else None


@contextmanager
def crew_for(job: Job, games: int, control: Control) -> Iterator[Crew]:
    if control.cluster is not None:
        with _cluster(job, control.cluster) as crew:
            yield crew
    elif (jobs := min(control.jobs, games, _MAX_JOBS)) > 1:
        with _workers(job, jobs) as crew:
            yield crew
    else:
        yield Crew(1, partial(_Here, job, control.pulse))


class _Here(NamedTuple):
    """A shard that this process plays when its result is wanted."""

    job: Job
    pulse: Pulse
    numbers: range
    orders: bytes

    def done(self) -> bool:
        return True

    def result(self, timeout: float | None) -> _Shard:
        began = monotonic()
        tally = self.job(self.numbers, self.pulse, *_unpacked(self.orders))
        return _Shard(tally, monotonic() - began)


@contextmanager
def _workers(job: Job, jobs: int) -> Iterator[Crew]:
    context, parcel = get_context("spawn"), pickle.dumps(job)
    halt = context.RawValue("b", 0)
    pool = ProcessPoolExecutor(jobs, context, _become_worker, (halt,))

    def submit(numbers: range, orders: bytes) -> _Pending:
        with _interrupts_held():
            return pool.submit(_play_shard, parcel, numbers, orders)

    try:
        yield Crew(jobs, submit)
    except BrokenExecutor as error:
        raise UsageError(
            "A worker process ended early. Try again with one job. A script that asks for more "
            'must make its call under `if __name__ == "__main__":`.'
        ) from error
    finally:
        halt.value = 1
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot catch it half awake."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _cluster(job: Job, address: str) -> Iterator[Crew]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise UsageError(
            'A cluster needs dask. In this program\'s folder, run: pip install -e ".[cluster]"'
        ) from error
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot reach a dask scheduler at {address}: {error}") from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise UsageError(f"The cluster at {address} has no workers.")
        parcel = client.scatter(pickle.dumps(job), broadcast=True, hash=False)
        # Waiting briefly on one of dask's own futures can fail, if the wait ends as its work does.
        pool = client.get_executor(pure=False)
        try:
            yield Crew(threads, partial(pool.submit, _play_shard, parcel))
        except (CancelledError, ImportError, KilledWorker, OSError, RuntimeError) as error:
            raise UsageError(
                f"The cluster at {address} could not play the games: {error}\n"
                "Its scheduler and workers all need this version of magicnumbers."
            ) from error
        finally:
            pool.shutdown(wait=False)


#: In a worker process, the flag with which its parent calls the run off.
_halt: Any = None


def _become_worker(halt: Any) -> None:
    global _halt
    _halt = halt
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot send its workers home."""
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)


def _worker_pulse() -> None:
    if _halt is not None and _halt.value:
        raise Stopped


@lru_cache(maxsize=2)
def _unpacked(parcel: bytes) -> Any:
    """A worker keeps the job, and the orders of the run in hand."""
    return pickle.loads(parcel)


def _play_shard(parcel: bytes, numbers: range, orders: bytes) -> _Shard:
    return _Here(_unpacked(parcel), _worker_pulse, numbers, orders).result(None)
