"""How messages name the options that would help."""

from typing import Any


def wording(method: object, value: Any) -> str:
    """What a user of Python would type for a method of Java; nothing if there is no such thing."""
    word = repr(str(value))
    return {
        "boundary": f"boundary={word}",
        "counts": f"counts={value}",
        "group": f"group={word}",
        "id": f"set_index({word})",
        "ignore": f"ignore={word}",
        "labelColumn": f"label_column={word}",
        "metadata": "metadata=",
        "missing": f"missing={word}",
        "ordered": "ordered=True",
        "remove": f"remove={word}",
        "transposed": f"the transposes (.T) of the views {value}",
        "use": f"use={word}",
    }.get(str(method), "")
