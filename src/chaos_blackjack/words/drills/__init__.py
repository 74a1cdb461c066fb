"""The drills' questions and answers in words."""
