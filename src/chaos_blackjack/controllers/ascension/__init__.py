"""Ascension in the window: beginning a run, its shrines and trials, and abandoning it."""
