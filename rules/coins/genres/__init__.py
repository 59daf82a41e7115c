"""Genre pages: small expansions, kept as TOML. `pages/` holds those that come with the table."""
