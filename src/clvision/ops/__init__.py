"""Image operations: each a function, with its OpenCL source beside it."""
