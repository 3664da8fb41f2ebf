"""The London Season: attrition, retirements and prestige cards."""
