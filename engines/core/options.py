"""What a game says of itself before it starts: its title, player counts and options."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from engines.core.errors import SetupError

Setting: TypeAlias = bool | int | str
Options: TypeAlias = dict[str, Setting]

_SWITCH_WORDS = {
    "yes": "true",
    "on": "true",
    "1": "true",
    "no": "false",
    "off": "false",
    "0": "false",
}


def spell(value: object) -> str:
    """A setting as it is typed on the command line."""
    return str(value).lower()


class Option(Struct, frozen=True):
    label: str
    help: str
    default: Setting = False
    choices: tuple[Setting, ...] = (False, True)
    """The allowed values. Empty for free text, which the new-game screen leaves out."""
    names: tuple[str, ...] = ()
    """What a player sees for each choice. A switch needs none."""
    player_counts: tuple[int, ...] = ()
    """The player counts at which the option applies; empty for all."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def is_text(self) -> bool:
        return not self.choices

    def applies_to(self, players: int) -> bool:
        return not self.player_counts or players in self.player_counts


class GameInfo(Struct, frozen=True):
    title: str
    player_counts: tuple[int, ...]
    options: dict[str, Option]

    def check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.player_counts:
            low, high = self.player_counts[0], self.player_counts[-1]
            raise SetupError(f"{self.title} takes {low} to {high} players, not {players!r}.")

    def resolve(self, given: Mapping[str, object]) -> Options:
        """Every option's value: as given, typed or as text, or else its default."""
        if not isinstance(given, Mapping):
            raise SetupError(f"Options are a mapping from names to values, not {given!r}.")
        options = {key: option.default for key, option in self.options.items()}
        for key, value in given.items():
            if key not in self.options:
                known = ", ".join(self.options) or "none"
                raise SetupError(f"{self.title} has no option {key!r}; it has {known}.")
            options[key] = _read(key, self.options[key], value)
        return options


def _read(key: str, option: Option, value: object) -> Setting:
    if option.is_text:
        if not isinstance(value, str):
            raise SetupError(f"Option {key} takes text, not {value!r}.")
        return value.strip()
    choices = {spell(choice): choice for choice in option.choices}
    word = spell(value).strip()
    word = _SWITCH_WORDS.get(word, word) if option.is_switch else word
    if word not in choices:
        raise SetupError(f"Option {key} cannot be {value!r}; use {', '.join(choices)}.")
    return choices[word]
