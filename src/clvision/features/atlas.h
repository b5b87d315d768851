// A picture within a buffer of them (see sheets.py).
typedef struct { int offset, pitch, height, width, left; } Sheet;
