"""Packs the pages, the sources and the built browser files into a wheel, so it needs no npm."""

import runpy
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKED = "stecq_edition/packed"


class PackTheSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.built = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        root = Path(self.root)
        launcher = runpy.run_path(str(root / "run.py"))
        try:
            launcher["set_up_web"](launcher["find_npm"]())
        except launcher["SetupError"] as error:
            raise SystemExit(str(error)) from None
        for part in ("code", "art", "pyodide"):
            command = ["node", "build.mjs", part, str(Path(self.built.name, part))]
            subprocess.run(command, cwd=launcher["WEB"], check=True)
        build_data["force_include"][self.built.name] = f"{PACKED}/web"
        for name in ("mkdocs.yml", "docs", "sources"):
            build_data["force_include"][str(root / name)] = f"{PACKED}/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.built.cleanup()
