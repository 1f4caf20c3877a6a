"""The DataFrames are the command's tables."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from conftest import table_of
from pandas.testing import assert_frame_equal

import mimax

TWO = ("perceptron", "perceptron")


@pytest.mark.parametrize(
    ("function", "networks", "options", "words"),
    [
        (mimax.curve, TWO, {"scaling": "per-input:10", "alpha": [0, 1, 200]}, "--scaling=per-input:10 --alpha=0,1,200"),
        (
            mimax.curve,
            ("binary", "sparse:0.1"),
            {"scaling": "per-input", "alpha": "1:5:9", "uninformed_start": True, "noise": np.float64(1e-5)},
            "--scaling=per-input --alpha=1:5:9 --uninformed-start --noise=0.00001",
        ),
        (mimax.transitions, TWO, {"scaling": "per-input", "copies": (1, 4)}, "--scaling=per-input --copies=1,4"),
        (
            mimax.phases,
            ("committee",) * 2,
            {"scaling": "per-weight", "ratio": "1:4:5"},
            "--scaling=per-weight --ratio=1:4:5",
        ),
        (
            mimax.simulate,
            TWO,
            {"learner": "online", "inputs": np.array([50, 20]), "alpha": 30, "seed": 0, "from_teacher": False},
            "--learner=online --inputs=50,20 --alpha=30",
        ),
    ],
)
@pytest.mark.filterwarnings("ignore:.*learning is hard:mimax.MimaxWarning")
def test_each_function_gives_its_commands_table(function, networks, options, words):
    expected = table_of(function.__name__, f"--networks={','.join(networks)}", *words.split())
    assert_frame_equal(function(*networks, **options), expected, check_exact=True)


@pytest.mark.parametrize("alpha", [[1, 100], np.array([1, 100]), pd.Series([1.0, 100.0]), range(1, 101, 99)])
def test_alpha_is_any_sequence(alpha):
    assert list(mimax.curve(*TWO, scaling="per-input", alpha=alpha).alpha) == [1, 100]


def test_the_commands_remarks_are_warnings(capfd):
    with pytest.warns(mimax.MimaxWarning, match="relative accuracy of 1e-6"):
        mimax.curve(*TWO, scaling="per-input", alpha=10, classes=3)
    with pytest.warns(mimax.MimaxWarning, match="in 2 of the trials"):
        mimax.simulate(learner="amp", inputs=(50, 50), alpha=8, trials=2, max_iterations=1)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"noise": 0.7}, "--noise: .*0.499"),
        ({"nois": 0.1}, "--noise"),
        ({"alpha": np.nan}, "--alpha"),
        ({"noise": True}, "--noise"),
    ],
)
def test_a_refusal_is_a_value_error(options, message):
    with pytest.raises(ValueError, match=message):
        mimax.curve(*TWO, **{"scaling": "per-input", "alpha": 1, **options})


def test_threads_get_their_own_tables():
    with ThreadPoolExecutor(4) as pool:
        tables = pool.map(lambda k: mimax.curve(*TWO, scaling="per-input", alpha=[k] * 200), range(8))
        assert [set(table.alpha) for table in tables] == [{k} for k in range(8)]


def test_files_follow_the_current_folder(tmp_path, monkeypatch):
    expected = mimax.curve(*TWO, scaling="per-input", alpha=[4, 5])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "flat.txt").write_text("1\n1\n1\n")
    found = mimax.curve("spectrum:flat.txt", "perceptron", scaling="per-input", alpha=[4, 5], plot="curve.svg")
    assert_frame_equal(found, expected)
    assert (tmp_path / "curve.svg").exists()


def test_students_have_curves_a_best_setting_and_trials():
    with pytest.warns(mimax.MimaxWarning, match="replica symmetry"):
        curve = mimax.curve(*TWO, scaling="per-input", student="tanh:1", alpha=[4.4, 6])
    np.testing.assert_allclose(curve.error1, [np.nan, 0.15393626677], rtol=1e-7)
    best = mimax.best(*TWO, scaling="per-input", noise=0.1, student="gibbs", alpha=10)
    assert best.beta[0] == pytest.approx(3.21, abs=0.006)
    trials = mimax.simulate(student="quadratic:0", inputs=(30, 30), alpha=6, trials=2)
    assert trials.theory1[0] == pytest.approx(0.25014224337)
