/*
 * The baseline: a textbook queue BFS over one byte of exits a cell (1 north, 2 east, 4 south, 8 west),
 * from the first cell to the last, with the path recovered.
 *
 * Usage: bfs ROWS COLS < exits
 * Prints the milliseconds that a search took, then the path's headings from its end, as digits.
 * The timed search is the second, on memory that is already mapped, which favours this program.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { UNSEEN, NORTH, EAST, SOUTH, WEST, START };

/* Returns the number of moves, or -1 if there is no path. */
static long search(const uint8_t *restrict exits, uint32_t cells, uint32_t cols,
                   uint8_t *restrict arrival, uint32_t *restrict queue, char *restrict path) {
  const uint32_t goal = cells - 1;
  uint32_t head = 0, tail = 0;
  memset(arrival, UNSEEN, cells);
  arrival[0] = START;
  queue[tail++] = 0;

  while (head < tail) {
    const uint32_t cell = queue[head++];
    if (cell == goal) break;
    const uint8_t open = exits[cell];
    if ((open & 1) && !arrival[cell - cols]) arrival[queue[tail++] = cell - cols] = NORTH;
    if ((open & 2) && !arrival[cell + 1]) arrival[queue[tail++] = cell + 1] = EAST;
    if ((open & 4) && !arrival[cell + cols]) arrival[queue[tail++] = cell + cols] = SOUTH;
    if ((open & 8) && !arrival[cell - 1]) arrival[queue[tail++] = cell - 1] = WEST;
  }
  if (!arrival[goal]) return -1;

  const uint32_t step[] = {0, -cols, 1, cols, -1u};
  long moves = 0;
  for (uint32_t cell = goal; cell != 0; cell -= step[arrival[cell]]) {
    path[moves++] = (char)('0' + arrival[cell] - NORTH);
  }
  return moves;
}

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const uint32_t cols = atoi(argv[2]), cells = atoi(argv[1]) * cols;
  uint8_t *exits = malloc(cells), *arrival = malloc(cells);
  uint32_t *queue = malloc(cells * sizeof *queue);
  char *path = malloc(cells);
  if (!exits || !arrival || !queue || !path || fread(exits, 1, cells, stdin) != cells) return 2;

  long moves = 0;
  double elapsed = 0;
  for (int round = 0; round < 2; round++) {
    const double began = now_ms();
    moves = search(exits, cells, cols, arrival, queue, path);
    elapsed = now_ms() - began;
  }
  if (moves < 0) return 1;
  printf("%f\n", elapsed);
  fwrite(path, 1, moves, stdout);
  return 0;
}
