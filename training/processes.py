"""Games played side by side."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any, TypeAlias

Mapper: TypeAlias = Callable[[Callable[[int], Any], Iterable[int]], Iterator[Any]]


@contextmanager
def mapper_for(jobs: int | None) -> Iterator[Mapper]:
    """A `map` over so many processes, by default one a core. Work left at the end is dropped."""
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)
