"""Setting up an exam: as for training, and how often the count is asked for."""

from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.records.exam import CHECK_INTERVALS, USUAL_INTERVAL
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.training import Training
from chaos_blackjack.views.study.training_dialog import TrainingDialog
from chaos_blackjack.views.widgets import Choice, Label, row
from chaos_blackjack.words.exam import limits_text, method_text


class ExamDialog(TrainingDialog):
    heading = N_("Exam")
    note = N_(
        "One shoe, with no count, totals or coach on show. Every bet and move is graded by your "
        "method. Your purse is not touched."
    )

    def __init__(self, offered: Training, method: Method) -> None:
        super().__init__(offered)
        intervals = {
            rounds: ngettext("Every {rounds} round", "Every {rounds} rounds", rounds).format(
                rounds=rounds
            )
            for rounds in CHECK_INTERVALS
        } | {1: _("Every round")}
        self.interval = Choice(_("Ask for the count"), intervals, USUAL_INTERVAL)
        asking = row((Label(self.interval.accessibleName()), 1), (self.interval, 1))
        self.body.insertLayout(self.body.indexOf(self.quick), asking)
        self.setTabOrder(self.bots, self.interval)
        graded = method_text(method)
        self.body.insertWidget(1, Label(graded, "note", wrap=True))
        if warning := limits_text(method.ramp, offered.game.rules):
            self.body.insertWidget(2, Label(warning, "error", wrap=True))
        told = (self.accessibleDescription(), graded, warning)
        self.setAccessibleDescription("\n".join(told).strip())
