"""Times whole `mimax fit` commands beside a scikit-learn pipeline on the same files, in turns.

The pipeline reads the CSV files, takes 50 principal components of each view, and runs k-means with ten starts.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

LAUNCHER = Path(__file__).parents[2] / "mimax"
CLASSES, RUNS = 10, 3

PIPELINE = """
import sys, numpy, pandas
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
parts = [PCA(50, random_state=0).fit_transform(pandas.read_csv(file)) for file in sys.argv[2:]]
classes = KMeans(10, n_init=10, random_state=0).fit_predict(numpy.hstack(parts))
pandas.DataFrame({"class": classes}).to_csv(sys.argv[1])
"""

# The rows, the columns of a view, the deviation of the classes' means in unit noise, and --classes.
WORK = [
    (5000, 200, 0.2, "10"),
    (50_000, 200, 0.2, "10"),
    (2000, 2000, 0.2, "10"),
    (2000, 2000, 0.067, "10"),
    (5000, 200, 0.2, "2:12"),
]


def seconds(command: list[object]) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in command], check=True, capture_output=True)
    return time.perf_counter() - start


def compare(folder: Path, rows: int, columns: int, deviation: float, classes: str) -> None:
    random = np.random.default_rng(0)
    truth = random.integers(CLASSES, size=rows)
    files = [folder / "a.csv", folder / "b.csv"]
    for file in files:
        values = random.normal(0, deviation, (CLASSES, columns))[truth] + random.normal(size=(rows, columns))
        pd.DataFrame(values).add_prefix(file.stem).to_csv(file, index=False, float_format="%.4f")
    outputs = [folder / "mimax.csv", folder / "k-means.csv"]
    own = [LAUNCHER, "fit", *files, "--classes", classes, "--assignments", outputs[0]]
    theirs = [sys.executable, "-c", PIPELINE, outputs[1], *files]
    turns = [(seconds(own), seconds(theirs)) for _ in range(RUNS)]
    first, second = (statistics.median(times) for times in zip(*turns, strict=True))
    rand = ", ".join(f"{adjusted_rand_score(truth, pd.read_csv(file)['class']):.2f}" for file in outputs)
    name = f"{rows} x ({columns} + {columns}), deviation {deviation}, --classes {classes}"
    print(f"| {name} | {first:.1f} s | {second:.1f} s | {first / second:.1f} | {rand} |", flush=True)


print("| work | mimax | scikit-learn | ratio | adjusted Rand indices |")
for work in WORK:
    with tempfile.TemporaryDirectory() as temporary:
        compare(Path(temporary), *work)
