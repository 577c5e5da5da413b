"""Model formats. Each subpackage imports its own library, so import only the one you need."""
