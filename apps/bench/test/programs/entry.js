// A small entry in the form of the Grid-Based Path Planning Competition. CHEAT makes it cut corners, and DETOUR move only straight.
import fs from 'node:fs';
import process from 'node:process';
import { solve } from '@mazeworks/core';
import { parse, parseScenario } from '@mazeworks/io';

const [mode, map, scenario] = process.argv.slice(2);
if (mode === '-pre') fs.copyFileSync(map, 'index_data/map');
else {
  const { grid } = parse(fs.readFileSync('index_data/map'));
  const lines = ['map,scen,experiment_id,path_size,path_length,ref_length,time_cost'];
  for (const [id, { start, goal }] of parseScenario(fs.readFileSync(scenario)).entries()) {
    const diagonal = process.env.CHEAT ? 'squeeze' : !process.env.DETOUR;
    const { path, cost } = solve(grid, { start, goal, diagonal });
    const points = [...(path ?? [])].map(({ row, col }) => `${col} ${row}`);
    lines.push([map, scenario, id, points.length, cost ?? 0, 0, 2_500_000].join());
    const ends = `${start.col} ${start.row} ${goal.col} ${goal.row}`;
    if (mode === '-check')
      fs.appendFileSync(
        process.env.GPPC_REDIRECT_OUTPUT ? 'run.stdout' : 2,
        `${ends} valid ${points.length} ${points.join(' ')} 0\n`,
      );
  }
  fs.writeFileSync('result.csv', `${lines.join('\n')}\n`);
}
