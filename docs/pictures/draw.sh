#!/usr/bin/env bash
# Redraws the pictures in the docs with the built `maze` program.
set -euo pipefail
cd "$(dirname "$0")"
maze() { node ../../apps/cli/bin/maze.js "$@"; }

for name in backtracker binary-tree division prim kruskal hunt-and-kill eller wilson \
  aldous-broder sidewinder growing-tree obstacles rooms terrain micromouse; do
  maze generate --algorithm "$name" --rows 16 --cols 16 --seed 1 --cell-size 12 \
    --title "A $name maze" --out "$name.svg"
done
maze generate --mask ../../examples/heart.txt --algorithm wilson --seed 3 --farthest |
  maze solve --cell-size 14 --title 'A solved maze in the shape of a heart' --out heart.svg
draw_shape() { maze generate --seed 1 --cell-size 14 --solution --title "A maze: $1" --out "$1.svg" "${@:2}"; }
draw_shape hex --shape hex --rows 12 --cols 11
draw_shape triangle --shape triangle --rows 9 --cols 17
draw_shape circle --shape circle --rows 7
draw_shape weave --shape weave --rows 11 --cols 11
draw_shape levels --levels 2 --rows 7 --cols 7
