"""A page on which to pick a start on a cost's map, and watch what `minimize` does from there.

SciPy makes every run here, ahead of time. The page is given only numbers, and replays them.
"""

from .page import Scene, page, show
from .survey import Window

__all__ = ["Scene", "Window", "page", "show"]
