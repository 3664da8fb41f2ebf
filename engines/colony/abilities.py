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
    """It keeps stable dice between its owner's turns."""

    dice: Annotated[Some, about("The stable dice that it keeps between turns.")]


class Construct(Effect, frozen=True, tag="construct"):
    """It lets its owner build, or gain CHIPIs for not building."""

    chipis: Annotated[Few, about("Gained for a turn without building.", title="CHIPIs")]
    repeatedly: Annotated[bool, about("It builds any number of cards a turn, and not one.")] = False


class Upgrade(Effect, frozen=True, tag="upgrade"):
    """Its owner pays dice to turn a card to its 2.0 side."""

    price: Annotated[Price, about("The dice paid to turn a card to its 2.0 side.")]


class Produce(Effect, frozen=True, tag="produce"):
    """It gives dice or CHIPIs each turn."""

    faces: Annotated[tuple[Face, ...], about("The pips of each die that it gives each turn.")] = ()
    stable: Annotated[bool, about("Those dice are stable.")] = False
    chipis: Annotated[Few, about("Gained each turn.", title="CHIPIs")] = 0


class Exchange(Effect, frozen=True, tag="exchange"):
    """Its owner pays dice for a stable die of any face."""

    price: Annotated[Price, about("The dice paid for a stable die of any face.")]


class Split(Effect, frozen=True, tag="split"):
    """It breaks one die into stable dice that add up to it."""

    parts: Annotated[int, Meta(ge=2, le=6), about("How many dice one die is broken into.")]


class Pawn(Effect, frozen=True, tag="pawn"):
    """It turns any die into a stable one of a certain face, or such a die into any face."""

    face: Annotated[Face, about("The face that any die becomes, and that buys any die.")]


class Tweak(Effect, frozen=True, tag="tweak"):
    """It turns a die into a stable one with a higher or lower face."""

    reach: Annotated[Some, about("How far up or down a die may be turned.")]


class Recycle(Effect, frozen=True, tag="recycle"):
    """It takes unstable dice, and gives a CHIPI for each."""

    dice: Annotated[Some, about("The most unstable dice that it takes, for a CHIPI each.")]


class Stabilize(Effect, frozen=True, tag="stabilize"):
    """It makes unstable dice stable."""

    dice: Annotated[Some, about("The most unstable dice that it makes stable.")]


class Reroll(Effect, frozen=True, tag="reroll"):
    """It lets its owner roll dice again."""

    dice: Annotated[
        Some | None, about("The most dice that it rolls again. Leave it empty for any number.")
    ] = None


class Guard(StrEnum):
    """What a Trading Gate wards off until its owner's next turn."""

    NONE = "none"
    FIRST_ATTACK = "first_attack"
    ALL_ATTACKS = "all_attacks"


class Trade(Effect, frozen=True, tag="trade"):
    """Its owner offers another player a trade of stable dice, with a reward if they agree."""

    own_rolls: Annotated[Few, about("The dice that its owner rolls and keeps after a trade.")] = 0
    partner_rolls: Annotated[Few, about("The dice that the other player rolls and keeps.")] = 0
    gifts: Annotated[
        tuple[Face, ...], about("The pips of each stable die that both players gain.")
    ] = ()
    guard: Annotated[Guard, about("What its owner then ignores until their next turn.")] = (
        Guard.NONE
    )


class Raid(Effect, frozen=True, tag="raid"):
    """Its owner rolls a die, and on any face not named here a rival hands over a die."""

    pick_on: Annotated[Face, about("The roll on which its owner picks the die to take.")]
    haul_on: Annotated[Face, about("The roll on which its owner gains the haul.")]
    haul: Annotated[tuple[Face, ...], about("The pips of each stable die in the haul.")]
    lost_on: Annotated[
        Face | None, about("The roll on which the card is lost, if there is one.")
    ] = None


class Rob(Effect, frozen=True, tag="rob"):
    """Its owner rolls dice, and takes dice of those faces from every rival's Warehouse."""

    dice: Annotated[Some, about("The dice that it rolls, for faces to take from every rival.")]


class Swindle(Effect, frozen=True, tag="swindle"):
    """Its owner swaps dice with a rival's Warehouse, without asking."""

    dice: Annotated[Some, about("The most dice that it swaps with a rival.")]


class Gamble(Effect, frozen=True, tag="gamble"):
    """Its owner stakes dice before scavenging, and wins copies of the rolls that match."""

    dice: Annotated[Some, about("The most dice that may be staked on it.")]


class Reactivate(Effect, frozen=True, tag="reactivate"):
    """It lets its owner use a Production, Exchange, Trade or Attack card once more."""

    upgraded_too: Annotated[bool, about("It can run a card on its 2.0 side too.")] = False


class Vault(Effect, frozen=True, tag="vault"):
    """It keeps further stable dice, safe from attacks and closed to trades."""

    dice: Annotated[Some, about("The stable dice that it keeps safe from attacks.")]


class Track(Effect, frozen=True, tag="track"):
    """It is worth as many VP as the die on it, its tracker, shows."""

    growth: Annotated[Few, about("How far its tracker rises in each Prepare phase.")] = 0
    deposit: Annotated[
        tuple[Face, ...], about("The pips of each stable die paid to raise its tracker by 1.")
    ] = ()


class CountUpgrades(Effect, frozen=True, tag="count_upgrades"):
    """It is worth VP for its owner's upgraded cards."""

    per: Annotated[Some, about("The upgraded cards that make 1 VP.")]


class CountStored(Effect, frozen=True, tag="count_stored"):
    """It is worth VP for the dice that its owner has in store."""

    per: Annotated[Some, about("The stored dice that make 1 VP.")]
    matching: Annotated[bool, about("Those dice must show the same face.")] = False


class Block(Effect, frozen=True, tag="block"):
    """It stops an attack on its owner."""

    every_turn: Annotated[
        bool, about("It stops an attack in each rival's turn, and not one a round.")
    ] = False


class Fence(Effect, frozen=True, tag="fence"):
    """Its owner rolls a die when attacked, and a high enough roll stops the attack."""

    holds_from: Annotated[Face, about("The lowest roll that stops the attack.")]


class Absorb(Effect, frozen=True, tag="absorb"):
    """It stops an attack, and its tracker drops by 1 each time."""


class Compensate(Effect, frozen=True, tag="compensate"):
    """It stops no attack, but gives its owner rolled dice after one."""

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
    """Its owner gains stable dice at once."""

    faces: Annotated[tuple[Face, ...], about("The pips of each stable die that is gained.")]


class SetTracker(Effect, frozen=True, tag="set_tracker"):
    """The die on the card, its tracker, is turned to a certain face."""

    value: Annotated[Face, about("The face that its tracker is turned to.")]


class RollTracker(Effect, frozen=True, tag="roll_tracker"):
    """Its owner rolls for the die on the card, its tracker."""

    dice: Annotated[Some, about("How many dice are rolled.")]
    keep: Annotated[Literal["lowest", "highest"], about("Which of them becomes its tracker.")] = (
        "lowest"
    )


class RaiseTracker(Effect, frozen=True, tag="raise_tracker"):
    """The die on the card, its tracker, is turned to a higher face."""

    by: Annotated[Some, about("How far its tracker rises.")]


class FreeUpgrade(Effect, frozen=True, tag="free_upgrade"):
    """Its owner may upgrade another card for nothing."""


Arrival: TypeAlias = Gain | SetTracker | RollTracker | RaiseTracker | FreeUpgrade
