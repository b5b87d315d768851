// A list of hits (see hits.py). Its first entry is a header, and hit i is entry i + 1.
typedef struct { float x0, y0, x1, y1; uint number; float score; int model, field; } Hit;
typedef struct { int found, kept; } Header;

#define HEADER(list) ((global Header *)(list))
// How many hits a list holds: more may have been found than fit.
#define HELD(list, room) min(HEADER(list)->found, room)
