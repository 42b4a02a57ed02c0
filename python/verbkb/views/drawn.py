"""What lets a result draw itself. The templates are loaded only when something is drawn."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, SupportsIndex, overload

from verbkb.errors import InputError
from verbkb.views.shapes import Card, Cards, Rows, Shape, Tree
from verbkb.writing import write_output
lazy from verbkb.views.html import styled
lazy from verbkb.views.svg import svg


class Drawn(ABC):
    """A result that shows itself in a notebook, and can be saved as a picture."""

    __slots__ = ()

    @abstractmethod
    def shape(self) -> Shape:
        """Return what there is to draw."""

    def to_svg(self) -> str:
        """Return a picture that needs no other file, in light and dark."""
        return svg(self.shape())

    def save_svg(self, path: str | os.PathLike[str]) -> None:
        """Write `to_svg` to a file, whole or not at all."""
        if not isinstance(path, str | os.PathLike) or not os.fspath(path):
            raise InputError(f"{path!r} is not a path")
        target = Path(os.path.expanduser(path))  # noqa: PTH111
        write_output(target, [self.to_svg().encode()], InputError)

    def _repr_html_(self) -> str:
        return styled(self.shape())


class Listing[Item: Drawn](list[Item], Drawn):
    """A list of results that draws them together."""

    @overload
    def __getitem__(self, place: SupportsIndex, /) -> Item: ...
    @overload
    def __getitem__(self, place: slice, /) -> Listing[Item]: ...
    def __getitem__(self, place: Any, /) -> Any:
        found = super().__getitem__(place)
        return Listing(found) if isinstance(place, slice) else found

    def shape(self) -> Cards | Rows:
        """Return the cards of the results, or else their lines."""
        shapes = [item.shape() for item in self]
        if cards := tuple(shape for shape in shapes if isinstance(shape, Card)):
            return Cards(cards)
        return Rows(tuple(shape for shape in shapes if isinstance(shape, Tree)))

    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "[]"
