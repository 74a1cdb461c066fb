"""QDialogs, shown inside the window so that they can be kept off the cards."""
