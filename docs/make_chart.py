"""Draw docs/images/stages.png from the table of stages in docs/performance.md."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

DOCS = Path(__file__).parent
section = (DOCS / "performance.md").read_text().split("### Stages and their floors")[1]
head, _, *rows = (
    line.split("|")[1:-1] for line in re.search(r"(^\|.*\n)+", section, re.M)[0].splitlines()
)
stages = [row[0].strip() for row in rows]
measured, floor = np.array([[float(cell) for cell in row[-2:]] for row in rows]).T

figure, panel = plt.subplots(figsize=(6, 2.4), layout="constrained")
panel.bar_label(panel.barh(stages, measured, color="#9ecae1", label="measured"), padding=3)
panel.barh(stages, floor, 0.4, color="#08519c", label="floor")
panel.set(title=head[-2].strip(), xlim=(0, 1.15 * measured.max()))
panel.spines[["top", "right"]].set_visible(False)
panel.invert_yaxis()
panel.legend(frameon=False, loc="lower right")
figure.savefig(DOCS / "images" / "stages.png", dpi=110)
