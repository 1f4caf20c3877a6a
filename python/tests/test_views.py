"""Each kind of table gives the same result, or a message."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pandas.testing import assert_frame_equal
from scipy import sparse

from mimax import MimaxWarning, SharedClasses

RANDOM = np.random.default_rng(1)
KINDS = RANDOM.integers(2, size=120)
LEFT, RIGHT = (RANDOM.poisson(RANDOM.gamma(1, 2, size=(2, 6))[KINDS]).astype(float) for _ in range(2))


def read_only(cells):
    copy = cells.copy()
    copy.flags.writeable = False
    return copy


def in_halves(cells):
    """Each entry twice, in falling order."""
    own = sparse.coo_array(cells / 2)
    return sparse.coo_matrix((np.tile(own.data, 2)[::-1], np.tile(own.coords, 2)[:, ::-1]), cells.shape)


@pytest.fixture(scope="module")
def plain():
    return SharedClasses().fit([LEFT, RIGHT])


@pytest.mark.parametrize(
    "form",
    [
        np.asfortranarray,
        np.ndarray.tolist,
        read_only,
        lambda cells: np.repeat(cells, 2, axis=1)[:, ::2],
        lambda cells: cells.astype(">f4"),
        lambda cells: cells.astype(np.uint8),
        lambda cells: cells.astype(object),
        sparse.csr_matrix,
        sparse.csc_array,
        in_halves,
    ],
)
def test_all_forms_of_a_matrix_are_alike(plain, form):
    fitted = SharedClasses().fit([form(LEFT), RIGHT])
    assert isinstance(fitted.labels_, np.ndarray)
    assert_array_equal(fitted.probabilities_, plain.probabilities_)
    assert_array_equal(fitted.transform([LEFT, form(RIGHT)]), plain.transform([LEFT, RIGHT]))


@pytest.mark.parametrize("dtype", [float, "Int64", "Float32", object, str, pd.SparseDtype(float, 0), "Sparse[float]"])
def test_all_types_of_a_column_are_alike(plain, dtype):
    fitted = SharedClasses().fit([pd.DataFrame(LEFT).astype(dtype), pd.DataFrame(RIGHT)])
    assert_array_equal(fitted.probabilities_, plain.probabilities_)


def test_all_forms_of_a_gap_are_alike(plain):
    gaps = np.where(np.arange(LEFT.size).reshape(LEFT.shape) % 7 == 0, np.nan, LEFT)
    expected = plain.predict_proba([gaps, None])
    masked = np.ma.masked_array(LEFT, np.isnan(gaps))
    for form in (masked, sparse.csr_array(gaps), np.where(np.isnan(gaps), None, gaps)):
        assert_array_equal(plain.predict_proba([form, None]), expected)
    with pytest.warns(MimaxWarning, match="taken by position"):
        assert_array_equal(plain.predict_proba([pd.DataFrame(gaps).astype("Int64"), None]), expected)


def test_a_row_without_any_view_has_no_class(plain):
    rows = np.array([np.full(6, np.nan), LEFT[0], np.full(6, np.nan)])
    assert list(plain.predict([rows, None])) == [-1, plain.assignments_.class1[0], -1]
    assert np.isnan(plain.predict_proba([rows, None])[0]).all()


def test_rows_are_joined_on_the_index_and_columns_found_by_name(model, camera, scale):
    shuffled = [camera.sample(frac=1, random_state=1), scale.sample(frac=1, random_state=2)]
    expected = model.probabilities_.loc[shuffled[0].index]
    assert_frame_equal(SharedClasses(3).fit(shuffled).probabilities_, expected, check_exact=True)
    assert_frame_equal(model.predict_proba([shuffled[0].iloc[:, ::-1], shuffled[1].assign(more=1)]), expected)
    with pytest.raises(ValueError, match="lacks the columns 'hue'"):
        model.predict([camera.drop(columns="hue"), None])


def test_the_things_of_later_views_follow_those_of_the_first(model, camera, scale):
    with pytest.warns(MimaxWarning, match="4 unmatched"):
        found = model.predict_proba([camera[2:5], scale[:4][::-1].drop("f003")])
    assert list(found.index) == ["f003", "f004", "f005", "f002", "f001"]
    assert_allclose(found.loc[["f001"]], model.predict_proba([None, scale[:1]]))


@pytest.mark.parametrize(
    "index",
    [
        pd.MultiIndex.from_product([range(12), list("abcdefghij")]),
        pd.date_range("2020", periods=120),
        pd.Index([*(f"=é, {k}\n" for k in range(117)), " a", "a", "Total"]),
        pd.Index(np.arange(120) + 2**60),
    ],
)
def test_any_index_can_be_joined_on(plain, index):
    left, right = pd.DataFrame(LEFT, index), pd.DataFrame(RIGHT, index)
    fitted = SharedClasses().fit([left, right[::-1]])
    assert fitted.labels_.index.equals(index)
    assert_frame_equal(fitted.predict_proba([left, right[::-1]]), fitted.probabilities_)
    assert (fitted.labels_ == plain.labels_).mean() > 0.95


def test_a_column_may_have_the_name_of_the_index(model, camera, scale):
    frames = [frame.rename_axis("hue") for frame in (camera, scale[::-1])]
    assert_array_equal(model.predict(frames), model.labels_)


@pytest.mark.parametrize("rows", [slice(None), slice(5, None)])
def test_a_forgotten_index_does_not_pair_the_wrong_rows(model, camera, scale, rows):
    frames = [camera.reset_index(), scale[::-1][rows].reset_index()]
    for work in (SharedClasses().fit, model.predict):
        with pytest.raises(ValueError, match=r"would pair.*set_index\('fruit'\)"):
            work(frames)


def test_one_wide_table_is_split(model, camera, scale):
    wide = camera.add_prefix("a_").join(scale.add_prefix("b_"))
    fitted = SharedClasses(3, split=["a_*", "b_*"]).fit(wide)
    assert_frame_equal(fitted.predict_proba(wide), model.probabilities_)
    assert_array_equal(fitted.predict([None, wide]), model.assignments_.class2)


def test_what_is_left_out_is_a_warning_and_can_be_kept(camera, scale):
    views = [camera.assign(number=range(300)), scale]
    with pytest.warns(MimaxWarning, match=r"left out 'number' \(a row index\)"):
        SharedClasses(3).fit(views)
    assert "number" in SharedClasses(3, use="number").fit(views).weights_[0].index


@pytest.mark.parametrize(
    ("views", "message"),
    [
        (LEFT, "list of views"),
        ([LEFT], "number of views"),
        ([], "needs every view"),
        ([LEFT, None], "needs every view"),
        ([LEFT, RIGHT[:, 0]], "view 2: Expected 2D array"),
        ([LEFT, RIGHT[1:]], r"\[120, 119\] rows"),
        ([LEFT, RIGHT * 1j], "Complex data"),
        ([LEFT, np.where(RIGHT > 3, np.inf, RIGHT)], r"row \d+ of table 2 has Infinity"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT)[::-1], RIGHT], "an array has none"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT, [0, *range(119)])], "the id '0' is repeated"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT, range(200, 320))], "no id is in two"),
        ([LEFT, pd.DataFrame(RIGHT).astype(object).replace(5, "?")], r"missing='\?'"),
    ],
)
def test_bad_views_are_refused(views, message):
    with pytest.raises(ValueError, match=message):
        SharedClasses().fit(views)


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"labels": ["a", "b"]}, "a row for each of the 300 things, but has 2"),
        ({"labels": pd.Series(["a", "b"] * 150)}, "none of the views' ids"),
        ({"groups": pd.Series(["a", "b"], ["f001"] * 2)}, "repeats 'f001'"),
        ({"metadata": pd.DataFrame({"batch": [1]}, ["f001"])}, "nothing is taken"),
    ],
)
def test_what_is_said_of_the_rows_must_fit_them(camera, scale, about, message):
    with pytest.raises(ValueError, match=message):
        SharedClasses().fit([camera, scale], **about)


@pytest.mark.parametrize("views", [[LEFT], [None, None], [LEFT, RIGHT, None], [LEFT[:, 1:], None]])
def test_a_prediction_needs_the_models_views(plain, views):
    with pytest.raises(ValueError, match=r"model's 2 views|must be the 6 of view 1"):
        plain.predict(views)
