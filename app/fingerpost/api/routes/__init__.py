"""Thin routes: each checks access, calls one use case and shapes its answer."""
