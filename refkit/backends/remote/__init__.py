"""Backends in another process: the protocol, both of its ends, and the process itself."""
