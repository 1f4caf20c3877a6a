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
    return sparse.coo_matrix((np.tile(own.data, 2)[::-1], np.tile([own.row, own.col], 2)[:, ::-1]), cells.shape)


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


@pytest.mark.parametrize("dtype", [float, "Int64", "Float32", object, str, pd.SparseDtype(float, 0)])
def test_all_types_of_a_column_are_alike(plain, dtype):
    fitted = SharedClasses().fit([pd.DataFrame(LEFT).astype(dtype), pd.DataFrame(RIGHT)])
    assert_array_equal(fitted.probabilities_, plain.probabilities_)


def test_a_matrix_too_large_for_one_buffer_goes_row_by_row(plain, monkeypatch):
    monkeypatch.setattr("mimax._tables._LARGEST_BUFFER", 100)
    assert_array_equal(SharedClasses().fit_predict([np.asfortranarray(LEFT), read_only(RIGHT)]), plain.labels_)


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
    with pytest.warns(MimaxWarning, match="count as missing: 'lighting'"):
        model.predict([camera.drop(columns="lighting"), None])
    with pytest.raises(ValueError, match="'hue'"):
        model.predict([camera.drop(columns="hue"), None])
    with pytest.raises(ValueError, match=r"lacks the columns .*'hue'"):
        model.predict([camera.drop(columns=["hue", "gloss"]), None])


def test_the_things_of_later_views_follow_those_of_the_first(model, camera, scale):
    with pytest.warns(MimaxWarning, match="4 ids are not in every table"):
        found = model.predict_proba([camera[2:5], scale[:4][::-1].drop("f003")])
    assert list(found.index) == ["f003", "f004", "f005", "f002", "f001"]
    assert_allclose(found.loc[["f001"]], model.predict_proba([None, scale[:1]]))


@pytest.mark.parametrize(
    "index",
    [
        pd.MultiIndex.from_product([range(12), list("abcdefghij")]),
        pd.date_range("2020", periods=120),
        pd.date_range("2020", periods=120, tz="Asia/Tokyo"),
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


@pytest.mark.filterwarnings("ignore::mimax.MimaxWarning")
@pytest.mark.parametrize("rows", [slice(None), slice(5, None)])
def test_columns_of_ids_are_joined_without_an_index(model, camera, scale, rows):
    indexed = [camera, scale[::-1][rows]]
    frames = [indexed[0].reset_index(), indexed[1].reset_index(names="barcode")]
    assert_frame_equal(model.predict_proba(frames), model.predict_proba(indexed), check_names=False)
    assert SharedClasses(3).fit(frames).labels_.to_dict() == SharedClasses(3).fit(indexed).labels_.to_dict()


def test_a_filtered_index_does_not_pair_the_wrong_rows(camera, scale):
    frames = [camera.reset_index()[1:], scale[::-1].reset_index()[1:]]
    with pytest.raises(ValueError, match=r"would pair.*set_index\('fruit'\)"):
        SharedClasses().fit(frames)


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
        (LEFT, "list or a dict of views"),
        ([LEFT, pd.DataFrame(RIGHT).astype("Sparse[float]")], r"fillna\(0\)"),
        ([LEFT], "at least two views"),
        ([], "needs every view"),
        ([LEFT, None], "needs every view"),
        ([LEFT, RIGHT[:, 0]], "view 2: Expected 2D array"),
        ([LEFT, RIGHT[1:]], "120 and view 2 has 119 rows"),
        ([LEFT, RIGHT * 1j], "Complex data"),
        ([LEFT, np.where(RIGHT > 3, np.inf, RIGHT)], r"row \d+ of view 2 has Infinity"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT)[::-1], RIGHT], "an array has none"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT, [0, *range(119)])], "the id '0' is repeated"),
        ([pd.DataFrame(LEFT), pd.DataFrame(RIGHT, range(200, 320))], "the ids do not match"),
        ([LEFT, np.where(RIGHT == 5, "?", RIGHT.astype(str))], r"missing='\?'"),
    ],
)
def test_bad_views_are_refused(views, message):
    with pytest.raises(ValueError, match=message):
        SharedClasses().fit(views)


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"groups": {"f001": "a"}}, "has the type dict"),
        ({"labels": "kind"}, "has the type str"),
        ({"labels": ["a", "b"]}, "a row for each of the 300 samples, but has 2"),
        ({"labels": pd.Series(["a", "b"] * 150)}, "none of the views' ids"),
        ({"groups": pd.Series(["a", "b"], ["f001"] * 2)}, "repeats 'f001'"),
    ],
)
def test_what_is_said_of_the_rows_must_fit_them(camera, scale, about, message):
    with pytest.raises(ValueError, match=message):
        SharedClasses().fit([camera, scale], **about)


@pytest.mark.parametrize("views", [[LEFT], [None, None], [LEFT, RIGHT, None], [LEFT[:, 1:], None]])
def test_a_prediction_needs_the_models_views(plain, views):
    with pytest.raises(ValueError, match=r"model's 2 views|must be the 6 of view 1"):
        plain.predict(views)


def test_a_sparse_matrix_gets_ids_as_the_manual_says(plain):
    frame = pd.DataFrame.sparse.from_spmatrix(sparse.csr_array(LEFT, dtype=np.float32)).fillna(0)
    assert all(dtype.fill_value == 0 for dtype in frame.dtypes)
    assert_array_equal(SharedClasses().fit([frame, RIGHT]).probabilities_, plain.probabilities_)


def test_one_dataframe_among_arrays_is_enough_to_join_the_labels(model, camera, scale):
    labels = model.labels_.sample(frac=1, random_state=0)
    fitted = SharedClasses().fit([sparse.csr_array(camera.to_numpy()), scale], labels=labels)
    assert (fitted.labels_ == model.labels_).mean() > 0.98


def test_an_index_that_repeats_is_not_joined_on(model, camera, scale):
    twice = [pd.concat([frame[:150]] * 2) for frame in (camera, scale)]
    assert_array_equal(model.predict(twice), np.tile(model.labels_[:150], 2))
    with pytest.raises(ValueError, match="the index of the views repeats 'f001'"):
        SharedClasses().fit(twice, labels=model.labels_)


def test_default_indexes_of_unequal_length_are_refused(model, camera, scale):
    frames = [camera.reset_index(drop=True), scale.drop("f250").reset_index(drop=True)]
    for work in (SharedClasses().fit, model.predict):
        with pytest.raises(ValueError, match="view 1 has 300 and view 2 has 299 rows; join them with set_index"):
            work(frames)


@pytest.mark.filterwarnings("ignore::mimax.MimaxWarning")
def test_a_few_rows_of_counts_are_not_taken_for_ids(plain):
    left, right = pd.DataFrame(LEFT, dtype=int), pd.DataFrame(RIGHT, dtype=int)
    found = pd.concat(plain.predict([left[k : k + 3], right[k : k + 3]]) for k in range(0, 120, 3))
    assert_array_equal(found, plain.labels_)


def test_a_placeholder_is_found_in_single_precision():
    cells = np.where(LEFT == 4, -999.9, LEFT).astype(np.float32)
    with pytest.warns(MimaxWarning, match=f"imputed {(LEFT == 4).sum()} missing values"):
        SharedClasses(missing=-999.9).fit([cells, RIGHT])


def test_any_column_can_be_ignored(model, camera, scale):
    fitted = SharedClasses(3, ignore="tags").fit([camera.assign(tags=[["a", "b"]] * 300), scale])
    assert_frame_equal(fitted.probabilities_, model.probabilities_)


def test_a_saved_model_remembers_its_split(camera, scale, tmp_path):
    wide = camera.add_prefix("a_").join(scale.add_prefix("b_"))
    fitted = SharedClasses(3, split=["a_*", "b_*"]).fit(wide)
    fitted.save(tmp_path / "model.json")
    assert_array_equal(SharedClasses.load(tmp_path / "model.json").predict(wide), fitted.labels_)
