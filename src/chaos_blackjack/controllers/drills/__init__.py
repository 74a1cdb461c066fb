"""Setting each drill's questions, and marking the answers."""
