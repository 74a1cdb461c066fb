"""The gods' followers. A bot is given only what a person in its seat would see."""
