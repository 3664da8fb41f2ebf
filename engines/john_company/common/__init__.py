"""What the rules, the firms and the Crown all use: holdings, the Company, India and the agenda."""
