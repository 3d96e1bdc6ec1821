# The hooks take no file names, since a change in one file can make a log in
# another repeat. The cache spares the files that did not change.
- id: logtidy
  name: logtidy
  description: Finds logging faults. Needs logtidy on the PATH, and a compile database.
  entry: logtidy check
  language: system
  types_or: [c, c++, cuda]
  pass_filenames: false
- id: logtidy-fix
  name: logtidy --fix
  description: Finds logging faults, and applies the safe fixes.
  entry: logtidy check --fix
  language: system
  types_or: [c, c++, cuda]
  pass_filenames: false
