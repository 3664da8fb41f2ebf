"""What a card can do, as data. `rules` carries it out and `wording.describe` puts it in words."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engines.colony.dice import Face
from engines.colony.prices import Price

Few = Annotated[int, Meta(ge=0, le=20)]
Some = Annotated[int, Meta(ge=1, le=20)]


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="do"):
    pass


class Store(Effect, frozen=True, tag="store"):
    dice: Some


class Construct(Effect, frozen=True, tag="construct"):
    chipis: Few
    """The CHIPIs gained for a turn without building."""
    repeatedly: bool = False


class Upgrade(Effect, frozen=True, tag="upgrade"):
    price: Price


class Produce(Effect, frozen=True, tag="produce"):
    faces: tuple[Face, ...] = ()
    stable: bool = False
    chipis: Few = 0


class Exchange(Effect, frozen=True, tag="exchange"):
    """Pay the price for a stable die of any face."""

    price: Price


class Split(Effect, frozen=True, tag="split"):
    """An exchange of one die for stable dice that add up to it."""

    parts: Annotated[int, Meta(ge=2, le=6)]


class Pawn(Effect, frozen=True, tag="pawn"):
    """An exchange of any die for a stable one of this face, or of such a die for any face."""

    face: Face


class Tweak(Effect, frozen=True, tag="tweak"):
    reach: Some


class Recycle(Effect, frozen=True, tag="recycle"):
    dice: Some


class Stabilize(Effect, frozen=True, tag="stabilize"):
    dice: Some


class Reroll(Effect, frozen=True, tag="reroll"):
    dice: Some | None = None
    """The most dice that the ability takes; None for any number."""


class Guard(StrEnum):
    """What a Trading Gate wards off until its owner's next turn."""

    NONE = "none"
    FIRST_ATTACK = "first_attack"
    ALL_ATTACKS = "all_attacks"


class Trade(Effect, frozen=True, tag="trade"):
    own_rolls: Few = 0
    partner_rolls: Few = 0
    gifts: tuple[Face, ...] = ()
    """Stable dice for each side."""
    guard: Guard = Guard.NONE


class Raid(Effect, frozen=True, tag="raid"):
    """The Pirate's roll. On any face not named here, a victim hands over a die of their choice."""

    pick_on: Face
    haul_on: Face
    haul: tuple[Face, ...]
    lost_on: Face | None = None


class Rob(Effect, frozen=True, tag="rob"):
    dice: Some


class Swindle(Effect, frozen=True, tag="swindle"):
    dice: Some


class Gamble(Effect, frozen=True, tag="gamble"):
    dice: Some


class Reactivate(Effect, frozen=True, tag="reactivate"):
    upgraded_too: bool = False


class Vault(Effect, frozen=True, tag="vault"):
    dice: Some


class Track(Effect, frozen=True, tag="track"):
    """An ability by which the card scores the value of its tracker."""

    growth: Few = 0
    """The tracker's rise in each Prepare phase."""
    deposit: tuple[Face, ...] = ()
    """Stable dice that raise the tracker by 1, as often as they are paid."""


class CountUpgrades(Effect, frozen=True, tag="count_upgrades"):
    per: Some


class CountStored(Effect, frozen=True, tag="count_stored"):
    per: Some
    matching: bool = False


class Block(Effect, frozen=True, tag="block"):
    every_turn: bool = False


class Fence(Effect, frozen=True, tag="fence"):
    holds_from: Face


class Absorb(Effect, frozen=True, tag="absorb"):
    """A defense that takes 1 off its tracker for each attack that it stops."""


class Compensate(Effect, frozen=True, tag="compensate"):
    dice: Some


Converter: TypeAlias = Exchange | Split | Pawn | Tweak
Defense: TypeAlias = Block | Fence | Absorb | Compensate
Ability: TypeAlias = (
    (Store | Construct | Upgrade | Produce)
    | (Converter | Recycle | Stabilize | Reroll)
    | (Trade | Raid | Rob | Swindle | Defense)
    | (Gamble | Reactivate | Vault | Track | CountUpgrades | CountStored)
)


class Gain(Effect, frozen=True, tag="gain"):
    faces: tuple[Face, ...]


class SetTracker(Effect, frozen=True, tag="set_tracker"):
    value: Face


class RollTracker(Effect, frozen=True, tag="roll_tracker"):
    dice: Some
    keep: Literal["lowest", "highest"] = "lowest"


class RaiseTracker(Effect, frozen=True, tag="raise_tracker"):
    by: Some


class FreeUpgrade(Effect, frozen=True, tag="free_upgrade"):
    pass


Arrival: TypeAlias = Gain | SetTracker | RollTracker | RaiseTracker | FreeUpgrade
