"""What a device keeps: games, settings and backups. `docs/storage.md` describes the formats."""
