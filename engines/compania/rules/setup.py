"""Game Setup: laying out the table, and each seat's picks."""

from engines.compania.components import Components
from engines.compania.layout import (
    BASIC_SPACES,
    CHARACTERS,
    COMPANIES_DEALT,
    ROUND_PHASES,
    SPONSORS_DEALT,
)
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.rules.cards import onlookers
from engines.compania.rules.gains import give_all
from engines.compania.state import Offer, Player, SoloState, State, Step, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Remark, Verb
from engines.core.chance import Chance
from engines.core.events import Facts, Note, note
from engines.core.moves import Move
from engines.core.options import Options


def lay_out(box: Components, players: int, options: Options, chance: Chance) -> State:
    advanced, limits = bool(options["advanced"]), box.limits
    sponsors, companies = list(box.sponsors), list(box.companies)
    state = State(
        advanced,
        open_hands=bool(options["open_hands"]),
        players=[Player(limits.starting_dice, limits.starting_dice_sum) for _ in range(players)],
        board={},
        tiles=box.development_tiles(advanced),
        deck=box.deck(advanced),
        investments=tuple(
            chance.pick([key for key, tile in box.investments.items() if tile.phase is phase])
            for phase in ROUND_PHASES
        ),
        sponsor=chance.draw(sponsors),
        queue=list(range(players)),
    )
    state.board = {space: state.new_area(box.tiles_on(space)[0]) for space in BASIC_SPACES}
    for player in state.players:
        player.offer = Offer([chance.draw(state.deck) for _ in range(limits.cards_dealt)])
        if advanced:
            player.offer.sponsors = [chance.draw(sponsors) for _ in range(SPONSORS_DEALT)]
            player.offer.companies = [chance.draw(companies) for _ in range(COMPANIES_DEALT)]
    if players == 1:
        character = str(options["character"])
        state.solo = SoloState(
            chance.pick(CHARACTERS) if character == "random" else character,
            solo_target(box, options),
        )
    return state


def solo_target(box: Components, options: Options) -> int:
    if options["target"] != "auto":
        return int(options["target"])
    return box.solo.advanced_target if options["advanced"] else box.solo.target


def keepable(offer: Offer, box: Components) -> list[str]:
    """All that may still be kept. Cards, sponsor and company are picked in any order."""
    piles = ((offer.cards, box.limits.cards_kept), (offer.sponsors, 1), (offer.companies, 1))
    return [
        item
        for pile, quota in piles
        if sum(item in offer.kept for item in pile) < quota
        for item in pile
        if item not in offer.kept
    ]


async def pick(table: Table) -> None:
    state, box, offer = table.state, table.components, table.state.player.offer
    assert offer is not None

    def why_not(move: Move) -> Note | None:
        dealt = move.piece in offer.cards + offer.sponsors + offer.companies
        spare = move.verb == Verb.KEEP and dealt and move.piece not in offer.kept
        return note(Refusal.ENOUGH_KEPT) if spare else NOT_ON_OFFER

    prompt = note(
        Prompt.KEEP_ADVANCED if state.advanced else Prompt.KEEP, number=box.limits.cards_kept
    )
    while keepable(offer, box):
        move = await table.choose(
            state.seat,
            prompt,
            lambda: [Move(Verb.KEEP, item) for item in keepable(offer, box)],
            why_not,
        )
        offer.kept.append(move.piece)
        table.foretell(Remark.KEEPS, item=move.piece)
    seat = state.seat
    state.pass_on(Step.PICK, Step.FOUND)
    table.tell(Happened.PICKED, seat)


async def found_companies(table: Table) -> None:
    """Put every seat's picks into effect together."""
    state = table.state
    for seat, player in enumerate(state.players):
        offer, player.offer = player.offer, None
        assert offer is not None
        player.hand, player.discards = _sort_out(offer.cards, offer)
        witnesses = onlookers(state)
        secrets: Facts = {"cards": tuple(player.hand)}
        table.tell(
            Happened.KEPT, seat, number=len(player.hand), secrets=secrets, witnesses=witnesses
        )
        if state.advanced:
            [player.sponsor], player.passed_sponsors = _sort_out(offer.sponsors, offer)
            table.tell(
                Happened.SPONSOR_KEPT,
                seat,
                secrets={"sponsor": player.sponsor},
                witnesses=witnesses,
            )
            [player.company], _ = _sort_out(offer.companies, offer)
            table.tell(Happened.FOUNDED, seat, company=player.company)
            give_all(table, seat, table.components.companies[player.company].start)
    state.step = Step.OPEN_ROUND


def _sort_out(pile: list[str], offer: Offer) -> tuple[list[str], list[str]]:
    """What was kept of the pile, and what was not."""
    kept = [item for item in pile if item in offer.kept]
    return kept, [item for item in pile if item not in kept]
