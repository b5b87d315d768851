"""Write the answers that `clvision devices --check` expects. Run it once the tests pass."""

import json

from clvision.diagnosis import checks

rows = (
    f"{json.dumps(name)}: {checks.sums(one).round(6).tolist()}" for name, one in checks.FULL.items()
)
checks.ANSWERS.write_text("{\n" + ",\n".join(rows) + "\n}\n")
