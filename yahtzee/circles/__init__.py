"""Libraries that share over relays: a person's devices, and a family. See `docs/circles.md`."""
