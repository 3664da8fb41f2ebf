"""The policy that `hard` follows without search: `normal`'s, with the fitted evaluation."""

from dataclasses import replace

from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.policy import Context, Normal
from engines.john_company.ai.valuation.fitted import FittedOutlook
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings


class HeuristicPolicy(Normal):
    params = replace(EXPERT, offers=4, largest_lot=3, haggles=True)

    def outlook(self, context: Context) -> Outlook:
        position = context.position
        if holdings.is_over(position.state):
            return super().outlook(context)
        state, box = position.state, position.components
        return FittedOutlook(state, box, context.seat, self.params, context.leanings)
