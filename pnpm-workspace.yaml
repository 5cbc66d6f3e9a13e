packages:
  - apps/*
  - packages/*
  - checks

# Vercel looks for Next in the folder that it builds from, which may be the root.
publicHoistPattern:
  - next

# These ship their binaries as packages, so their install scripts are not needed.
allowBuilds:
  "@swc/core": false
  esbuild: false
  sharp: false
