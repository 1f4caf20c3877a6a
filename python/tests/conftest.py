import io
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import mimax

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "docs/samples"


def command(*words):
    """What the command prints, from the jar in the package."""
    jar = Path(mimax.__file__).with_name("mimax.jar")
    return subprocess.run(["java", "-jar", jar, *map(str, words)], check=True, capture_output=True, text=True).stdout


def table_of(*words, **reading):
    return pd.read_csv(io.StringIO(command(*words)), float_precision="round_trip", **reading)


def python(code, **options):
    """Runs code in a process of its own."""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300, **options)


@pytest.fixture(scope="session")
def camera():
    return pd.read_csv(SAMPLES / "camera.csv", index_col=0)


@pytest.fixture(scope="session")
def scale():
    return pd.read_csv(SAMPLES / "scale.csv", index_col=0)


@pytest.fixture(scope="session")
def model(camera, scale):
    return mimax.SharedClasses(3).fit([camera, scale])
