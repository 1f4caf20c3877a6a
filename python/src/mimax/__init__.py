"""The classes that paired tables share, and the theory of how many pairs that takes. The work is done in Java."""

from importlib.metadata import version

from mimax._commands import best, curve, phases, simulate, transitions
from mimax._estimator import SharedClasses
from mimax._java import MimaxWarning

__all__ = ["MimaxWarning", "SharedClasses", "best", "curve", "phases", "simulate", "transitions"]
__version__ = version("mimax")
