"""Faults rebuilt from wrong-result bugs of public runtimes.

A batch is written by a model that has not seen the cases, and counted before anything changes.
Its bugs are taken in the order in which they were found, if refkit's ops can express them.

- A fault strikes where the real bug did: at the types, sizes, attributes and neighbours that its
  fix shows it needed. It names a layout only if the runtime has a kernel for each.
- It makes the difference that the fix undid. Where the real code read or left stray memory, or
  refused to run, any wrong values in the same places stand for that.
- `batch_N.yaml` has a witness for each fault: a case that the reference passes, and it fails.
"""
