"""Practice with no chips at stake: what to ask, and what a profile has shown that it knows."""
