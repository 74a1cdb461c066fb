"""Controllers turn what the player does into commands, and events into models."""
