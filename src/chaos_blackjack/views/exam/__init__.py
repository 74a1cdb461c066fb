"""The exam: its table, its questions and its report."""
