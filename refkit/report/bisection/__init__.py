"""What `refkit bisect` has found: in words, as a page, and as files."""
