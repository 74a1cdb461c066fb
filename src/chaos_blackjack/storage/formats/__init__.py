"""One step for each format of the save, which makes it from the format before.

A step reads and writes plain SQL and JSON, never the game's own classes: those move on, and a
released step never changes.
"""
