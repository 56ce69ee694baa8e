packages:
  - packages/*
  - apps/*
  - benchmarks
