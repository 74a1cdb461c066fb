"""The Study screen, its named games, and training."""
