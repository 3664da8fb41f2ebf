"""Convoy: a toy game with each hard thing that the core must carry, and little else.

Each round the seats bid in secret for a card. Then each in turn buys goods and sails, selling them
on a high roll. Before a voyage any seat may haggle for another's card; after the roll any seat may
play a wind or a storm, and each rival is asked whether to let the roll stand.
"""

from msgspec import Struct

from engines.core.components import ComponentSet, Sourced
from engines.core.events import note
from engines.core.game import Game, Outcome
from engines.core.moves import PASS, Move
from engines.core.options import GameInfo, Option
from engines.core.wording import Progress, Wording

BOX = """\
game = "convoy"
format = 1

[purse]
coins = 4
source = "rulebook"

[cards.wind]
copies = 7
pips = 2
source = "public"
sources = { pips = "stand-in" }

[cards.storm]
copies = 7
pips = -2
source = "stand-in"
"""
BUY, SAIL = Move("buy"), Move("sail")
ACCEPT, REFUSE = Move("accept"), Move("refuse")
HIGHEST_BID = 2
HOLD = 2
SAFE_ROLL = 4


class Purse(Sourced, frozen=True):
    coins: int


class Card(Sourced, frozen=True):
    copies: int
    pips: int


class Box(ComponentSet, frozen=True):
    purse: Purse
    cards: dict[str, Card]

    def faults(self):
        if self.cards["wind"].pips < 1:
            yield "a wind must add to the roll"


class State(Struct, forbid_unknown_fields=True):
    rounds: int
    coins: list[int]
    hands: list[list[str]]
    deck: list[str]
    goods: dict[int, int]
    bids: list[int] = []
    discard: list[str] = []
    round: int = 1
    captain: int | None = None
    """None while the seats bid."""
    roll: int | None = None


class Words(Wording):
    prompts = {
        "bid": "Bid for a card.",
        "voyage": "Buy goods or sail.",
        "roll": "Let the roll stand?",
        "offer": "Name your price.",
        "reply": "{other:name} names {price:#coin}.",
    }
    refusals = {"poor": "You have only {coins:#coin}.", "no card": "You hold no such card."}
    events = {
        "bid": "{seat} bids in secret.",
        "bids": "The bids are {bids}.",
        "drew": "{seat} draws a card.",
        "bought": "{seat} buys goods.",
        "rolled": "{seat} rolls {roll}.",
        "played": "{seat} plays a {card}.",
        "sold": "{seat} earns {coins:#coin}.",
        "offered": "{seat} names {price:#coin}.",
        "traded": "{seat} buys a card from {seller:name}.",
    }
    secret_events = {"bid": "{seat} bids {bid}.", "drew": "{seat} draws a {card}."}
    endings = {"home": "The convoy is home."}
    score_lines = {"coins": "Coins"}
    stocks = {"coins": "{n:#coin}", "goods": "{n:#crate}", "cards": "{n:#card}"}
    remarks = {"die": "The die shows 1 to 6, each as likely."}
    deeds = {"sold": "earned {coins:total#coin}", "bought": "bought {times:#crate}"}
    openers = ("bid", "bought", "rolled", "offered")

    def label(self, state, seat, prompt, move):
        whom = f"with {self.name(int(move.target))}" if move.target else ""
        amount = str(move.amount) if move.verb in ("bid", "offer") else ""
        return " ".join(filter(None, (move.verb.title(), move.piece, whom, amount)))

    def progress(self, state):
        return Progress(f"Round {min(state.round, state.rounds)}", state.round - 1, state.rounds)


class Convoy(Game):
    id = "convoy"
    info = GameInfo("Convoy", (2, 3, 4), {"rounds": Option("Rounds", "How long.", 3, (2, 3))})
    state_type = State
    components_type = Box
    components_text = BOX
    wording = Words

    def set_up(self, components, players, options, chance):
        deck = [name for name, card in components.cards.items() for _ in range(card.copies)]
        chance.shuffle(deck)
        hands = [[deck.pop()] for _ in range(players)]
        goods = dict.fromkeys(range(players), 0)
        return State(options["rounds"], [components.purse.coins] * players, hands, deck, goods)

    async def step(self, table):
        await (self.auction if table.state.captain is None else self.voyage)(table)

    async def auction(self, table):
        state = table.state
        for seat in range(len(state.coins)):
            await self.take_bid(table, seat)
        table.reveal()
        table.tell("bids", bids=tuple(state.bids))
        winner = state.bids.index(max(state.bids))
        state.coins[winner] -= state.bids[winner]
        card = state.deck.pop()
        state.hands[winner] = sorted([*state.hands[winner], card])
        state.bids, state.captain = [], 0
        table.tell("drew", winner, secrets={"card": card})

    async def take_bid(self, table, seat):
        state = table.state
        move = await table.choose(
            seat,
            note("bid"),
            lambda: [Move("bid", amount=bid) for bid in bids_of(state, seat)],
            lambda move: note("poor", coins=state.coins[seat]) if move.verb == "bid" else None,
            secret=True,
        )
        state.bids.append(move.amount)
        table.tell("bid", seat, secrets={"bid": move.amount})

    async def voyage(self, table):
        state, seat = table.state, table.state.captain

        def moves():
            return [BUY, SAIL] if state.coins[seat] and state.goods[seat] < HOLD else [SAIL]

        if await table.choose(seat, note("voyage"), moves, window=True) == BUY:
            self.buy(table, seat)
            return
        table.foretell("die")
        state.roll = table.chance.roll()
        table.tell("rolled", seat, roll=state.roll)
        for rival in range(len(state.coins)):
            if rival != seat:
                await table.choose(rival, note("roll"), lambda: [PASS], window=True)
        self.sell(table, seat)

    def buy(self, table, seat):
        table.state.coins[seat] -= 1
        table.state.goods[seat] += 1
        table.tell("bought", seat)

    def sell(self, table, seat):
        state = table.state
        earned = 3 * state.goods[seat] if state.roll >= SAFE_ROLL else 0
        state.coins[seat] += earned
        state.goods[seat], state.roll, state.captain = 0, None, seat + 1
        if state.captain == len(state.coins):
            state.round, state.captain = state.round + 1, None
        table.tell("sold", seat, coins=earned)

    def asides(self, table, seat):
        hands = table.state.hands
        if table.state.roll is not None:
            return [Move("play", card) for card in sorted(set(hands[seat]))]
        return [Move("deal", target=str(s)) for s, hand in enumerate(hands) if hand and s != seat]

    def why_not_aside(self, table, seat, move):
        return note("no card") if move.verb == "play" and table.state.roll is not None else None

    async def aside(self, table, seat, move):
        state = table.state
        if move.verb == "deal":
            await self.haggle(table, seat, int(move.target))
            return
        state.hands[seat].remove(move.piece)
        state.discard.append(move.piece)
        state.roll += table.components.cards[move.piece].pips
        table.tell("played", seat, card=move.piece)

    async def haggle(self, table, buyer, seller):
        """The buyer names a price. The seller accepts, refuses or counters, once."""
        state = table.state

        def offers():
            return [Move("offer", amount=price) for price in bids_of(state, buyer)]

        price = (await table.choose(buyer, note("offer"), offers)).amount
        table.whisper("offered", buyer, witnesses=(seller,), price=price)
        asked = note("reply", other=buyer, price=price)
        reply = await table.choose(seller, asked, lambda: [ACCEPT, REFUSE, *offers()])
        if reply.verb == "offer":
            price = reply.amount
            table.whisper("offered", seller, witnesses=(buyer,), price=price)
            asked = note("reply", other=seller, price=price)
            reply = await table.choose(buyer, asked, lambda: [ACCEPT, REFUSE])
        if reply == ACCEPT:
            card = table.chance.draw(state.hands[seller])
            state.hands[buyer] = sorted([*state.hands[buyer], card])
            state.coins[buyer] -= price
            state.coins[seller] += price
            table.tell("traded", buyer, seller=seller)

    def outcome(self, state, components):
        if state.round <= state.rounds:
            return None
        winners = tuple(s for s, coins in enumerate(state.coins) if coins == max(state.coins))
        return Outcome(tuple(state.coins), winners, note("home"))

    def chapter(self, state):
        return state.round

    def scores(self, state, components):
        return [{"coins": coins} for coins in state.coins]

    def stocks(self, state, components, seat):
        return tuple(
            {"coins": coins, "goods": state.goods[each], "cards": len(state.hands[each])}
            for each, coins in enumerate(state.coins)
        )

    def view(self, state, components, seat):
        return {
            "round": (state.round, state.captain, state.roll),
            "coins": tuple(state.coins),
            "goods": dict(state.goods),
            "hands": [tuple(h) if s == seat else len(h) for s, h in enumerate(state.hands)],
            "bids": [bid if s == seat else None for s, bid in enumerate(state.bids)],
            "discard": tuple(state.discard),
        }

    def redeal(self, state, components, seat, chance):
        rivals = [rival for rival in range(len(state.coins)) if rival != seat]
        state.deck = sorted(state.deck + [card for rival in rivals for card in state.hands[rival]])
        chance.shuffle(state.deck)
        for rival in rivals:
            state.hands[rival] = sorted(state.deck.pop() for _ in state.hands[rival])
            if rival < len(state.bids):
                state.bids[rival] = chance.pick(bids_of(state, rival))

    def audit(self, state, components):
        cards = [*state.deck, *state.discard, *(card for hand in state.hands for card in hand)]
        faults = [
            f"there are {cards.count(name)} {name} cards"
            for name, card in components.cards.items()
            if cards.count(name) != card.copies
        ]
        return faults + [f"seat {s} is in debt" for s, coins in enumerate(state.coins) if coins < 0]


def bids_of(state, seat):
    return range(min(HIGHEST_BID, state.coins[seat]) + 1)


CONVOY = Convoy()
