"""AnnData, MuData and named views."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import mimax
from mimax._annotated import metadata_of

mudata = pytest.importorskip("mudata")
anndata = pytest.importorskip("anndata")

pytestmark = pytest.mark.filterwarnings("ignore::mimax.MimaxWarning", "ignore::FutureWarning")
CELLS = Path(__file__).parents[2] / "docs/samples/cells.h5mu"


@pytest.fixture(scope="module")
def cells():
    return mudata.read_h5mu(CELLS)


@pytest.fixture(scope="module")
def model(cells):
    return mimax.SharedClasses(4).fit(cells)


def test_a_mudata_gives_named_views_and_its_obs(cells, model):
    assert list(model.weights_) == ["rna", "prot"]
    assert list(model.assignments_.columns[2:4]) == ["class_rna", "class_prot"]
    assert model.associations_["type"] > 0.98
    top = model.markers_.groupby("class").head(1)
    assert top[["class", "view", "column"]].to_numpy().tolist() == [[c, "prot", f"P{c + 1}"] for c in range(4)]
    assert model.predict({"prot": cells["prot"]}).equals(model.assignments_["class_prot"].rename("class"))


def test_every_form_of_the_same_data_gives_the_same_classes(cells, model):
    rna, prot = cells["rna"], cells["prot"]
    wide = anndata.concat([rna, prot], axis="var", label="feature_types", keys=["genes", "proteins"])
    for views in ([rna, prot], {"rna": rna, "prot": prot.to_df()}, wide):
        assert mimax.SharedClasses(4).fit(views).labels_.equals(model.labels_)


def test_annotate_follows_the_names_of_the_cells(cells, model):
    whole, some = cells.copy(), cells["rna"][::-3].copy()
    model.annotate([whole, some])
    for data in (whole, whole["prot"], some):
        assert data.obs["mimax"].dtype == "category"
        assert data.obs["mimax"].tolist() == model.labels_[data.obs_names].astype(str).tolist()
        assert data.obs["mimax_probability"].min() > 0.4
        np.testing.assert_array_equal(data.obsm["X_mimax"], model.embedding_.loc[data.obs_names])
    assert "mimax" not in mimax.SharedClasses(4, remove="lane").fit(whole).associations_


def test_minus_one_is_no_label_and_a_duration_is_a_number():
    random = np.random.default_rng(0)
    truth = random.integers(2, size=120)
    one, two = (pd.DataFrame(random.normal(size=(120, 3)) + 3 * truth[:, None]).add_prefix(name) for name in "ab")
    one["wait"] = pd.to_timedelta(random.random(120), unit="h")
    found = mimax.SharedClasses(random_state=random).fit([one, two], labels=np.where(np.arange(120) < 70, truth, -1))
    assert found.classes_.tolist() == [0, 1]
    assert "wait" in found.weights_[0].index
    split = mimax.SharedClasses(2, split=["a*", "b*"]).fit(one.join(two))
    assert split.feature_names_in_.tolist() == [*one, *two]
    with pytest.raises(ValueError, match="view 1 is a path"):
        mimax.SharedClasses().fit(["a.csv", "b.csv"])


def test_a_first_use_in_a_thread_lets_python_exit():
    script = """
import mimax, threading
worker = threading.Thread(target=lambda: mimax.curve("perceptron", "known", scaling="per-input", alpha=1))
worker.start()
worker.join()
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_a_saved_model_keeps_the_names_of_its_views(cells, tmp_path):
    mimax.SharedClasses(4).fit({"rna": cells["rna"], "ADT/HTO": cells["prot"]}).save(tmp_path / "model.json")
    assert mimax.SharedClasses.load(tmp_path / "model.json").get_feature_names_out()[-1] == "score_ADT/HTO_3"


def test_a_column_that_mudata_repeats_is_listed_once(cells):
    both = cells.copy()
    both["rna"].obs["site"] = both.obs["rna:site"] = both.obs["lane"]
    assert sorted(mimax.SharedClasses(4).fit(both).associations_.index) == ["lane", "site", "type"]


def test_a_mistyped_view_is_refused(cells, model):
    with pytest.raises(ValueError, match="the model's views are"):
        model.predict({"rna": cells["rna"], "protein": cells["prot"]})


def test_each_modality_describes_its_own_cells(cells):
    rna, prot = cells["rna"][50:].copy(), cells["prot"].copy()
    for own in (rna, prot):
        own.obs = cells.obs.loc[own.obs_names, ["type"]].assign(ratio=np.inf)
    filled = metadata_of([rna.obs, prot.obs], cells.obs_names)
    assert filled["type"].tolist() == cells.obs["type"].tolist()
    assert mimax.SharedClasses(4).fit([rna, prot]).associations_["type"] > 0.98
