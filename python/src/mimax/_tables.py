"""Arrays, DataFrames and sparse matrices as Java's ``DataTable``."""

from typing import Any

import jpype
import jpype.nio
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.utils import check_array

from mimax._java import java

# A buffer of Java has fewer bytes than this, and a double holds every whole number up to the other.
_LARGEST_BUFFER = 2**31
_LARGEST_WHOLE = 2**53


def text(value: object) -> str:
    """A name, an id or a label as in a CSV file. One gap makes floats of whole numbers, which this undoes."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(text, value))})"
    if pd.isna(np.array([value], dtype=object)).all():
        return ""
    return str(int(value)) if isinstance(value, float | np.floating) and value.is_integer() else str(value)


def checked(view: Any, name: str) -> Any:
    """A DataFrame, a sparse matrix or an array, with two dimensions."""
    if isinstance(view, pd.Series | pd.DataFrame):
        frame = pd.DataFrame(view)
        if frame.empty or any(dtype.kind == "c" for dtype in frame.dtypes):
            raise ValueError(f"{name} is empty" if frame.empty else f"{name} has complex numbers")
        return frame
    if isinstance(view, np.ma.MaskedArray):
        view = np.ma.filled(view.astype(float), np.nan)
    try:
        cells = view if sparse.issparse(view) else np.asarray(view)
        return check_array(cells, accept_sparse="csr", dtype=None, ensure_all_finite=False)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def table(view: Any, ids: list[str] | None) -> Any:
    """Copies a checked view into Java."""
    if isinstance(view, pd.DataFrame):
        made = _of_frame(view).names([text(name) for name in view.columns])
    elif sparse.issparse(view):
        made = _of_sparse(view)
    else:
        made = _of_numbers(view) if view.dtype.kind in "biuf" else _of_frame(pd.DataFrame(view).infer_objects())
    return made if ids is None else made.ids(ids)


def _of_numbers(cells: NDArray[Any]) -> Any:
    rows = np.require(cells, np.float64, ["C", "W"])
    tables = java("org.mimax.fit.DataTable")
    if rows.nbytes >= _LARGEST_BUFFER:
        return tables.of(jpype.JArray.of(rows))
    buffer = jpype.nio.convertToDirectBuffer(rows).order(java("java.nio.ByteOrder").nativeOrder())
    return tables.of(*rows.shape, buffer.asDoubleBuffer())


def _of_sparse(matrix: Any) -> Any:
    rows = sparse.csr_array(matrix, dtype=np.float64, copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    return java("org.mimax.fit.DataTable").ofSparse(
        rows.shape[1], rows.indptr.astype(np.int32), rows.indices.astype(np.int32), rows.data
    )


def _of_frame(frame: pd.DataFrame) -> Any:
    if all(
        isinstance(dtype, pd.SparseDtype) and dtype.kind in "iuf" and dtype.fill_value == 0 for dtype in frame.dtypes
    ):
        return _of_sparse(frame.sparse.to_coo())  # type: ignore[attr-defined]
    levels = {}
    numbers = frame.set_axis(range(frame.shape[1]), axis="columns")
    for j, dtype in enumerate(frame.dtypes):
        if dtype.kind != "f" and (dtype.kind not in "iu" or (numbers[j].abs() > _LARGEST_WHOLE).any()):
            codes, values = numbers[j].factorize()
            numbers[j] = np.where(codes < 0, np.nan, codes)
            levels[j] = [text(value) for value in values]
    made = _of_numbers(numbers.to_numpy(np.float64))
    for j, words in levels.items():
        made = made.levels(j, words)
    return made
