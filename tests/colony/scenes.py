"""Positions, each written in a line. Seat 0 is active. A card is "kind", or "kind+" for 2.0."""

from engines.colony.game import GAME
from engines.colony.ids import kind_of
from engines.colony.rules import scoring
from engines.colony.state import Card, Phase
from engines.colony.vocabulary import END_TURN, Prompt
from tests import support
from tests.scene import BaseScene

BOX = GAME.components
SPARE_STACKS = BOX.sets["first_game"].cards


def seat(cards="", dice="", warehouse="", *, lacks="", trackers=(), **fields):
    """`trackers` go on the last cards named; `lacks` names starting cards that are gone."""
    return cards.split(), dice.split(), warehouse.split(), lacks.split(), trackers, fields


def position(*seats, stacks="", phase=Phase.ACTIVATE):
    """The stacks are those named, those of the cards held, and more to make seven."""
    named = [*stacks.split(), *(name.rstrip("+") for each in seats for name in each[0])]
    variable = [kind for kind in named if BOX.cards[kind].group == "variable"]
    chosen = list(dict.fromkeys([*variable, *SPARE_STACKS]))[:7]
    state = support.opening_state(GAME, len(seats), options={"stacks": ",".join(chosen)})
    state.phase, state.round = phase, int(phase is not Phase.PREPARE)
    for player, described in zip(state.players, seats, strict=True):
        _furnish(state, player, *described)
    return state


def _furnish(state, player, cards, dice, warehouse, lacks, trackers, fields):
    player.cards = [card for card in player.cards if card.kind not in lacks]
    for name in cards:
        kind = name.rstrip("+")
        if kind in state.stacks:
            player.cards.append(Card(f"{kind}.{state.stacks[kind]}", kind, name != kind))
            state.stacks[kind] -= 1
        else:
            next(card for card in player.cards if card.kind == kind).upgraded = True
    for card, value in zip(reversed(player.cards), reversed(trackers), strict=False):
        card.tracker = value
    player.dice, player.warehouse = dice, warehouse
    player.score = player.best_score = scoring.total(player, BOX)
    for field, value in fields.items():
        setattr(player, field, value)


class Scene(BaseScene):
    """A match with shortcuts. Cards are named by kind."""

    def __init__(self, state, rolls=()):
        self.match = support.match_at(GAME, len(state.players), state, dice=rolls)

    @property
    def view(self):
        assert support.audit(self.match) == []
        return self.match.view(None)

    def __getitem__(self, number):
        return self.view.players[number]

    def dice(self, number=0):
        return " ".join(self[number].dice)

    def warehouse(self, number):
        return " ".join(self[number].warehouse)

    def card(self, kind, number=0):
        return next(card for card in self[number].cards if card.kind == kind)

    def play(self, verb, piece=None, target=None, amount=None):
        for move in self.offered(verb, amount=amount):
            pairs = ((piece, move.piece), (target, move.target))
            if all(wanted in (None, given, kind_of(given)) for wanted, given in pairs):
                self.match.play(move)
                return self
        raise AssertionError(f"{verb} {piece} {target} is not in {self.match.decision}")

    def refusal(self, verb, piece="", target="", amount=0):
        ids = {} if verb == "build" else {card.kind: card.id for card in self[self.decider].cards}
        return super().refusal(verb, ids.get(piece, piece), ids.get(target, target), amount)

    def lay(self, dice):
        for die in dice.split():
            self.play("pay", die)
        return self

    def use(self, kind, dice="", gain=None):
        self.play("use", kind).lay(dice)
        return self.play("gain", gain) if gain else self

    def build(self, kind):
        return self.play("build", kind).play("settle")

    def upgrade(self, kind):
        return self.play("upgrade", kind).play("settle")

    def offer(self, gives, takes, to=1):
        for verb, dice in (("give", gives), ("request", takes)):
            for die in dice.split():
                self.play(verb, die, f"seat.{to}")
        return self.play("propose")

    def end_turn(self):
        self.match.play(END_TURN)
        return self

    def pass_to(self, number):
        """End turns, answering each question with its first move, until the seat can activate."""
        self.end_turn()
        while (self.prompt, self.decider) != (Prompt.ACTIVATE, number):
            first = self.match.decision.moves[0]
            self.match.play(END_TURN if self.prompt == Prompt.ACTIVATE else first)
        return self


def scene(*seats, rolls=(), **how):
    """One seat given is joined by an idle opponent."""
    return Scene(position(*(seats if len(seats) > 1 else (*seats, seat())), **how), rolls)


def solo(player, rolls=(), boxed=0, **how):
    state = position(player, **how)
    state.boxed = boxed
    return Scene(state, rolls)


def cost_of(kind):
    """Stable dice that pay for the card exactly."""
    cost = BOX.cards[kind].cost
    return " ".join(f"s{face}" for face in (*cost.readings[0], *[1] * cost.any))


def idle(match):
    """A `pick` that ends every turn at once."""
    return END_TURN if END_TURN in match.decision.moves else match.decision.moves[0]
