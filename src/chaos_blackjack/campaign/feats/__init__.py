"""Feats: deeds that are remembered, whether or not the run or the sitting went well.

Those of the three tables are apart from those of a run, so that a table loads no catalogue.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T_contra = TypeVar("T_contra", contravariant=True)


@dataclass(frozen=True)
class Feat(Generic[T_contra]):
    id: str
    name: str
    text: str
    """It states no number of its own: `numbers` fill its fields."""
    art: str
    """The picture on its medallion."""
    test: Callable[..., object]
    """Is given what has just happened, and then the `numbers`."""
    numbers: Mapping[str, int] = field(default_factory=dict, hash=False)
    prize: str = ""
    """The id of the boon, pact, offering or encounter that it unlocks."""

    def is_done(self, happened: T_contra) -> bool:
        return bool(self.test(happened, *self.numbers.values()))


def done(
    feats: Iterable[Feat[T_contra]], happened: T_contra, earned: Container[str] = ()
) -> tuple[Feat[T_contra], ...]:
    return tuple(feat for feat in feats if feat.id not in earned and feat.is_done(happened))
