"""Java's ``Model``, which is pickled as its JSON file."""

import re
import tempfile
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mimax._java import call, java


def java_path(path: str | PathLike[str]) -> Any:
    # Java does not follow os.chdir.
    return java("java.nio.file.Path").of(str(Path(path).expanduser().absolute()))


class Model:
    def __init__(self, model: Any, findings: Any = None) -> None:
        self.model = model
        self.findings = findings
        self.view_count = int(model.viewCount())
        self.names = [str(name) for name in model.classNames()]

    @staticmethod
    def load(path: str | PathLike[str]) -> "Model":
        return Model(call(lambda: java("org.mimax.fit.Model").load(java_path(path))))

    def save(self, path: str | PathLike[str]) -> None:
        call(lambda: self.model.save(java_path(path)))

    def classes(self) -> NDArray[Any]:
        """The names, as numbers if all are whole ones."""
        whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", name) for name in self.names)
        return np.array([int(name) for name in self.names]) if whole else np.array(self.names, dtype=object)

    def __reduce__(self) -> tuple[Any, ...]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.json")
            self.save(path)
            return from_json, (path.read_bytes(),)


def from_json(json: bytes) -> Model:
    """Pickles name this function, so it must keep its place."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.json")
        path.write_bytes(json)
        return Model.load(path)
