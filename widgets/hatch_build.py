"""Packs the pages, the sources and the built browser files into a wheel, so it needs no npm."""

import json
import runpy
import subprocess
import tempfile
import tomllib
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
        web = Path(self.built.name, "web")
        for part in ("code", "art", "pyodide"):
            command = ["node", "build.mjs", part, str(web / part)]
            subprocess.run(command, cwd=launcher["WEB"], check=True)
        build_data["force_include"][str(web)] = f"{PACKED}/web"
        for source in root.glob("sources/entries/decisions/*.toml"):  # The library stands alone.
            packed = Path(self.built.name, f"{source.stem}.json")
            packed.write_text(json.dumps(tomllib.loads(source.read_text("utf-8-sig"))))
            folder = source.stem.replace("-", "_")
            build_data["force_include"][str(packed)] = f"stecq/games/{folder}/decisions.json"
        for name in ("mkdocs.yml", "docs", "sources"):
            build_data["force_include"][str(root / name)] = f"{PACKED}/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.built.cleanup()
