"""A counter's rounds on thousands of shoes in step, in numpy. `plans` is the way in."""

import chaos_blackjack.odds.exact  # noqa: F401 (it keeps numpy to one thread, if it comes first)
