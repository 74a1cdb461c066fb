"""The screens of Ascension."""
