# Indexing it would take longer than most of the tests.
Index:
  StandardLibrary: false
