"""Writes the HDF5 files that the Java tests and the manual read. Run it from the project's root."""

from pathlib import Path

import anndata
import h5py
import mudata
import numpy as np
import pandas as pd
from scipy import sparse

TESTS = Path("mimax-fit/src/test/resources/hdf5")
COUNTS = np.array([[0, 3, 0], [1, 0, 0], [0, 0, 7], [2, 5, 0]])
CELLS = ["c1", "c2", "c3", "zellé"]
GENES = ["g1", "g2", "p1"]
KINDS = ["Gene Expression", "Gene Expression", "Antibody Capture"]


def tiny() -> None:
    obs = pd.DataFrame(
        {
            "type": pd.Categorical(["B", None, "T", "B"]),
            "age": pd.array([30, None, 50, 41], "Int64"),
            "kept": [True, False, True, True],
            "note": pd.array(["x", None, "y", "z"], "string"),
        },
        CELLS,
    )
    data = anndata.AnnData(
        sparse.csr_matrix(COUNTS, dtype=np.float32), obs, pd.DataFrame({"feature_types": KINDS}, GENES)
    )
    data.layers.update(csc=sparse.csc_matrix(COUNTS, dtype=np.uint16), dense=COUNTS.astype(np.int8))
    data.obsm["table"] = pd.DataFrame(COUNTS, CELLS, GENES)
    data.raw = data
    data.write_h5ad(TESTS / "tiny.h5ad", compression="gzip")
    anndata.AnnData(COUNTS.astype(float), obs[[]]).write_h5ad(TESTS / "lzf.h5ad", compression="lzf")
    rows = sparse.csr_matrix(COUNTS)
    with h5py.File(TESTS / "tiny.h5", "w") as file:
        arrays = {"data": rows.data, "indices": rows.indices, "indptr": rows.indptr, "shape": COUNTS.shape[::-1]}
        texts = {"barcodes": CELLS, "features/id": GENES, "features/name": GENES, "features/feature_type": KINDS}
        for name, values in {
            **arrays,
            **{name: np.char.encode(own) for name, own in texts.items()},
        }.items():
            file.create_dataset(f"matrix/{name}", data=values)


def cells() -> None:
    """Four made-up types of cell, each with some genes and one protein of its own."""
    random = np.random.default_rng(0)
    types = random.choice(4, 400, p=[0.45, 0.3, 0.17, 0.08])
    names = np.array(["T", "NK", "monocyte", "B"])
    obs = pd.DataFrame({"type": names[types], "lane": random.choice(["left", "right"], len(types))})
    obs.index = pd.Index([f"cell{i + 1}" for i in range(len(types))])
    depths = random.lognormal(0, 0.4, (len(types), 1))

    def view(prefix: str, width: int, each: int, rate: float, factor: float) -> anndata.AnnData:
        rates = rate * random.lognormal(0, 0.5, width) * np.where(np.arange(width) // each == types[:, None], factor, 1)
        counts = sparse.csr_matrix(random.poisson(depths * rates), dtype=np.float32)
        return anndata.AnnData(counts, obs[[]], pd.DataFrame(index=[f"{prefix}{j + 1}" for j in range(width)]))

    both = mudata.MuData({"rna": view("gene", 120, 6, 0.2, 9), "prot": view("P", 12, 1, 8, 5)})
    both.obs = obs
    both.write("docs/samples/cells.h5mu", compression="gzip")


if __name__ == "__main__":
    anndata.settings.allow_write_nullable_strings = True
    tiny()
    cells()
