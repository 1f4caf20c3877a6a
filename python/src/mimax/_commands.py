"""The theory and the simulations, as the command line gives them.

Every other option of a command is a keyword: ``class_share=0.1`` for ``--class-share 0.1``, and ``from_teacher=True``
for ``--from-teacher``. A sequence stands for a list with commas.
"""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mimax._java import call, java, warn

Alphas = float | Iterable[float] | str


def curve(first: str, second: str, *, scaling: str, alpha: Alphas, **options: object) -> pd.DataFrame:
    """A learning curve, with a row for each alpha. The networks and keywords are those of ``mimax curve --help``."""
    return _run("curve", networks=(first, second), scaling=scaling, alpha=_alphas(alpha), **options)


def transitions(first: str, second: str, *, scaling: str, **options: object) -> pd.DataFrame:
    """A curve's onsets and jumps. The networks and keywords are those of ``mimax transitions --help``."""
    return _run("transitions", networks=(first, second), scaling=scaling, **options)


def best(first: str, second: str, *, scaling: str, student: str, alpha: Alphas, **options: object) -> pd.DataFrame:
    """A student's best gain, ridge or beta at each alpha. The keywords are those of ``mimax best --help``."""
    return _run("best", networks=(first, second), scaling=scaling, student=student, alpha=_alphas(alpha), **options)


def phases(first: str, second: str, *, scaling: str, **options: object) -> pd.DataFrame:
    """A phase diagram. One keyword of ``mimax phases --help`` is a range, as in ``ratio="1:4:61"``."""
    return _run("phases", networks=(first, second), scaling=scaling, **options)


def simulate(
    first: str | None = None,
    second: str | None = None,
    *,
    learner: str | None = None,
    inputs: Iterable[int] | str,
    alpha: Alphas,
    **options: object,
) -> pd.DataFrame:
    """Finite networks, by default perceptrons, beside the theory. The keywords are in ``mimax simulate --help``."""
    networks = [name for name in (first, second) if name is not None] or None
    return _run("simulate", networks=networks, learner=learner, inputs=inputs, alpha=_alphas(alpha), **options)


def _alphas(alpha: Any) -> object:
    # The command suspects "1,100" of being one number, but not "1.0,100.0".
    return alpha if isinstance(alpha, str) else map(float, alpha if pd.api.types.is_list_like(alpha) else [alpha])


def _located(file: object) -> str:
    """Java does not follow os.chdir. A name stays as it is where it can, since a folder's comma would cut a list."""
    moved = Path.cwd() != Path(str(java("java.lang.System").getProperty("user.dir")))
    path = Path(str(file)).expanduser()
    return str(path.absolute() if moved else path)


def _word(name: str, value: Any) -> str:
    flag = "--" + name.replace("_", "-")
    if name in ("plot", "trials_file"):
        value = _located(value)
    if name == "networks":
        value = [re.sub(r"(?i)(?<=spectrum:).+", lambda file: _located(file[0].strip()), str(one)) for one in value]
    if isinstance(value, bool | np.bool_):
        return flag
    is_list = isinstance(value, Iterable) and not isinstance(value, str)
    return f"{flag}={','.join(map(str, value)) if is_list else value}"


def _run(command: str, **options: object) -> pd.DataFrame:
    given = {name: value for name, value in options.items() if not any(value is no for no in (None, False, np.False_))}
    words = [_word(name, value) for name, value in given.items()]
    notices: list[str] = []
    main = java("org.mimax.cli.Main")
    text = call(lambda: str(main.run(lambda notice: notices.append(str(notice)), command, *words)))
    warn(notices)
    return pd.read_csv(io.StringIO(text), float_precision="round_trip") if text else pd.DataFrame()
