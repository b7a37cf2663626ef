"""Sealed text through Nostr relays. It knows no game. `docs/relays.md` describes it."""
