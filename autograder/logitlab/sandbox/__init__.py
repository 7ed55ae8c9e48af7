"""The grader's confinement of student code, on Linux, and the proof at start-up that it holds."""

import os

from labkit.runner.confinement import Confinement

from .kinds import AsUser, Landlocked

TRUSTED = Confinement()

__all__ = ["TRUSTED", "AsUser", "Confinement", "Landlocked", "secure"]


def secure() -> Confinement:
    """The confinement for students' code here. The container's image names its user."""
    user = os.environ.get("LOGITLAB_STUDENT_USER")
    return AsUser(user) if user else Landlocked()
