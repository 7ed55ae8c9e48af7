"""Otter's test classes, without `otter/__init__.py`, which spends a second on its exporters."""

import importlib.util
import sys
from typing import Any


def import_test_classes() -> tuple[Any, Any]:
    """`ExceptionTestFile` and `TestCaseResult`. Only for a process that needs no more of Otter."""
    bare = "otter" not in sys.modules
    for package in ("otter", "otter.test_files") if bare else ():
        spec = importlib.util.find_spec(package)
        assert spec
        sys.modules[package] = importlib.util.module_from_spec(spec)
    from otter.test_files.abstract_test import TestCaseResult
    from otter.test_files.exception_test import ExceptionTestFile, test_case

    vars(sys.modules["otter.test_files"]).update(test_case=test_case)
    return ExceptionTestFile, TestCaseResult
