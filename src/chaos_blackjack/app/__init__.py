"""Builds the game and wires it together: the only place that knows all the parts."""
