"""Plain values that saves, controllers and views all share."""
