"""The guided first game of Colony."""

from desktop.games.colony.sketch import SUPPLY, TRAY
from desktop.table.guide import Guide, Tip, When, asked, offered
from engines.colony.vocabulary import END_TURN, PRODUCE, Prompt, Verb
from engines.core.moves import Move

LEARNER = 0
FIRST_PICK = Move(Verb.TAKE, "s2")
FIRST_BUILD = Move(Verb.BUILD, "gmo_farm")


def in_first_turn(move: Move) -> When:
    """A learner who plays ahead of the notes is spared those that no longer fit."""
    return lambda sight: (
        (sight.view.round, sight.view.active) == (1, LEARNER) and move in sight.offered
    )


def has_produced(from_round: int) -> When:
    in_activate = asked(Prompt.ACTIVATE, when=lambda view: view.round >= from_round)
    return lambda sight: in_activate(sight) and PRODUCE not in sight.offered


GUIDE = Guide(
    players=("human", "easy"),
    seed=38,
    tips=(
        Tip(
            "welcome_to_colony",
            "Welcome to Colony",
            "Dice are your resources. They buy cards, and cards bring more dice and victory "
            "points. The first to end a turn on 20 points wins. Hover over anything to read what "
            "it does.",
            asked(Prompt.DRAFT),
            "track",
        ),
        Tip(
            "your_dice",
            "Your dice",
            "Each turn begins with your stored dice coming out of the Warehouse. A face is a kind "
            "of resource, so a 6 is no better than a 1: what counts is what the cards ask for.",
            asked(Prompt.DRAFT),
            TRAY,
        ),
        Tip(
            "what_a_card_costs",
            "What a card costs",
            "The cost is along the top, and the tag shows what you lack. The GMO Farm asks for "
            "1, 1, 2, 3 and 6, so you need only a 2 and a 3.",
            in_first_turn(FIRST_PICK),
            FIRST_BUILD.piece,
        ),
        Tip(
            "scavenge",
            "Scavenge",
            "Three dice are rolled in every turn. You take one, your rival takes one, and the last "
            "is yours too. Click the 2, or drag it to your mat.",
            in_first_turn(FIRST_PICK),
            SUPPLY,
            expects=FIRST_PICK.__eq__,
        ),
        Tip(
            "build",
            "Build",
            "You have all five dice now. A stack that you can pay for is lit. Click the GMO Farm: "
            "it is worth a point, and makes a 2 in each of your later turns.",
            in_first_turn(FIRST_BUILD),
            FIRST_BUILD.piece,
            expects=FIRST_BUILD.__eq__,
        ),
        Tip(
            "cleanup",
            "Cleanup",
            "A new card must wait a turn before it works, and your dice are spent. End your turn, "
            "and your marker moves up.",
            lambda sight: in_first_turn(END_TURN)(sight) and sight.view.built,
            expects=END_TURN.__eq__,
        ),
        Tip(
            "a_die_in_your_rival_s_turn",
            "A die in your rival's turn",
            "When your rival scavenges, you pick second, and the die goes to your Warehouse. Hover "
            "over the stacks to see what you would like, then take any die.",
            lambda sight: sight.asks(Prompt.DRAFT) and sight.view.active != LEARNER,
            SUPPLY,
            expects=lambda move: move.verb == Verb.TAKE,
        ),
        Tip(
            "the_game_is_yours",
            "The game is yours",
            "Production cards, in this row, pay best when built early. From here on, play as you "
            "like; F1 opens the rules at the step that you are in.",
            asked(Prompt.DRAFT, when=lambda view: view.round >= 2),
            "top row",
        ),
        Tip(
            "produce",
            "Produce",
            "Run all production collects from all your producing cards, and runs by itself unless "
            "you can upgrade one first. The Farm's die is unstable: it pays like any other, "
            "but is lost when your turn ends.",
            offered(Verb.PRODUCE),
        ),
        Tip(
            "exchange",
            "Exchange",
            "Stuck with the wrong faces? The Supply Exchange turns two dice of one face into a "
            "stable die of your choice. Click it when it is lit, or drag a die to it.",
            has_produced(2),
            f"supply_exchange.{LEARNER}",
        ),
        Tip(
            "upgrade",
            "Upgrade",
            "Once a turn, a 2, a 3 and a 4 turn a card to its stronger 2.0 side, which is usually "
            "worth a point more. Hover over a green arrow to see that side, and click it to pay.",
            lambda sight: sight.asks(Prompt.ACTIVATE) and sight.moves_to(Verb.UPGRADE),
            "colony",
        ),
        Tip(
            "chipis",
            "CHIPIs",
            "A turn without building earns you CHIPIs. Turn in up to three before you scavenge, "
            "and each rolls an unstable die that is yours alone. You may also save them.",
            asked(Prompt.CHIPIS),
            "tray:Unstable",
        ),
        Tip(
            "saving_up",
            "Saving up",
            "Stable dice that you do not spend wait in the Warehouse, six at most. Leave a place "
            "free for the die that you take in your rival's turn.",
            has_produced(3),
            "warehouse",
        ),
        Tip(
            "your_rival",
            "Your rival",
            "Nothing is secret: here are your rival's dice, cards and last turn. A Pirate can "
            "steal from that Warehouse, and a Hospitality Suite lets you offer a trade.",
            has_produced(4),
            "rivals",
        ),
        Tip(
            "paragons",
            "Paragons",
            "These cards bring no dice, only points. Fallout Shelters are worth 1, 3, 6 and 10 as "
            "you collect them. The equals signs ask for four dice of any one face.",
            has_produced(5),
            "fallout_shelter",
        ),
        Tip(
            "catching_up",
            "Catching up",
            "Whoever is behind may discard one card a turn, and roll a stable die for each point "
            "of the gap. Late in the game that can pay for a last leap, so no lead is safe.",
            has_produced(7),
            "track",
        ),
    ),
)
