"""The Chronicle: a profile's rounds as figures, charts, a list and replays."""
