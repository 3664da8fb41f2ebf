"""A table on which moves are tried out."""

from engines.john_company.components import Components
from engines.john_company.state import State, Table, copy_of


class Rehearsal(Table):
    """A copy of the table, at which nobody is asked, nothing is told and no die is rolled."""

    def __init__(self, state: State, box: Components) -> None:
        self.state, self.components, self.events = copy_of(state), box, None
        self.foretold = None
