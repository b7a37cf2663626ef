"""Live play: devices keep one game in step through relays. `docs/live.md` describes it."""
