"""Score tracks with TrackEval, beside ByteTrack's on the same detections. Prints JSON.

`trackers` needs OpenCV's full wheel, so this runs in an environment of its own, without clvision:

    python -m venv /tmp/peers && /tmp/peers/bin/pip install trackers trackeval
    TRACKING_PEERS=/tmp/peers/bin/python python -m benchmarks tracking

Its argument is an .npz with `labels`, `detections` and any tracks, all as MOTChallenge's rows, and
with the confidence `threshold` at which clvision begins a track.
"""

import json
import sys

import numpy as np
import supervision as sv
from trackers import ByteTrackTracker
from trackeval.datasets._base_dataset import _BaseDataset
from trackeval.metrics import CLEAR, Identity

FPS = 10


def score(labels, tracks):
    """MOTA, IDF1 and identity switches at an IoU of 0.5, on the labelled frames."""
    frames = np.arange(1, labels[:, 0].max() + 1)
    data, boxes = {"num_timesteps": len(frames)}, []
    for name, rows in ("gt", labels), ("tracker", tracks[tracks[:, 0] <= frames[-1]]):
        ids, numbers = np.unique(rows[:, 1], return_inverse=True)
        data[f"{name}_ids"] = [numbers[rows[:, 0] == frame] for frame in frames]
        data |= {f"num_{name}_ids": len(ids), f"num_{name}_dets": len(rows)}
        boxes.append([rows[rows[:, 0] == frame, 2:6] for frame in frames])
    data["similarity_scores"] = list(map(_BaseDataset._calculate_box_ious, *boxes))
    clear, identity = (
        kind({"PRINT_CONFIG": False}).eval_sequence(data) for kind in (CLEAR, Identity)
    )
    return {"MOTA": clear["MOTA"], "IDF1": identity["IDF1"], "switches": int(clear["IDSW"])}


def bytetrack(detections, **settings):
    tracker, rows = ByteTrackTracker(frame_rate=FPS, **settings), []
    for frame in range(1, int(detections[:, 0].max()) + 1):
        mine = detections[detections[:, 0] == frame]
        corners = np.c_[mine[:, 2:4], mine[:, 2:4] + mine[:, 4:6]]
        found = tracker.update(sv.Detections(corners, None, mine[:, 6], np.zeros(len(mine), int)))
        for (x0, y0, x1, y1), track in zip(found.xyxy, found.tracker_id, strict=True):
            rows += [[frame, track, x0, y0, x1 - x0, y1 - y0]] * int(track >= 0)
    return np.reshape(rows, (-1, 6))


if __name__ == "__main__":
    given = dict(np.load(sys.argv[1]))
    labels, detections, least = map(given.pop, ("labels", "detections", "threshold"))
    ours = {"track_activation_threshold": float(least), "high_conf_det_threshold": float(least)}
    given["ByteTrack, its defaults"] = bytetrack(detections)
    given["ByteTrack, our threshold"] = bytetrack(detections, **ours)
    print(json.dumps({name: score(labels, tracks) for name, tracks in given.items()}))
