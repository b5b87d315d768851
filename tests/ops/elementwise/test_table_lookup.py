import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise


def reference(image, table):
    zero_at = len(table) // 2 if image.dtype == np.int16 else 0
    return table.take(image.astype(int) + zero_at, mode="clip")


def case(dtype, length, entries):
    def inputs(size):
        return noise(size, dtype), noise(length, entries, seed=1)

    return Case(clv.table_lookup, reference, inputs, label=f"{dtype}-{entries}")


TestChecklist = checklist(
    case("uint8", 256, "uint8"), case("int16", 30_001, "int16"), case("uint16", 4096, "float32")
)


@pytest.mark.parametrize("case", golden("table_lookup"))
def test_golden(case):
    assert_same(clv.table_lookup(case.inputs["src"], case.inputs["table"]), case.outputs["dst"])


@pytest.mark.parametrize("which", [0, 1])
def test_tables_compose_in_place(which, both_bodies):
    tables = noise(256), noise(256, seed=1)
    want = reference(*tables)
    assert_same(clv.table_lookup(*tables, out=tables[which]), want)


@pytest.mark.parametrize(
    ("dtype", "shape"), [("uint8", 255), ("int16", 0), ("int16", (2, 2)), ("uint16", 65_537)]
)
def test_the_table_must_suit_the_image(dtype, shape):
    with pytest.raises(ValueError, match="table must"):
        clv.table_lookup(noise(3, dtype), noise(shape))
