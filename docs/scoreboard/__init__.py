"""The one list of findings, the stored results of runtimes, and the pages that follow from both."""
