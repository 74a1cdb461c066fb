"""The Chronicle's pages, charts and replay."""
