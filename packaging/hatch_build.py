"""Compiles the assets into every wheel and editable install."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileResources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # By path, since `packaging` is also the name of a library that hatchling uses.
        resources = runpy.run_path(str(Path(self.root, "packaging", "resources.py")))
        resources["refresh"](Path(self.root))
        build_data["artifacts"].append("/" + resources["COMPILED"])
