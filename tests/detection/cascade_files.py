"""Seeded cascades in each of OpenCV's forms, with few stages, so that many windows pass."""

import numpy as np


def _rectangles(rng, window, weight):
    """Haar rectangles, upright or tilted, whose weighted areas cancel."""
    tilted, (rows, columns) = rng.random() < 0.4, window
    limit = min(window) // 2
    found = []
    for _ in range(rng.integers(2, 4)):
        width, height = rng.integers(
            1, (limit, limit) if tilted else (columns, rows), endpoint=True
        )
        x = rng.integers(height * tilted, columns - width, endpoint=True)
        y = rng.integers(0, rows - height - width * tilted, endpoint=True)
        found.append([x, y, width, height, weight])
    areas = [width * height for _, _, width, height, _ in found]
    found[0][4] = -weight * sum(areas[1:]) / areas[0]
    text = "".join(f"<_>{' '.join(map(str, one))}</_>" for one in found)
    return f"<rects>{text}</rects><tilted>{int(tilted)}</tilted>"


def _lbp_rectangle(rng, window):
    height, width = rng.integers(1, np.floor_divide(window, 3), endpoint=True)
    y, x = rng.integers(0, np.subtract(window, (3 * height, 3 * width)), endpoint=True)
    return f"<rect>{x} {y} {width} {height}</rect>"


def _tree(rng, nodes):
    """For each node, where its two sides lead: a later node, or minus the number of a leaf."""
    sides, open_sides = np.zeros((nodes, 2), int), [(0, 0), (0, 1)]
    for node in range(1, nodes):
        sides[open_sides.pop(rng.integers(len(open_sides)))] = node
        open_sides += [(node, 0), (node, 1)]
    for leaf, side in enumerate(open_sides):
        sides[side] = -leaf
    return sides, rng.normal(size=nodes + 1)


def random_cascade(path, family, nodes, window, seed=0):
    """`family` is "HAAR", "LBP", or "old" for Haar in the form of haartraining."""
    rng, features, stages = np.random.default_rng(seed), [], ""
    for _ in range(3):
        trees = ""
        for _ in range(5):
            (sides, leaves), inner = _tree(rng, rng.integers(1, nodes, endpoint=True)), ""
            for left, right in sides:
                lbp = family == "LBP"
                features.append(_lbp_rectangle(rng, window) if lbp else _rectangles(rng, window, 2))
                test = rng.integers(-(2**31), 2**31, 8) if lbp else rng.normal(0, 0.02, 1)
                test = " ".join(map(str, test))
                if family != "old":
                    inner += f" {left} {right} {len(features) - 1} {test}"
                    continue
                inner += f"<_><feature>{features[-1]}</feature><threshold>{test}</threshold>"
                for name, side in (("left", left), ("right", right)):
                    tag, value = ("node", side) if side > 0 else ("val", leaves[-side])
                    inner += f"<{name}_{tag}>{value}</{name}_{tag}>\n"
                inner += "</_>"
            if family != "old":
                values = " ".join(map(str, leaves - leaves.mean()))
                inner = f"<internalNodes>{inner}</internalNodes><leafValues>{values}</leafValues>"
            trees += f"<_>{inner}</_>\n"
        if family == "old":
            stages += f"<_><trees>{trees}</trees><stage_threshold>-0.5</stage_threshold>"
            stages += "<parent>-1</parent><next>-1</next></_>"
        else:
            stages += "<_><stageThreshold>-0.5</stageThreshold>"
            stages += f"<weakClassifiers>{trees}</weakClassifiers></_>"
    if family == "old":
        body = f"<size>{window[1]} {window[0]}</size><stages>{stages}</stages>"
    else:
        listed = "".join(f"<_>{feature}</_>\n" for feature in features)
        body = (
            f"<stageType>BOOST</stageType><featureType>{family}</featureType>"
            f"<height>{window[0]}</height><width>{window[1]}</width>"
            f"<featureParams><maxCatCount>{256 * (family == 'LBP')}</maxCatCount></featureParams>"
            f"<stages>{stages}</stages><features>{listed}</features>"
        )
    path.write_text(
        f'<?xml version="1.0"?>\n<opencv_storage>\n<cascade>{body}</cascade>\n</opencv_storage>\n'
    )
    return path
