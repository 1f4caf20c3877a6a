"""Which rows belong together, in the terms of pandas."""

from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mimax._java import warn
from mimax._tables import text


class Rows:
    """The things that some views show. DataFrames are joined on their index, and all else pairs by position."""

    def __init__(self, views: list[Any]) -> None:
        frames = [view for view in views if isinstance(view, pd.DataFrame)]
        alike = all(frame.index.equals(frames[0].index) for frame in frames)
        if not alike and len(frames) < len(views):
            raise ValueError("the DataFrames have different indexes, but an array has none to join on; give it one")
        lengths = [view.shape[0] for view in views]

        # Of the results, if they are pandas.
        self.index: pd.Index[Any] | None = frames[0].index if frames else None

        # Each view's ids, and those of all things, if they are joined.
        self.ids: list[list[str] | None] = [None] * len(views)
        self.all_ids: list[str] | None = None

        self.count = lengths[0]
        self._has_keys = len(frames) == len(views) and frames[0].index.is_unique
        if alike and (not self._has_keys or frames[0].index.equals(pd.RangeIndex(self.count))):
            if len(set(lengths)) > 1:
                raise ValueError(
                    f"rows pair by position, but the views have {lengths} rows; only DataFrames are joined"
                )
            return
        ids = [_ids(frame) for frame in frames]
        _check_other_ids([frame.set_axis(own) for frame, own in zip(frames, ids, strict=True)])
        joined = pd.Index([key for own in ids for key in own])
        first = ~joined.duplicated()
        self.index = frames[0].index.append([frame.index for frame in frames[1:]])[first]
        self.ids = list(ids)
        self.all_ids = joined[first].tolist()
        self.count = len(self.all_ids)

    def aligned(self, about: Any, name: str) -> pd.DataFrame:
        """What is said about the things, with a row for each. A Series or a DataFrame is joined if the views can be."""
        is_pandas = isinstance(about, pd.Series | pd.DataFrame)
        frame = pd.DataFrame(about if is_pandas or isinstance(about, np.ndarray) else list(about))
        if is_pandas and self._has_keys and not frame.index.equals(self.index):
            keys = self.all_ids or [str(row) for row in range(self.count)]
            frame = frame.set_axis(_ids(frame))
            strangers = frame.index.difference(keys)
            if frame.index.has_duplicates:
                raise ValueError(f"the index of {name} repeats {frame.index[frame.index.duplicated()][0]!r}")
            if len(strangers) == len(frame):
                raise ValueError(f"the index of {name} has none of the views' ids, such as {keys[0]!r}")
            if len(strangers):
                warn([f"left out {len(strangers)} rows of {name} that no view has, such as {strangers[0]!r}"])
            # As objects, since a gap would make floats of long whole numbers.
            frame = frame.astype(object).reindex(keys)
        if len(frame) != self.count:
            raise ValueError(f"{name} must have a row for each of the {self.count} things, but has {len(frame)}")
        return frame.reset_index(drop=True)

    def order(self, ids: Any) -> NDArray[np.intp]:
        """Each thing's place among the rows of a result from Java."""
        if self.all_ids is None:
            return np.arange(self.count)
        places = {str(key): place for place, key in enumerate(ids)}
        return np.array([places[key] for key in self.all_ids])

    def result(self, cells: NDArray[Any], columns: Any = None) -> Any:
        """An array; or for DataFrames a Series or a DataFrame, so that it cannot be put beside the wrong rows."""
        if self.index is None:
            return cells
        return (
            pd.Series(cells, self.index, name="class") if columns is None else pd.DataFrame(cells, self.index, columns)
        )


def _ids(frame: pd.DataFrame) -> list[str]:
    return [text(key) for key in frame.index.tolist()]


def _check_other_ids(frames: list[pd.DataFrame]) -> None:
    """Refuses an index that only numbers the rows, beside a column of ids that pairs them otherwise."""
    keyed = [
        frame
        for frame in frames
        if frame.index.is_unique and frame.columns.is_unique and frame.index.str.isdigit().all()
    ]
    for one, other in combinations(keyed, 2):
        rows = one.index.intersection(other.index)
        for name in one.columns.intersection(other.columns):
            left, right = one[name], other[name]
            if (
                left.dtype.kind != "f"
                and left.is_unique
                and right.is_unique
                and 2 * left.isin(right).sum() > min(len(left), len(right))
            ):
                differ = rows[left[rows].to_numpy(object) != right[rows].to_numpy(object)]
                if len(differ):
                    raise ValueError(
                        f"the index would pair {text(left[differ[0]])!r} with {text(right[differ[0]])!r} in the column "
                        f"{name!r}; join on that with set_index({name!r}), or drop it"
                    )
