"""`refkit bisect` on real models, behind compilers that each have a planted bug."""
