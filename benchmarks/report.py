"""The printed reports of `balance` and `coverage`."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import TypeAlias

from desktop.commands.arguments import print_table

Figure: TypeAlias = tuple[str, str, float]
"""A heading, a row under it, and one sample for that row. A yes or no counts as 1 or 0."""
Catalogue: TypeAlias = Mapping[str, Iterable[str]]
"""The names of components, by group."""

COLUMNS = ("mean", "error", "1st decile", "median", "9th decile", "not 0", "total", "samples")


def print_figures(figures: Iterable[Figure]) -> None:
    """A table for each heading. The error is one standard error of the mean."""
    tables: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for heading, row, sample in figures:
        tables[heading][row].append(sample)
    for heading, rows in tables.items():
        print()
        print_table(
            [(heading, *COLUMNS), *((f"  {row}", *summary(rows[row])) for row in sorted(rows))]
        )


def summary(samples: Sequence[float]) -> list[str]:
    """A cell for each of `COLUMNS`."""
    spread = ["-"] * 4
    if len(samples) > 1:
        deciles = quantiles(samples, n=10, method="inclusive")
        error = stdev(samples) / sqrt(len(samples))
        spread = [f"{error:.2g}", *(f"{deciles[at]:.4g}" for at in (0, 4, 8))]
    share = fmean(map(bool, samples))
    return [
        f"{fmean(samples):.4g}",
        *spread,
        f"{share:.0%}",
        f"{sum(samples):g}",
        f"{len(samples)}",
    ]


def print_coverage(catalogue: Catalogue, used: Container[str]) -> None:
    for group, entries in catalogue.items():
        if names := list(entries):
            never = [name for name in names if name not in used]
            listed = ", ".join(never) or "none"
            print(f"{group}: {len(names) - len(never)} of {len(names)} used; never: {listed}")
