"""Drivers, engines and caches: the only package that calls pyopencl."""
