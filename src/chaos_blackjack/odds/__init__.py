"""Exact odds. Only `solver` and the `exact` package under it load numpy."""
