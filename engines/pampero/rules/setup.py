"""Game Setup and Player Setup."""

from engines.core.chance import Chance
from engines.core.options import Options
from engines.pampero.boards import Row
from engines.pampero.components import Components, Stack
from engines.pampero.effects import BUILDINGS, TRACKS, Deed, Zone
from engines.pampero.maps import Side
from engines.pampero.state import Company, State, Strength, Variant
from engines.pampero.vocabulary import Account


def lay_out(box: Components, players: int, options: Options, chance: Chance) -> State:
    count, limits = max(players, 2), box.limits
    side = box.side(count)
    order = list(range(count))
    chance.shuffle(order)
    decks = {deck: cards.copy() for deck, cards in box.decks.items()}
    displays = {
        deck: [chance.draw(cards) for _ in range(min(limits.display, len(cards)))]
        for deck, cards in decks.items()
    }
    return State(
        variant=Variant(
            solo=players == 1,
            longer_game=bool(options["longer_game"]),
            contract_restrictions=bool(options["contract_restrictions"]),
            limited_batteries=bool(options["limited_batteries"]),
            gentle_discard=bool(options["gentle_discard"]),
            rival=Strength(str(options["rival"])),
        ),
        companies=[_company(box, count, number) for number in range(count)],
        order=order,
        stack=order[::-1],
        contracts=_contracts(box, count, chance),
        junctions=_connection_tiles(box, side, chance),
        bonus_board=_bonus_tiles(box, bool(options["preset_bonuses"]), chance),
        decks=decks,
        displays=displays,
        scoring_tiles=_scoring_tiles(box, bool(options["introductory_scoring"]), chance),
        batteries=(limits.batteries_per_player - limits.starting_batteries) * count,
    )


def _company(box: Components, count: int, number: int) -> Company:
    def start(*takes: Deed) -> list[str]:
        sites = [
            key
            for key, site in box.side(count).sites.items()
            if site.start and site.players <= count and {*site.takes} == {*takes}
        ]
        return [sites[number]]

    limits = box.limits
    return Company(
        money=limits.starting_money,
        energy=limits.starting_energy,
        batteries=limits.starting_batteries,
        hand=[key for key, card in box.action_cards.items() if card.basic],
        rows={row: [] for row in Row},
        income=dict.fromkeys(TRACKS, 0),
        towers=start(Deed.TOWER),
        wind_farms=start(Deed.WIND_FARM),
        bulldozers=start(*BUILDINGS),
        connections=[key for key, tile in box.connection_tiles.items() if not tile.zones],
        ledger={Account.CAPITAL: limits.starting_money},
    )


def _contracts(box: Components, count: int, chance: Chance) -> dict[str, str]:
    remote = [key for key, tile in box.contracts.items() if tile.kind is Deed.REMOTE]
    solar = [key for key, tile in box.contracts.items() if tile.kind is Deed.SOLAR]
    on_map = {
        key: space.tile or chance.draw(remote)
        for key, space in box.side(count).spaces.items()
        if space.players <= count
    }
    return on_map | {space: chance.draw(solar) for space in box.atlas.solar}


def _connection_tiles(box: Components, side: Side, chance: Chance) -> dict[str, str]:
    dealt: dict[str, str] = {}
    for key, junction in side.junctions.items():
        zone = box.zones[junction.sector]
        fitting = [name for name, tile in box.connection_tiles.items() if zone in tile.zones]
        if left := [name for name in fitting if name not in dealt.values()]:
            dealt[key] = chance.pick(left)
    return dealt


def _bonus_tiles(box: Components, preset: bool, chance: Chance) -> dict[str, str]:
    if preset:
        return {tile.preset: key for key, tile in box.bonus_tiles.items()}
    free = {zone: [k for k, s in box.bonus_spaces.items() if s.zone is zone] for zone in Zone}
    return {chance.draw(free[tile.zone]): key for key, tile in box.bonus_tiles.items()}


def _scoring_tiles(box: Components, introductory: bool, chance: Chance) -> list[str]:
    def pile(stack: Stack, introductory: bool) -> list[str]:
        tiles = box.scoring_tiles.items()
        return [k for k, tile in tiles if (tile.stack, tile.introductory) == (stack, introductory)]

    piles = [pile(stack, False) for stack in Stack]
    final = [chance.draw(tiles) for tiles in piles]
    if introductory:
        return [pile(stack, True)[0] for stack in Stack] + final
    rest = [tile for tiles in piles for tile in tiles]
    return [chance.draw(rest), chance.draw(rest), *final]
