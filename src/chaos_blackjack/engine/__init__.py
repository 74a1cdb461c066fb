"""The rules of play, as a pure step over frozen values. No Qt, no files, no gods."""
