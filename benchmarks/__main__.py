"""Print the benchmark table: `python -m benchmarks [SUITE ...] [--only TEXT]`.

A suite is a module in suites/ with a `rows(wanted)` generator. CLVISION_DEVICE chooses the device.
"""

import argparse
import importlib
import pkgutil
from pathlib import Path

import clvision as clv
from benchmarks import measure, op_rows


def main():
    modules = pkgutil.iter_modules([str(Path(__file__).parent / "suites")])
    suites = [module.name for module in modules]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(suites))
    parser.add_argument("--only", default="", help="run the rows whose name contains this")
    parser.add_argument("--opencv", action="store_true", help="on a GPU, time OpenCV's ops too")
    options = parser.parse_args()
    op_rows.beside_opencv = options.opencv
    if unknown := set(options.suites) - set(suites):
        parser.error(f"no suite {', '.join(unknown)}; there are {', '.join(suites)}")

    device = clv.current_device()
    units = "multiprocessors" if device.kind == "gpu" else "threads"
    print(f"clvision on {device}, {device.compute_units} {units}; {measure.CORES} host cores")
    for name in options.suites or suites:
        print(f"\n## {name}\n\n| Case | clvision | Peer | Result | Target |\n|---|---|---|---|---|")
        suite = importlib.import_module(f"benchmarks.suites.{name}")
        for row in suite.rows(lambda case: options.only in case):
            print(row, flush=True)
    if op_rows.ratios:
        print(op_rows.geometric_mean())


main()
