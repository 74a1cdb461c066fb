"""The coach: asking the solver, judging each move, and showing the figures."""
