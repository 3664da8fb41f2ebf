"""Component sets as people edit them: as plain data, as TOML and as spreadsheets."""
