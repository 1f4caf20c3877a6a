"""How long 50,000 x 400 cells take on their way to Java, and what a whole fit and a prediction cost."""

import time
import warnings

import numpy as np
import pandas as pd
from scipy import sparse

import mimax
from mimax import _rows, _tables

ROWS, COLUMNS, CLASSES = 50_000, 200, 10
WIDE_ROWS, WIDTHS = 20_000, (20_000, 2_000)


def show(name, work, runs):
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    print(f"{name:<40} first {seconds[0]:7.3f} s, median {np.median(seconds):7.3f} s, most {max(seconds):7.3f} s")


def hand_over(views):
    checked = [_tables.checked(view, "a view") for view in views]
    return list(map(_tables.table, checked, _rows.Rows(checked, []).ids))


def wide_counts(random, kinds, width):
    """Each row draws a twentieth as many columns as there are, and its class favours some."""
    favour = random.gamma(5, size=(CLASSES, width))
    draws = width // 20
    columns = np.concatenate([random.choice(width, draws, p=favour[kind] / favour[kind].sum()) for kind in kinds])
    rows = np.repeat(np.arange(len(kinds)), draws)
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), (len(kinds), width))


def main():
    warnings.simplefilter("ignore", mimax.MimaxWarning)
    random = np.random.default_rng(0)
    kinds = random.integers(CLASSES, size=ROWS)
    arrays = [random.normal(0, 0.3, (CLASSES, COLUMNS))[kinds] + random.normal(size=(ROWS, COLUMNS)) for _ in range(2)]
    ids = [f"cell{row}" for row in range(ROWS)]
    frames = [pd.DataFrame(cells, ids).sample(frac=1, random_state=random) for cells in arrays]
    counts = [frame.abs().astype(int) for frame in frames]
    matrices = [sparse.csr_array(np.where(cells > 1.7, cells, 0)) for cells in arrays]

    show(
        "a curve, the first with the JVM's start",
        lambda: mimax.curve("binary", "binary", scaling="per-input", alpha=2),
        9,
    )
    show("handing over arrays", lambda: hand_over(arrays), 9)
    show("handing over DataFrames to be joined", lambda: hand_over(frames), 9)
    show("handing over DataFrames of whole numbers", lambda: hand_over(counts), 9)
    show("handing over sparse matrices, 5% filled", lambda: hand_over(matrices), 9)
    model = mimax.SharedClasses(CLASSES)
    for name, views in (("arrays", arrays), ("DataFrames", frames)):
        show(f"a fit of {name}", lambda views=views: model.fit(views), 3)
        show(f"a prediction from {name}", lambda views=views: model.predict(views), 3)
    wide = [wide_counts(random, kinds[:WIDE_ROWS], width) for width in WIDTHS]
    model.set_params(counts=[1, 2])
    show("a fit of wide sparse counts", lambda: model.fit(wide), 3)
    show("a prediction from wide sparse counts", lambda: model.predict(wide), 3)


if __name__ == "__main__":
    main()
