#!/usr/bin/env bash
# Redraws the pictures in the docs with the built `maze` program.
set -euo pipefail
cd "$(dirname "$0")"
maze() { node ../../apps/cli/bin/maze.js "$@"; }

for name in backtracker binary-tree division prim kruskal hunt-and-kill eller wilson \
  aldous-broder sidewinder growing-tree obstacles; do
  maze generate --algorithm "$name" --rows 16 --cols 16 --seed 1 --cell-size 12 \
    --title "A $name maze" --out "$name.svg"
done
maze generate --mask ../../examples/heart.txt --algorithm wilson --seed 3 --farthest |
  maze solve --cell-size 14 --title 'A solved maze in the shape of a heart' --out heart.svg
