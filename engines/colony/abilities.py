"""What a card can do, as data. `rules` carries it out and `wording.describe` puts it in words."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engines.colony.dice import Face
from engines.colony.prices import Price
from engines.core.fields import about

Few = Annotated[int, Meta(ge=0, le=20)]
Some = Annotated[int, Meta(ge=1, le=20)]


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="do"):
    pass


class Store(Effect, frozen=True, tag="store"):
    dice: Annotated[Some, about("The stable dice that it keeps between turns.")]


class Construct(Effect, frozen=True, tag="construct"):
    chipis: Annotated[Few, about("Gained for a turn without building.", title="CHIPIs")]
    repeatedly: Annotated[bool, about("It builds any number of cards a turn, and not one.")] = False


class Upgrade(Effect, frozen=True, tag="upgrade"):
    price: Annotated[Price, about("The dice paid to turn a card to its 2.0 side.")]


class Produce(Effect, frozen=True, tag="produce"):
    faces: Annotated[tuple[Face, ...], about("The pips of each die that it gives each turn.")] = ()
    stable: Annotated[bool, about("Those dice are stable.")] = False
    chipis: Annotated[Few, about("Gained each turn.", title="CHIPIs")] = 0


class Exchange(Effect, frozen=True, tag="exchange"):
    """Pay the price for a stable die of any face."""

    price: Annotated[Price, about("The dice paid for a stable die of any face.")]


class Split(Effect, frozen=True, tag="split"):
    """An exchange of one die for stable dice that add up to it."""

    parts: Annotated[int, Meta(ge=2, le=6), about("How many dice one die is broken into.")]


class Pawn(Effect, frozen=True, tag="pawn"):
    """An exchange of any die for a stable one of this face, or of such a die for any face."""

    face: Annotated[Face, about("The face that any die becomes, and that buys any die.")]


class Tweak(Effect, frozen=True, tag="tweak"):
    reach: Annotated[Some, about("How far up or down a die may be turned.")]


class Recycle(Effect, frozen=True, tag="recycle"):
    dice: Annotated[Some, about("The most unstable dice that it takes, for a CHIPI each.")]


class Stabilize(Effect, frozen=True, tag="stabilize"):
    dice: Annotated[Some, about("The most unstable dice that it makes stable.")]


class Reroll(Effect, frozen=True, tag="reroll"):
    dice: Annotated[
        Some | None, about("The most dice that it rolls again. Leave it empty for any number.")
    ] = None


class Guard(StrEnum):
    """What a Trading Gate wards off until its owner's next turn."""

    NONE = "none"
    FIRST_ATTACK = "first_attack"
    ALL_ATTACKS = "all_attacks"


class Trade(Effect, frozen=True, tag="trade"):
    own_rolls: Annotated[Few, about("The dice that its owner rolls and keeps after a trade.")] = 0
    partner_rolls: Annotated[Few, about("The dice that the other player rolls and keeps.")] = 0
    gifts: Annotated[
        tuple[Face, ...], about("The pips of each stable die that both players gain.")
    ] = ()
    guard: Annotated[Guard, about("What its owner then ignores until their next turn.")] = (
        Guard.NONE
    )


class Raid(Effect, frozen=True, tag="raid"):
    """The Pirate's roll. On any face not named here, a victim hands over a die of their choice."""

    pick_on: Annotated[Face, about("The roll on which its owner picks the die to take.")]
    haul_on: Annotated[Face, about("The roll on which its owner gains the haul.")]
    haul: Annotated[tuple[Face, ...], about("The pips of each stable die in the haul.")]
    lost_on: Annotated[
        Face | None, about("The roll on which the card is lost, if there is one.")
    ] = None


class Rob(Effect, frozen=True, tag="rob"):
    dice: Annotated[Some, about("The dice that it rolls, for faces to take from every rival.")]


class Swindle(Effect, frozen=True, tag="swindle"):
    dice: Annotated[Some, about("The most dice that it swaps with a rival.")]


class Gamble(Effect, frozen=True, tag="gamble"):
    dice: Annotated[Some, about("The most dice that may be staked on it.")]


class Reactivate(Effect, frozen=True, tag="reactivate"):
    upgraded_too: Annotated[bool, about("It can run a card on its 2.0 side too.")] = False


class Vault(Effect, frozen=True, tag="vault"):
    dice: Annotated[Some, about("The stable dice that it keeps safe from attacks.")]


class Track(Effect, frozen=True, tag="track"):
    """An ability by which the card scores the value of its tracker."""

    growth: Annotated[Few, about("How far its tracker rises in each Prepare phase.")] = 0
    deposit: Annotated[
        tuple[Face, ...], about("The pips of each stable die paid to raise its tracker by 1.")
    ] = ()


class CountUpgrades(Effect, frozen=True, tag="count_upgrades"):
    per: Annotated[Some, about("The upgraded cards that make 1 VP.")]


class CountStored(Effect, frozen=True, tag="count_stored"):
    per: Annotated[Some, about("The stored dice that make 1 VP.")]
    matching: Annotated[bool, about("Those dice must show the same face.")] = False


class Block(Effect, frozen=True, tag="block"):
    every_turn: Annotated[
        bool, about("It stops an attack in each rival's turn, and not one a round.")
    ] = False


class Fence(Effect, frozen=True, tag="fence"):
    holds_from: Annotated[Face, about("The lowest roll that stops the attack.")]


class Absorb(Effect, frozen=True, tag="absorb"):
    """A defense that takes 1 off its tracker for each attack that it stops."""


class Compensate(Effect, frozen=True, tag="compensate"):
    dice: Annotated[Some, about("The dice rolled onto it when its owner is attacked.")]


Converter: TypeAlias = Exchange | Split | Pawn | Tweak
Scoring: TypeAlias = Track | CountUpgrades | CountStored
Defense: TypeAlias = Block | Fence | Absorb | Compensate
Ability: TypeAlias = (
    (Store | Construct | Upgrade | Produce)
    | (Converter | Recycle | Stabilize | Reroll)
    | (Trade | Raid | Rob | Swindle | Defense)
    | (Gamble | Reactivate | Vault | Scoring)
)


class Gain(Effect, frozen=True, tag="gain"):
    faces: Annotated[tuple[Face, ...], about("The pips of each stable die that is gained.")]


class SetTracker(Effect, frozen=True, tag="set_tracker"):
    value: Annotated[Face, about("The face that its tracker is turned to.")]


class RollTracker(Effect, frozen=True, tag="roll_tracker"):
    dice: Annotated[Some, about("How many dice are rolled.")]
    keep: Annotated[Literal["lowest", "highest"], about("Which of them becomes its tracker.")] = (
        "lowest"
    )


class RaiseTracker(Effect, frozen=True, tag="raise_tracker"):
    by: Annotated[Some, about("How far its tracker rises.")]


class FreeUpgrade(Effect, frozen=True, tag="free_upgrade"):
    pass


Arrival: TypeAlias = Gain | SetTracker | RollTracker | RaiseTracker | FreeUpgrade
