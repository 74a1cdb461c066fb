"""Widgets and scenes. They show models and report what the player does."""
