"""The planner: what a counter can expect."""
