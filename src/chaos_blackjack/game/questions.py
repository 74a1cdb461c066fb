"""The lines that pass between the game and the solver's process.

A question or a reply is one line: a word, a space, and a value in the save's JSON.
"""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Advice, Chart, Undealt
from chaos_blackjack.odds.indices import IndexJob, IndexProgress
from chaos_blackjack.storage import codec

if TYPE_CHECKING:
    from chaos_blackjack.records.planner import BatchOrder
    from chaos_blackjack.records.suggestion import RampWish

_ANSWER, _REFUSAL = "answer", "refusal"


class Topic(StrEnum):
    ADVICE = "advice"
    RETURN = "return"
    SHOE = "shoe"
    CHART = "chart"
    INDICES = "indices"
    BATCH = "batch"
    RAMP = "ramp"


_HINTS: dict[Topic, tuple[Any, Any]] = {
    Topic.ADVICE: (Sight, Advice),
    Topic.RETURN: (Rules, float),
    Topic.SHOE: (Undealt, float),
    Topic.CHART: (Rules, Chart),
    Topic.INDICES: (IndexJob, IndexProgress),
}


def _hints(topic: Topic) -> tuple[Any, Any]:
    """Of the question and of its answer. The planner's are loaded only once it asks."""
    if topic in _HINTS:
        return _HINTS[topic]
    from chaos_blackjack.records.plan import Totals
    from chaos_blackjack.records.planner import BatchOrder
    from chaos_blackjack.records.suggestion import RampWish, Suggestion

    return (BatchOrder, Totals) if topic is Topic.BATCH else (RampWish, Suggestion)


class Refusal(NamedTuple):
    """Why a question has no answer, as a clause."""

    reason: str

    @classmethod
    def cannot_start(cls, cause: str) -> "Refusal":
        return cls(_("the solver cannot be started ({cause})").format(cause=cause))

    @classmethod
    def keeps_stopping(cls) -> "Refusal":
        return cls(_("the solver keeps stopping"))


class Question(NamedTuple):
    topic: Topic
    about: "Sight | Rules | Undealt | IndexJob | BatchOrder | RampWish"

    def line(self) -> bytes:
        return f"{self.topic} {codec.encode(self.about, _hints(self.topic)[0])}\n".encode()

    def read_reply(self, line: bytes) -> Any:
        """The answer or a Refusal; None for a line that is neither, such as a library's notice."""
        word, _space, text = line.decode(errors="replace").partition(" ")
        hint = {_ANSWER: _hints(self.topic)[1], _REFUSAL: Refusal}.get(word)
        return hint and codec.decode(text, hint)


def reply_to(line: bytes) -> bytes:
    try:
        reply = f"{_ANSWER} {_answer(line)}"
    except Exception as error:  # one bad question must not cost the others their answers
        reply = f"{_REFUSAL} {codec.encode(Refusal(str(error) or repr(error)), Refusal)}"
    return f"{reply}\n".encode()


def _answer(line: bytes) -> str:
    word, _space, text = line.decode().partition(" ")
    topic = Topic(word)
    asked, answered = _hints(topic)
    return codec.encode(_solver_of(topic)(codec.decode(text, asked)), answered)


def _solver_of(topic: Topic) -> Any:
    if topic is Topic.BATCH:
        from chaos_blackjack.simulation.orders import fill

        return fill
    if topic is Topic.RAMP:
        from chaos_blackjack.records.suggestion import suggest

        return suggest
    from chaos_blackjack.odds import solver

    return {
        Topic.ADVICE: solver.advise,
        Topic.RETURN: solver.table_return,
        Topic.SHOE: solver.shoe_return,
        Topic.CHART: solver.strategy_chart,
        Topic.INDICES: solver.work_on_indices,
    }[topic]
