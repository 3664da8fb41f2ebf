"""Positions set up by hand. Seat 0 is about to take its first turn of the round."""

from engines.nomad_city.game import GAME
from engines.nomad_city.goods import Good
from engines.nomad_city.ids import cell_id, marker_id
from engines.nomad_city.state import Declaration, Step
from engines.nomad_city.vocabulary import Prompt
from engines.sets.draft import Draft
from tests import support
from tests.scene import BaseScene, offered

BOX = GAME.components
DOCKS = ("B-02", "A-01", "B-01", "G-01")
TURNS = (Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK)


def card(kind, colour=None):
    """The first Facility card of this kind and colour."""
    return next(k for k, c in BOX.cards.items() if c.kind == kind and colour in (None, c.colour))


def edited(changes):
    """A draft of the standard set with these changes, by their dotted places."""
    draft = Draft(BOX)
    draft.edit({_place(dotted): value for dotted, value in changes.items()})
    return draft


def _place(dotted):
    steps = dotted.split(".")
    lists = ("levels", "options", "sites", "effects")
    pairs = zip(["", *steps], steps, strict=False)
    return tuple(int(step) if above in lists and step.isdigit() else step for above, step in pairs)


class Scene(BaseScene):
    """Arrange it, `start` it, then play. Reading works before and after the start."""

    def __init__(self, players=3, module=False, round=1, first=1, box=BOX):
        self.options, self.box = {"corporations": module}, box
        state = self._state = support.opening_state(GAME, players, 0, self.options, box)
        state.round, state.first, state.step, state.boards = round, first, Step.ACT, []
        state.queue = state.clockwise(0) * 2
        for seat in range(players):
            self.dock(seat, DOCKS[seat])

    @property
    def state(self):
        return self._state if self.match is None else support.state_of(self.match)

    def player(self, seat=0):
        return self.state.players[seat]

    @property
    def cards(self):
        return self.player().cards

    def stock(self, seat=0):
        return {good: amount for good, amount in self.player(seat).stock.items() if amount}

    def held(self, seat=0):
        """The places of the seat's influence, sorted."""
        influence = self.state.influence
        return sorted(at for at, owners in influence.items() for owner in owners if owner == seat)

    # Arranging

    def give(self, seat=0, **goods):
        for good, amount in goods.items():
            self.player(seat).stock[Good(good)] += amount
        return self

    def deposit(self, site, event=None):
        state = self.state
        deck = state.events[BOX.boards[len(state.players)].sites[site].terrain]
        if site in state.deposits:
            deck.append(state.deposits.pop(site))
        state.deposits[site] = event = event or deck[-1]
        for other, drawn in state.deposits.items():
            if drawn == event and other != site:
                state.deposits[other] = deck.pop()
        if event in deck:
            deck.remove(event)
        return self

    def dock(self, seat, site, event=None):
        self.player(seat).city = site
        return self.deposit(site, event) if event or site not in self.state.deposits else self

    def put(self, seat, *places):
        for place in places:
            if not place.startswith("route") and place not in self.state.deposits:
                self.deposit(place)
            self.state.influence[place] += (seat,)
            self.player(seat).markers -= 1
        return self

    def next_event(self, event):
        """Leave only this card in its deck."""
        self.state.events[BOX.events[event].terrain] = [event]
        return self

    def _take(self, key):
        state = self.state
        if key in state.market:
            state.market[state.market.index(key)] = state.deck.pop()
        else:
            (state.set_aside if key in state.set_aside else state.deck).remove(key)
        return key

    def offer(self, *keys):
        """Make these the first cards of the market."""
        state = self.state
        state.deck += state.market
        state.market = []
        state.market = [self._take(key) for key in keys]
        state.market += [state.deck.pop() for _ in range(BOX.rules.market - len(keys))]
        return self

    def built(self, cells, seat=0):
        """`cells` maps a cell to a card, or to a colour for any card of that colour."""
        for cell, key in cells.items():
            if key not in BOX.cards:
                plain = [k for k in self.state.deck if not BOX.cards[k].facility.unique]
                key = next(k for k in reversed(plain) if BOX.cards[k].colour == key)
            self.player(seat).cells[cell] = self._take(key)
        return self

    def styles(self, *keys):
        self.state.styles = list(keys)
        return self

    def declared(self, style, markers=1):
        self.state.styles = list(dict.fromkeys([*self.state.styles, style]))
        self.player().styles[style] = Declaration(markers)
        self.player().markers -= markers
        return self

    def character(self, key, seat=0):
        """Put the Character face down."""
        cards = self.player(seat).cards
        if key in cards.hand:
            cards.hand.remove(key)
        else:
            self.state.operators = [k for k in self.state.operators or BOX.operators() if k != key]
        cards.face_down = key
        return self

    def discarded(self, *keys):
        for key in keys:
            self.cards.hand.remove(key)
            self.cards.discards.append(key)
        self.cards.shown = sorted({*self.cards.shown, *keys})
        return self

    def corporations(self, department=None, **levels):
        """Put these in play, with seat 0 at the given levels."""
        state = self.state
        state.corporations, state.department = list(levels), department
        for seat, player in enumerate(state.players):
            player.levels = {key: level * (seat == 0) for key, level in levels.items()}
            player.markers -= len(levels)
        if "rhodes_island" in levels and not state.operators:
            state.operators = BOX.operators()
        return self

    def at(self, step):
        self.state.step, self.state.queue = step, self.state.clockwise(0)
        return self

    def start(self):
        players = len(self.state.players)
        self.match = support.match_at(
            GAME, players, self._state, options=self.options, components=self.box
        )
        return self

    # Playing

    @property
    def view(self):
        return self.match.view(0)

    def play(self, *move, **parts):
        if self.match is None:
            self.start()
        return super().play(*move, **parts)

    def play_all(self, moves):
        for move in moves:
            self.match.play(move)
        return self

    def refusal(self, *move):
        if self.match is None:
            self.start()
        return super().refusal(*move)

    def place(self, *places):
        for place in places:
            self.play("place", target=place)
        return self

    def move(self, source, target):
        return self.play("lift", marker_id(source, 0)).play("drop", target=target)

    def build(self, key, cell=0, price="gold"):
        return self.play("build", key, price).play("lay", target=cell_id(cell))

    def option(self, index):
        return self.play("option", amount=index)

    def reveal(self, side):
        return self.play("reveal", target=side)

    def idle(self, until):
        """Pass, or take the first move, until the condition holds."""

        def pick(match):
            return (offered(match, "finish") or match.decision.moves)[0]

        support.play_until(self.match, lambda _: until(), pick)
        return self

    def to_next_round(self):
        now = self.state.round
        return self.idle(lambda: self.state.round > now)

    def to_own_turn(self):
        return self.idle(lambda: self.decider == 0 and self.prompt == Prompt.TURN)


def duel(round, *market):
    """Two players with no goods, and only these cards for sale."""
    scene = Scene(2, round=round).dock(0, "B-02", "clearing_the_nest")
    scene.dock(1, "A-01", "neutral_quarry").offer(*market)
    scene.state.deck += scene.state.market[len(market) :]
    del scene.state.market[len(market) :]
    return scene


def turn_of(scene, bot):
    """Have the bot take seat 0's turn, and give its moves."""
    match, moves = scene.start().match, []
    while match.decision and scene.decider == 0 and scene.state.step is Step.ACT:
        moves.append(bot.choose(match))
        match.play(moves[-1])
    return moves
