"""The bases of the state and of the components."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.fields import about

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
RegionId: TypeAlias = Annotated[str, about(among="regions")]
OrderId: TypeAlias = Annotated[str, about(among="orders")]
PresidencyId: TypeAlias = Annotated[str, about(among="presidencies")]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A line of a component, which has the component's source."""


class Record(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """A part of the state that changes in place."""


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A small fact that is only ever added or removed."""
