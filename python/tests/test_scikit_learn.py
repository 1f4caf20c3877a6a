"""scikit-learn's own checks. They have one matrix, which is cut into two views here."""

import dataclasses

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.metrics import adjusted_rand_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import ClassifierTags
from sklearn.utils.estimator_checks import parametrize_with_checks

from mimax import SharedClasses

pytestmark = pytest.mark.filterwarnings("ignore::mimax.MimaxWarning")

SENSELESS = {
    "check_n_features_in": "each view has a number of columns of its own",
    "check_n_features_in_after_fitting": "each view has a number of columns of its own",
    "check_fit2d_1sample": "the refusal is Java's, which speaks of rows",
    "check_fit2d_1feature": "one column makes no two views",
}


class Halves(SharedClasses):
    def __sklearn_tags__(self):
        # The checks of sparse input take whatever has predict_proba for a classifier.
        return dataclasses.replace(super().__sklearn_tags__(), classifier_tags=ClassifierTags(multi_class=False))

    def _views(self, X):
        cells = sparse.csr_array(X) if sparse.issparse(X) else np.asarray(X)
        return super()._views([cells[:, ::2], cells[:, 1::2]] if cells.ndim == 2 else [cells, cells])


@parametrize_with_checks([Halves(refits=0)], expected_failed_checks=lambda _: SENSELESS)
def test_the_estimator_checks(estimator, check):
    check(estimator)


def test_a_clone_has_the_parameters_and_not_the_fit(model):
    copy = clone(model).set_params(refits=0)
    assert repr(copy) == "SharedClasses(n_classes=3, refits=0)"
    assert not hasattr(copy, "labels_")


def test_a_split_table_goes_through_pipelines_and_other_processes(model, camera, scale):
    wide = camera.add_prefix("a_").join(scale.drop(columns="crate").add_prefix("b_"))
    steps = make_pipeline(StandardScaler(), SharedClasses(3, split=["a_*", "b_*"])).set_output(transform="pandas")
    found = cross_val_predict(steps, wide, cv=2, n_jobs=2)
    assert adjusted_rand_score(found[:150], model.labels_[:150]) > 0.9
