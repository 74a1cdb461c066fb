"""A running game without Qt: step the engine, let bots move, commit, and only then tell."""
