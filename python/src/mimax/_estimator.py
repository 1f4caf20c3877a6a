"""The fit of paired tables, as an estimator of scikit-learn."""

import json
from collections.abc import Sequence
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClusterMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from mimax import _options
from mimax._annotated import Views, annotate, metadata_of, views_of
from mimax._findings import attributes, named, suffix
from mimax._java import call, java, warn
from mimax._model import Model, java_path, read
from mimax._rows import Rows
from mimax._tables import checked, table, text
from mimax._wording import wording

Names = str | Sequence[str] | None


class SharedClasses(ClusterMixin, TransformerMixin, BaseEstimator):
    """Finds the classes that two or more tables about the same samples share, and tests them against chance.

    ``X`` is a MuData, or a list or a dict of views. Each view is an array, a DataFrame, a sparse matrix or an AnnData,
    with a row for each sample. Views with an index are joined on it, and give results with that index. The views of a
    list are counted from 1, as in the report.

    Parameters
    ----------
    n_classes : int or (int, int), optional
        From 2 to 200, or the two ends of a range to choose from. By default as many as the labels name, or else
        the best number.
    boundary : {"linear", "curved", "best"}
    refits : int, optional
        Fits of three quarters of the rows that vote: 2 to 100, or 0 for one fit. By default 3, and 6 if they disagree.
    counts : int or list of int, optional
        The views that hold counts of unequal depth, counting from 1; ``[]`` for none. By default those that look so.
    group, label_column : str, optional
        The column of groups such as subjects, and that of a few labels, in the metadata or a view.
    remove : str or list of str, optional
        The columns of covariates, such as a batch, to regress out of every view.
    ordered : bool
        Whether the rows are in time order.
    ignore, use : str or list of str, optional
        Columns to leave out, and columns to keep that would be left out.
    missing : str, float or list, optional
        What else stands for an empty cell, such as -999.
    split : list of str, optional
        A pattern for each view, such as ``"rna_*"``. ``X`` is then one wide DataFrame.
    learning_curve : bool
        Whether to fit growing shares of the rows too.
    n_jobs : int, optional
        The number of threads; by default all cores.
    random_state : int, RandomState, Generator or None

    Attributes
    ----------
    classes_ : ndarray
        The labels' names, or else numbers from 0 with the largest class first.
    labels_, probabilities_
        Each row's class, and the probability of each class. A row without any view has -1 or None, and NaN.
    verdict_, p_value_
        Whether the views share anything, in words, and how often independent ones would look so; NaN if no test is
        valid.
    mutual_information_, information_interval_, chance_information_
        On held-out rows, with about a 95% interval, and what chance gives there, in nats.
    label_accuracy_ : float
        The share of the labelled rows that get their label from fits that have not seen them.
    report_ : str
        All of it in words.
    assignments_ : DataFrame
        Each row's class and its probability, each view's own class, and the share of the refits that agree.
    class_stability_ : Series
        A class below 0.75 is not to be trusted.
    markers_ : DataFrame
        For each class and column: the effect size, the shares of samples in which it is seen, and the q-value.
    embedding_
        Each row's coordinates from all views.
    associations_ : Series
        How strongly each column of the metadata goes with the classes, from 0 to 1.
    weights_ : list or dict of DataFrame
        For each view, what one standard deviation of a column adds to each class's score.
    candidates_, learning_curve_ : DataFrame
        What the fit chose from, as in the report; and the information in nats by the rows fitted.
    """

    def __init__(
        self,
        n_classes: int | tuple[int, int] | range | None = None,
        *,
        boundary: str = "linear",
        refits: int | None = None,
        counts: int | Sequence[int] | None = None,
        group: str | None = None,
        label_column: str | None = None,
        remove: Names = None,
        ordered: bool = False,
        ignore: Names = None,
        use: Names = None,
        missing: str | float | Sequence[str | float] | None = None,
        split: Sequence[str] | None = None,
        learning_curve: bool = False,
        n_jobs: int | None = None,
        random_state: int | np.random.RandomState | np.random.Generator | None = 0,
    ) -> None:
        self.n_classes = n_classes
        self.boundary = boundary
        self.refits = refits
        self.counts = counts
        self.group = group
        self.label_column = label_column
        self.remove = remove
        self.ordered = ordered
        self.ignore = ignore
        self.use = use
        self.missing = missing
        self.split = split
        self.learning_curve = learning_curve
        self.n_jobs = n_jobs
        self.random_state = random_state

    def fit(
        self, X: Any, y: Any = None, *, labels: Any = None, groups: Any = None, metadata: pd.DataFrame | None = None
    ) -> "SharedClasses":
        """Tests whether anything is shared, and then fits all rows.

        ``y`` is ignored, as in all clustering. ``labels`` has a class for a few rows, and None or NaN for the others;
        ``groups`` has each row's group; ``metadata`` has further columns about the rows, beside those of obs.
        """
        views, names, obs = self._views(X)
        if not views or any(view is None for view in views):
            raise ValueError("a fit needs every view; rows of NaN stand for samples that lack one")
        if (
            y is not None
            and labels is None
            and pd.Series(np.asarray(y).ravel(), dtype=object).map(text).isin(["", "-1"]).any()
        ):
            warn(["y is ignored, as in all clustering; give a few labels as labels="])
        parameters = self.get_params()
        rows = Rows(views, _options.texts(self.ignore))
        about = _about(rows, metadata, obs)
        for name, cells, parameter in (("labels", labels, "label_column"), ("groups", groups, "group")):
            if cells is not None:
                about.append(rows.aligned(cells, name))
                if parameters[parameter] is not None or about[-1].shape[1] > 1:
                    raise ValueError(f"{name} must be one column, and takes the place of {parameter}=")
                about[-1] = _without_no_label(about[-1]) if name == "labels" else about[-1]
                parameters[parameter] = f"({name})"
                about[-1].columns = pd.Index([parameters[parameter]])
        joined = pd.concat(about, axis="columns") if about else None

        def run() -> Any:
            options = _options.reading(parameters, rows, views, joined)
            return _options.fitting(parameters, options, list(map(table, views, rows.ids, names or repeat("")))).fit()

        found = call(run)
        model = Model(found.model(), found)
        classes = model.classes(_labels(parameters["label_column"], [joined, *views]))
        model.view_names = names
        self.__dict__.update(attributes(found, model.in_java(), rows, classes, names), classes_=classes, _model=model)
        self.__dict__.pop("feature_names_in_", None)
        if isinstance(X, pd.DataFrame):
            self.feature_names_in_ = X.columns.to_numpy(object)
        warn(found.remarks(wording))
        return self

    def annotate(self, data: Any, key: str = "mimax") -> None:
        """Writes the fit into a MuData and its modalities, or into AnnData objects, where scanpy's plots look.

        That is ``obs[key]``, ``obs[key + "_probability"]`` and ``obsm["X_" + key]``.
        """
        check_is_fitted(self, "assignments_")
        found = self.__dict__
        names = dict(zip(self.classes_, self._model.names, strict=True))
        assignments = found["assignments_"].assign(**{"class": found["assignments_"]["class"].map(names)})
        annotate(data, key, assignments, self._model.names, pd.DataFrame(found["embedding_"], assignments.index))

    def predict(self, X: Any, *, metadata: pd.DataFrame | None = None) -> Any:
        """Each row's class. ``None`` stands for an absent view, and ``metadata`` has the covariates to remove."""
        rows, probabilities = self._predict(X, metadata, scores=False)
        return rows.result(
            named(self.classes_, np.where(np.isnan(probabilities[:, 0]), -1, probabilities.argmax(axis=1)))
        )

    def predict_proba(self, X: Any, *, metadata: pd.DataFrame | None = None) -> Any:
        """Each row's probability of each of ``classes_``."""
        rows, probabilities = self._predict(X, metadata, scores=False)
        return rows.result(probabilities, self.classes_)

    def transform(self, X: Any, *, metadata: pd.DataFrame | None = None) -> Any:
        """Each view's score for each class, whose softmax is that view's probabilities; NaN where it is absent."""
        rows, scores = self._predict(X, metadata, scores=True)
        return rows.result(scores, self.get_feature_names_out())

    def fit_transform(self, X: Any, y: Any = None, *, metadata: pd.DataFrame | None = None, **others: Any) -> Any:
        """``fit``, and then ``transform`` with the same covariates."""
        self.fit(X, y, metadata=metadata, **others)
        return self.transform(X, metadata=metadata if _options.texts(self.remove) else None)

    def fit_predict(self, X: Any, y: Any = None, **others: Any) -> Any:
        """``fit``, and then ``labels_``."""
        return self.fit(X, y, **others).labels_

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """The columns of ``transform``."""
        check_is_fitted(self)
        views = range(1, self._model.view_count + 1)
        return np.array(
            [f"score{suffix(view, self._model.view_names)}_{name}" for view in views for name in self._model.names],
            dtype=object,
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the JSON file that ``mimax predict`` and ``load`` read."""
        check_is_fitted(self)
        self._model.save(path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "SharedClasses":
        """Reads what ``save`` or ``mimax fit`` wrote. It predicts, and has ``classes_`` and the test's numbers."""
        model = Model(read(path))
        stored = json.loads(Path(path).expanduser().read_bytes())
        report, split = stored["report"], stored["origin"]["options"].get("split")
        titles = [view["file"] for view in stored["views"]]
        if titles == list(model.in_java().viewNames()) and titles[0] != "view 1":
            model.view_names = titles
        boundary = str(model.in_java().boundary().name()).lower()
        loaded = cls(len(model.names), boundary=boundary, split=split.split("\n") if split else None)
        loaded.__dict__.update(
            _model=model,
            classes_=model.classes([]),
            verdict_=report.get("verdict", ""),
            p_value_=report.get("pValue", np.nan),
            mutual_information_=report["mutualInformation"],
            chance_information_=report["chanceInformation"],
        )
        return loaded

    def save_figure(
        self, path: str | PathLike[str], *, colour: str | None = None, size: tuple[float, float] | None = None
    ) -> None:
        """Draws the figure of ``mimax fit --plot`` into a .png, .pdf or .svg file. The size is in millimetres."""
        check_is_fitted(self)
        found = self._model.findings
        if found is None:
            raise ValueError("the figure needs the fit itself, which is neither pickled nor saved")
        figures = java("org.mimax.cli.commands.FitFigure")
        figure = call(lambda: figures.of(found, colour))
        call(lambda: (figure if size is None else figure.size(*map(float, size))).save(java_path(path)))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = tags.input_tags.string = True
        return tags

    def _views(self, X: Any) -> Views:
        """The views, or else the one table that is to be split."""
        views = views_of(X)
        if views is None and self.split is None:
            raise ValueError(
                "X must be a list or a dict of views, a MuData, or one table with split=, "
                f"but is one {type(X).__name__}"
            )
        return views or Views([checked(X, "X")], [], [])

    def _predict(self, X: Any, metadata: pd.DataFrame | None, *, scores: bool) -> tuple[Rows, NDArray[np.float64]]:
        check_is_fitted(self)
        model, count = self._model.in_java(), self._model.view_count
        places, names, obs = self._views(X)
        if names:
            known = self._model.view_names or [str(name) for name in model.viewNames()]
            if set(names) - set(known) and set(known) - set(names):
                raise ValueError(f"the model's views are {known}, but X has {names}")
            places = [dict(zip(names, places, strict=True)).get(name) for name in known]
        views = {number: view for number, view in enumerate(places, 1) if view is not None}
        is_split = self.split is not None and len(places) == 1
        if not views or (len(places) != count and not is_split):
            raise ValueError(f"X must be a list of the model's {count} views, with None for some but not all of them")
        given = list(views.values())
        rows = Rows(given, _options.texts(self.ignore))
        frames = _about(rows, metadata, obs if _options.texts(self.remove) else [])
        about = pd.concat(frames, axis="columns") if frames else None
        parameters = self.get_params()

        def run() -> Any:
            options = _options.reading(parameters, rows, given, about)
            titles = [known[number - 1] if names else "" for number in views]
            tables = list(map(table, given, rows.ids, titles))
            if is_split:
                return model.predictTables(_options.split(parameters, options), tables)
            return model.views(list(views)).predictTables(options, tables)

        found = call(run)
        warn(found.notices())
        parts = [found.scores(view) for view in range(1, count + 1)] if scores else [found.probabilities()]
        return rows, np.hstack([np.array(part) for part in parts])[rows.order(found)]


def _about(rows: Rows, metadata: pd.DataFrame | None, obs: list[pd.DataFrame]) -> list[pd.DataFrame]:
    """What is known about the samples. The metadata come before a column of obs that has the same name."""
    given = [] if metadata is None else [rows.aligned(metadata, "metadata")]
    if not obs or rows.index is None:
        return given
    own = metadata_of(obs, rows.index).drop(columns=given[0].columns if given else [], errors="ignore")
    return given if own.columns.empty else [*given, own]


def _without_no_label(labels: pd.DataFrame) -> pd.DataFrame:
    """As in scikit-learn, the number -1 is no label; but not beside just one other, as in the classes -1 and 1."""
    column = labels.iloc[:, 0].infer_objects()
    if column.dtype.kind not in "if" or column[column != -1].nunique() < 2 or (column < -1).any():
        return labels
    return labels.astype(object).mask(labels == -1)


def _labels(column: object, tables: list[Any]) -> list[Any]:
    """The different cells of the column of labels, in whichever tables have it."""
    frames = [frame for frame in tables if isinstance(frame, pd.DataFrame) and column is not None]
    return [label for frame in frames if column in frame for label in frame[[column]].iloc[:, 0].drop_duplicates()]
