"""The guided first game of Compania."""

from collections.abc import Callable

from desktop.table.guide import Guide, Tip, When, asked, offered
from engines.compania.ids import CUBE
from engines.compania.vocabulary import Die, Prompt, Verb
from engines.core.moves import Move


def planning(round: int) -> When:
    return asked(Prompt.PLAN, when=lambda view: view.round == round)


def sends(workers: int, space: str) -> Callable[[Move], bool]:
    return Move(Verb.PLACE, Die.OWN, space, workers).__eq__


GUIDE = Guide(
    players=("human", "easy", "easy"),
    seed=13,
    tips=(
        Tip(
            "welcome_to_compania",
            "Welcome to Compania",
            "You run an airship company for nine rounds, and whoever ends with the most Kilogold "
            "wins. Workers fetch resources, resources put up buildings, and buildings earn "
            "Kilogold. Hover over anything to read what it does.",
            asked(Prompt.KEEP),
            "mat",
        ),
        Tip(
            "your_first_buildings",
            "Your first buildings",
            "A card's cost is in its top corner. Each round it earns both of its coins: the Toy "
            "Shop turns one Machine into 2 + 3 Kilogold, and costs only two Machines. Keep it.",
            asked(Prompt.KEEP),
            "sheet",
            expects=lambda move: move.piece.startswith("toy_shop"),
        ),
        Tip(
            "one_more_card",
            "One more card",
            "Keep any other card as well.",
            asked(Prompt.KEEP),
            "hand",
            bool,
        ),
        Tip(
            "dice_are_airships",
            "Dice are airships",
            "Each die carries as many workers as its face shows. The Town Factory, A, gives two "
            "Machines. Turn a die to 3 with the wheel or the 3 key, and drag it to square A.",
            planning(1),
            Die.OWN,
            expects=sends(3, "A"),
        ),
        Tip(
            "five_workers_in_all",
            "Five workers in all",
            "Your dice may add up to five for now. The Labor Bureau, E, raises that limit for "
            "good, and the Shipyard, D, adds a die. Send your last two workers to E.",
            planning(1),
            "tray",
            expects=sends(2, "E"),
        ),
        Tip(
            "everybody_plans_in_secret",
            "Everybody plans in secret",
            "Whoever has the most workers on a tile controls it, and a tie is shared. Until you "
            "confirm, you can still move and turn your dice. Confirm now.",
            planning(1),
            expects=Move(Verb.CONFIRM).__eq__,
        ),
        Tip(
            "control_pays",
            "Control pays",
            "Cubes on a gear control that tile. Click a lit tile to take its reward, or press "
            "Collect rewards to take all the plain ones at once.",
            asked(Prompt.AREA),
            "tile A",
            expects=lambda move: move.verb in (Verb.USE, Verb.COLLECT),
        ),
        Tip(
            "build",
            "Build",
            "You can afford a lit card. Drag it to New building.",
            offered(Verb.BUILD),
            "cards",
            expects=lambda move: move.verb == Verb.BUILD,
        ),
        Tip(
            "the_company_phase",
            "The Company Phase",
            "Build, earn and invest in any order, as far as your resources go. The Toy Shop needs "
            "a Machine to earn, so fetch one next round. Now press Finish.",
            asked(Prompt.COMPANY, when=lambda view: view.round == 1),
            "cards",
        ),
        Tip(
            "the_game_is_yours",
            "The game is yours",
            "Cubes that lost a tile stay on it and count again, so a defeat makes the next try "
            "cheaper. A new tile opens every round. From here on, play as you like; F1 opens the "
            "rules at the step that you are in.",
            planning(2),
            "tile 2",
        ),
        Tip(
            "revenue",
            "Revenue",
            "Each building earns once a round: click it. Gold cards, with an arrow, turn resources "
            "into Kilogold. Blue cards, with a gear, pay for the tiles that you control, for free.",
            offered(Verb.REVENUE),
            "cards",
        ),
        Tip(
            "extensions",
            "Extensions",
            "A card may go under a building with the same icon in its bottom strip. It then adds "
            "only the amount on that strip, but the whole stack earns for one running cost.",
            offered(Verb.EXTEND),
            "cards",
        ),
        Tip(
            "investments",
            "Investments",
            "Once a round you may buy a lasting ability from the four tiles on the right, and you "
            "can hold one on each. Drag this cube to a lit ability, or just click the ability.",
            offered(Verb.INVEST),
            CUBE,
        ),
        Tip(
            "the_sponsor",
            "The sponsor",
            "After round nine the sponsor pays everybody for what it values, and each of your "
            "cubes still waiting on a tile is worth one Kilogold. Hover to see how you stand.",
            planning(6),
            "sponsor",
        ),
    ),
)
