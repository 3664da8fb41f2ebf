"""The guided first game of Nomad City."""

from collections.abc import Callable

from desktop.table.guide import Guide, Tip, When, asked, offered
from engines.core.moves import Move
from engines.nomad_city.ids import CITY, FACE_DOWN, SUPPLY
from engines.nomad_city.vocabulary import Price, Prompt, Side, Verb

SMELTER = "oriron_smelter-1"


def in_round(number: int, prompt: Prompt) -> When:
    return asked(prompt, when=lambda view: view.round == number)


def to(*verbs: Verb) -> Callable[[Move], bool]:
    return lambda move: move.verb in verbs


GUIDE = Guide(
    players=("human", "easy", "easy"),
    seed=34,
    tips=(
        Tip(
            "welcome_to_nomad_city",
            "Welcome to Nomad City",
            "You lead a city on tracks across a mining frontier for eight rounds. Mines give "
            "resources, resources build your city, and points come from the city and from the "
            "regions that you control. Hover over anything to read what it does.",
            asked(Prompt.SETTLE),
            "city_board",
        ),
        Tip(
            "dock_your_city",
            "Dock your city",
            "Cities start at green sites, and B-01 comes with two of each common resource. Drag "
            "your city there from your mat, or just click the site.",
            asked(Prompt.SETTLE),
            "B-01",
            expects=Move(Verb.SETTLE, CITY, "B-01").__eq__,
        ),
        Tip(
            "every_new_site_has_an_event",
            "Every new site has an event",
            "The card fixes what this site will yield each round, and offers one reward now. "
            "Click the one that you prefer.",
            in_round(0, Prompt.EVENT),
            "event",
            expects=to(Verb.OPTION),
        ),
        Tip(
            "one_character_a_round",
            "One Character a round",
            "You choose it in secret, and use its Strategy (S) or Tactic (T) in one of your two "
            "turns. Texas's Strategy brings 12 Gold. Click Texas.",
            in_round(1, Prompt.SELECT),
            "texas",
            expects=Move(Verb.SELECT, "texas").__eq__,
        ),
        Tip(
            "build",
            "Build",
            "A turn is one main action. You have the resources for the Oriron Smelter: drag it to "
            "a space of your city that touches the tower, and pay with resources.",
            in_round(1, Prompt.TURN),
            SMELTER,
            expects=Move(Verb.BUILD, SMELTER, Price.RESOURCES).__eq__,
        ),
        Tip(
            "colours_make_styles",
            "Colours make styles",
            "Facilities that form a style's pattern score its points, and each serves only once. "
            "The tower counts as any colour. Click a pattern that says Declare.",
            offered(Verb.DECLARE),
            "city_and_styles",
        ),
        Tip(
            "quick_actions",
            "Quick actions",
            "Declaring a style and using your Character are quick actions, which come before or "
            "after the main one. Keep Texas for your second turn, and press End turn.",
            lambda sight: (
                in_round(1, Prompt.QUICK)(sight)
                and sight.moves_to(Verb.REVEAL)
                and not sight.moves_to(Verb.DECLARE)
            ),
            expects=to(Verb.FINISH),
        ),
        Tip(
            "reveal_your_character",
            "Reveal your Character",
            "This is your last turn of the round. Click S on Texas to take the Gold.",
            lambda sight: in_round(1, Prompt.TURN)(sight) and sight.moves_to(Verb.REVEAL),
            "texas",
            expects=Move(Verb.REVEAL, FACE_DOWN, Side.STRATEGY).__eq__,
        ),
        Tip(
            "do_all_that_a_card_says",
            "Do all that a card says",
            "Texas also sends a facility to the bottom of the deck. Click any one.",
            in_round(1, Prompt.BURY),
            "market",
            expects=to(Verb.BURY),
        ),
        Tip(
            "the_first_player_s_privilege",
            "The first player's privilege",
            "Only the first player may use both sides of a Character. This Tactic removes and "
            "moves influence, which can wait. Press Skip the Tactic.",
            in_round(1, Prompt.OTHER_SIDE),
            expects=to(Verb.DECLINE),
        ),
        Tip(
            "explore",
            "Explore",
            "A new site gives you an event and one influence there. Its coin is the toll from "
            "your city. Hover over a lit site to see the way, then click a cheap one.",
            in_round(1, Prompt.TURN),
            "board",
            expects=to(Verb.EXPLORE),
        ),
        Tip(
            "tolls",
            "Tolls",
            "Each route costs 2 Gold, paid to a rival with influence on it or else to the bank. "
            "A route with your own influence is free. Press Explore.",
            in_round(1, Prompt.PATH),
            expects=to(Verb.CONFIRM),
        ),
        Tip(
            "collect",
            "Collect",
            "After the turns, each site with your city or influence yields once, if you pay the "
            "tolls to it. The ticked sites are worth their toll. Press Collect.",
            in_round(1, Prompt.COLLECT),
            "board",
            expects=to(Verb.CONFIRM),
        ),
        Tip(
            "the_game_is_yours",
            "The game is yours",
            "Used Characters come back when your hand is empty, or after a round in which you "
            "use none. From here on, play as you like; F1 opens the rules at the step that you "
            "are in.",
            in_round(2, Prompt.SELECT),
            "hand",
        ),
        Tip(
            "deploy",
            "Deploy",
            "Drag this marker to a route between your city and your mines, and you stop paying "
            "its toll. On an explored site, it lets you collect there too.",
            in_round(2, Prompt.TURN),
            SUPPLY,
        ),
        Tip(
            "move_your_city",
            "Move your city",
            "For 3 Originium Shard, drag your city to an adjacent site. It sweeps rivals off the "
            "route and the site, explores if the site is new, and leaves your influence behind.",
            lambda sight: sight.view.round > 2 and sight.moves_to(Verb.DRIVE),
            CITY,
        ),
        Tip(
            "special_actions",
            "Special actions",
            "Most styles give you a special action once you have declared them. Click the style "
            "to take it as your main action, once a round.",
            in_round(3, Prompt.TURN),
            "styles",
        ),
        Tip(
            "regions",
            "Regions",
            "At the end, each region pays 3 or 4 points to whoever has the most influence in it. "
            "A city counts as two, and a tie pays nobody. This strip shows who leads.",
            in_round(4, Prompt.TURN),
            "regions",
        ),
        Tip(
            "the_red_zone_is_open",
            "The Red Zone is open",
            "The red sites have the richest events, and some yield Pure Originium, which is worth "
            "a point apiece. They also lie in E and F, the two regions that pay 4.",
            lambda sight: sight.asks(Prompt.TURN) and sight.view.red_zone_open,
            "F-02",
        ),
    ),
)
