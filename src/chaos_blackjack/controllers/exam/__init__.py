"""Sitting an exam, and having it marked."""
