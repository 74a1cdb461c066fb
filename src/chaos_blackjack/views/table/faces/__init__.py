"""A player's own pictures for the cards: finding them in a folder, reading and painting them."""
