kernel void count_frame(global int *frames) { *frames += *frames < INT_MAX; }
