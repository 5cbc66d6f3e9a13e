packages:
  - apps/*
  - packages/*
  - checks

# These ship their binaries as packages, so their install scripts are not needed.
allowBuilds:
  "@swc/core": false
  esbuild: false
  sharp: false
