"""Ascension in the window: `journey` leads from screen to screen."""
