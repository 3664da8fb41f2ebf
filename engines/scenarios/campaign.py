"""A solo campaign: a grid of the ways to play alone, each with its steps."""

from functools import cache

from engines.core.options import Options
from engines.scenarios.files import folder_of, read
from engines.scenarios.scenario import Data, Kind, Scenario, Start


class Part(Data, frozen=True, kw_only=True):
    id: str
    title: str
    text: str = ""
    art: str = ""
    options: Options = {}


class Campaign(Data, frozen=True, kw_only=True):
    text: str
    tracks: tuple[Part, ...]
    steps: tuple[Part, ...]
    """The easiest first."""
    is_won: bool = True
    """Whether a solo game can be won. If not, it is played for the best score."""

    def stage(self, track: Part, step: Part) -> Scenario:
        return Scenario(
            id=f"campaign-{track.id}-{step.id}",
            kind=Kind.CAMPAIGN,
            title=f"{track.title}: {step.title}" if len(self.steps) > 1 else track.title,
            summary=step.text,
            start=Start(options=track.options | step.options),
        )

    @property
    def stages(self) -> list[Scenario]:
        return [self.stage(track, step) for track in self.tracks for step in self.steps]


@cache
def campaign_of(game: str) -> Campaign | None:
    file = folder_of(game) / "campaign.toml"
    return read(file, Campaign) if file.is_file() else None


def is_for_a_score(game: str, players: int) -> bool:
    """Whether the game is a solo one that has nothing to win."""
    campaign = campaign_of(game) if players == 1 else None
    return campaign is not None and not campaign.is_won
