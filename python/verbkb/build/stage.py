"""Runs one stage of the build."""

import importlib
import time

from verbkb import cache
from verbkb.build import STAGES
from verbkb.build.facts import manifest, stage_of, write_stage
from verbkb.build.inputs import Inputs
from verbkb.engine.store import hide_shipped


def build_stage(stage: str) -> None:
    """Build one stage from its inputs and the earlier stages, never from an older build."""
    started = time.perf_counter()
    folder = cache.facts_folder()
    if not (folder / "manifest.pl").exists():
        write_stage(folder, stage, [])
    for entry in manifest(folder):
        match entry.name, entry.args:
            case "facts", (str(name), int(arity), *_):
                if stage_of(entry) not in STAGES[: STAGES.index(stage)]:
                    hide_shipped(name, arity)
    inputs = Inputs()
    facts = importlib.import_module(f"verbkb.build.{stage}").build()
    for entry in write_stage(folder, stage, facts, inputs):
        print("{2}: {0}/{1}: {3:,} facts, {4:,} bytes".format(*entry.args))
    print(f"{stage}: built in {time.perf_counter() - started:.0f} s")
