// A grid of windows of one model in one map (see scoring.py). `member` counts the launch's models.
typedef struct {
    int offset, pitch, rows, columns;
    uint number;
    int row_edges, column_edges, member, model;
} Field;

INLINE float4 cut(float4 box, float4 frame) { return fmin(fmax(box, frame.xyxy), frame.zwzw); }
