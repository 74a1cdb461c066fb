"""The screen of the drills."""
