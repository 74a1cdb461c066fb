"""Ascension, the campaign, as pure values: `steps.start` a run, then `steps.step` it.

`legal.fault` says what is allowed. Rounds are the engine's, and so are their events.
"""
