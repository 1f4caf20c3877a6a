"""Java's ``Findings`` as the attributes of a fitted estimator."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mimax._rows import Rows
from mimax._wording import wording


def named(classes: NDArray[Any], places: NDArray[Any]) -> NDArray[Any]:
    """The classes at some places. The place -1 has none: that is -1 as in scikit-learn, or None if -1 is a class."""
    known = places >= 0
    if classes.dtype.kind == "i" and -1 not in classes:
        return np.where(known, classes[places], -1)
    return classes[places] if known.all() else np.where(known, classes[places], np.array(None))


def attributes(found: Any, model: Any, rows: Rows, classes: NDArray[Any]) -> dict[str, Any]:
    order = rows.order(found)
    views = range(1, model.viewCount() + 1)
    probabilities = np.array(found.probabilities())[order]
    labels = named(classes, np.array(found.classes())[order])
    assignments = {
        "class": labels,
        "probability": probabilities.max(axis=1),
        **{f"class{view}": named(classes, np.array(found.classes(view))[order]) for view in views},
        "stability": np.array(found.rowStability())[order],
    }
    return {
        "labels_": rows.result(labels),
        "probabilities_": rows.result(probabilities, classes),
        "assignments_": pd.DataFrame(assignments, rows.index),
        "verdict_": str(found.verdict()),
        "p_value_": float(found.pValue()),
        "information_interval_": tuple(float(end) for end in found.informationInterval()),
        "label_accuracy_": float(found.labelAccuracy()),
        "mutual_information_": float(found.mutualInformation()),
        "chance_information_": float(found.chanceInformation()),
        "class_stability_": pd.Series(np.array(found.classStability()), classes, name="stability"),
        "weights_": [_weights(found, model, view, classes) for view in views],
        "candidates_": _candidates(found),
        "learning_curve_": pd.DataFrame(
            [(int(count), float(nats)) for count, nats in found.learningCurve().items()],
            columns=["rows", "information"],
        ),
        "report_": str(found.report(wording)),
    }


def _weights(found: Any, model: Any, view: int, classes: NDArray[Any]) -> pd.DataFrame:
    weights = np.array(found.weights(view))
    columns = [str(name) for name in model.columns(view)]
    return pd.DataFrame(weights, columns[: len(weights)], classes)


def _candidates(found: Any) -> pd.DataFrame:
    return pd.DataFrame(
        [
            (
                int(one.classes()),
                str(one.boundary().name()).lower(),
                float(one.information()),
                float(one.stability()),
                float(one.merit()),
                bool(one.isChosen()),
            )
            for one in found.candidates()
        ],
        columns=["classes", "boundary", "information", "stability", "merit", "chosen"],
    )
