packages:
  - packages/*
  - apps/*
  - benchmarks
  - release
allowBuilds:
  esbuild: false
  exifreader: false
