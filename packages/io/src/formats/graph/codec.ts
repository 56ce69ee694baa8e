import { adjacencyList, type Cell } from '@mazeworks/core';
import { describeCell, indexOf, isShaped } from '@mazeworks/core/internal';
import type { Codec } from '../codec.js';
import { EVERYTHING } from '../../writing/losses.js';
import { wholeGrid } from '../../writing/writable-maze.js';
import { encode } from '../../writing/text.js';

const IN_A_GRAPH = { ...EVERYTHING, oneWay: undefined, rules: undefined };

/** Each open cell, named `row,col`, with the cost of moving to each neighbour. */
export const graph: Codec = {
  summary: 'an adjacency list as JSON',
  holds: IN_A_GRAPH,
  *write(maze) {
    const head = { starts: maze.starts.map(describeCell), goals: maze.goals.map(describeCell) };
    yield encode(`${JSON.stringify(head).slice(0, -1)},"adjacency":{`);
    let separator = '\n';
    for (const { cell, neighbors } of adjacencyList(wholeGrid(maze))) {
      const costs = Object.fromEntries(
        neighbors.map((move) => [describeCell(move.cell), move.cost]),
      );
      yield encode(`${separator}"${describeCell(cell)}":${JSON.stringify(costs)}`);
      separator = ',\n';
    }
    yield encode('\n}}\n');
  },
};

/** The same graph for Graphviz. Entry costs differ by direction, so a weighted one is directed. */
export const dot: Codec = {
  summary: 'a Graphviz graph',
  extension: 'dot',
  holds: IN_A_GRAPH,
  *write(maze) {
    const grid = wholeGrid(maze);
    const node = (cell: Cell): string => `"${describeCell(cell)}"`;
    yield encode(`${grid.weighted ? 'digraph' : 'graph'} maze {\n`);
    for (const start of maze.starts) yield encode(`  ${node(start)} [shape=circle, start=true];\n`);
    for (const goal of maze.goals) yield encode(`  ${node(goal)} [shape=square, goal=true];\n`);
    for (const { cell, neighbors } of adjacencyList(grid)) {
      const edges = grid.weighted
        ? neighbors.map((move) => `-> ${node(move.cell)} [label="${move.cost}"]`)
        : neighbors
            .filter((move) => indexOf(grid, move.cell) > indexOf(grid, cell))
            .map((move) => `-- ${node(move.cell)}`);
      // Rows and columns are not where the cells of a shape lie, so Graphviz is left to place them.
      const statements = [isShaped(grid) ? '[]' : `[pos="${cell.col},${-cell.row}!"]`, ...edges];
      yield encode(statements.map((statement) => `  ${node(cell)} ${statement};\n`).join(''));
    }
    yield encode('}\n');
  },
};
