/*
 * A contender for `maze-bench run --program`, and the C baseline of the benchmarks: a textbook queue BFS,
 * or Dijkstra's algorithm on a binary heap where moves differ in cost. With the argument "astar" it is A*,
 * with the octile estimate times the least weight. All stop at the goal and recover the path.
 * docs/contenders.md has the protocol.
 *
 *   cc -O3 -o program examples/program.c
 *   maze-bench run --program ./program --pairs 20 --baseline auto
 */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* `arrival` holds UNSEEN, START, or 1 + the heading by which the cell was entered. */
enum { UNSEEN = 0, START = 9 };

typedef struct {
  double cost;
  uint32_t cell;
} Entry;

typedef struct {
  double cost;
  uint32_t stamp;
} Node;

static uint32_t rows, cols, cells, step[8], stamp, *queue;
static Node *nodes;
static uint8_t *moves, *arrival;
static double *weights, *costs, least = 1, sideways;
static Entry *heap;
static size_t heap_size, heap_room;

static void *checked(void *memory) {
  if (!memory) perror("program"), exit(1);
  return memory;
}

static void bfs(const uint8_t *restrict exits, uint8_t *restrict from, uint32_t *restrict fifo,
                uint32_t width, uint32_t start, uint32_t goal) {
  uint32_t head = 0, tail = 0;
  fifo[tail++] = start;
  while (head < tail) {
    const uint32_t cell = fifo[head++];
    if (cell == goal) return;
    const uint8_t open = exits[cell];
    if ((open & 1) && !from[cell - width]) from[fifo[tail++] = cell - width] = 1;
    if ((open & 2) && !from[cell + 1]) from[fifo[tail++] = cell + 1] = 2;
    if ((open & 4) && !from[cell + width]) from[fifo[tail++] = cell + width] = 3;
    if ((open & 8) && !from[cell - 1]) from[fifo[tail++] = cell - 1] = 4;
  }
}

static inline void push(Entry entry) {
  if (heap_size == heap_room)
    heap = checked(realloc(heap, (heap_room = 2 * heap_room + 1024) * sizeof *heap));
  size_t at = heap_size++;
  for (; at > 0 && heap[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = entry;
}

static inline Entry pop(void) {
  const Entry top = heap[0], last = heap[--heap_size];
  size_t at = 0;
  for (size_t child; (child = 2 * at + 1) < heap_size; at = child) {
    child += child + 1 < heap_size && heap[child + 1].cost < heap[child].cost;
    if (heap[child].cost >= last.cost) break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return top;
}

static void dijkstra(uint32_t start, uint32_t goal) {
  heap_size = 0;
  push((Entry){costs[start] = 0, start});
  while (heap_size > 0) {
    const Entry top = pop();
    if (top.cost > costs[top.cell]) continue;
    if (top.cell == goal) return;
    for (unsigned open = moves[top.cell]; open; open &= open - 1) {
      const int heading = __builtin_ctz(open);
      const uint32_t next = top.cell + step[heading];
      const double cost = top.cost + (heading < 4 ? 1 : sqrt(2)) * (weights ? weights[next] : 1);
      if (arrival[next] != UNSEEN && cost >= costs[next]) continue;
      arrival[next] = 1 + heading;
      push((Entry){costs[next] = cost, next});
    }
  }
}

/* It clears nothing between queries: a node counts only if it has this query's stamp. */
static void astar(uint32_t start, uint32_t goal) {
  static const int down[] = {-1, 0, 1, 0, -1, 1, 1, -1}, across[] = {0, 1, 0, -1, 1, 1, -1, -1};
  const int goal_row = goal / cols, goal_col = goal % cols;
  const uint32_t open_stamp = stamp += 2, closed_stamp = stamp + 1;
  heap_size = 0;
  if (goal != start) arrival[goal] = UNSEEN;
  nodes[start].cost = 0;
  nodes[start].stamp = open_stamp;
  push((Entry){0, start});
  while (heap_size > 0) {
    const uint32_t cell = pop().cell;
    if (nodes[cell].stamp == closed_stamp) continue;
    if (cell == goal) return;
    nodes[cell].stamp = closed_stamp;
    const int row = cell / cols, col = cell % cols;
    for (unsigned open = moves[cell]; open; open &= open - 1) {
      const int heading = __builtin_ctz(open);
      const uint32_t next = cell + step[heading];
      Node *const node = &nodes[next];
      if (node->stamp == closed_stamp) continue;
      const double cost = nodes[cell].cost + (heading < 4 ? 1 : sqrt(2)) * (weights ? weights[next] : 1);
      if (node->stamp == open_stamp && cost >= node->cost) continue;
      *node = (Node){cost, open_stamp};
      arrival[next] = 1 + heading;
      const int a = abs(row + down[heading] - goal_row), b = abs(col + across[heading] - goal_col);
      push((Entry){cost + least * (a > b ? a + sideways * b : b + sideways * a), next});
    }
  }
}

static int hex_digit(void) {
  int digit;
  while ((digit = getchar_unlocked()) == '\n') continue;
  return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

static void read_maze(void) {
  int diagonal, weighted;
  if (scanf("maze %u %u %d %d", &rows, &cols, &diagonal, &weighted) != 4) exit(1);
  cells = rows * cols;
  const uint32_t steps[] = {-cols, 1, cols, -1u, 1 - cols, cols + 1, cols - 1, -cols - 1};
  memcpy(step, steps, sizeof step);
  moves = checked(malloc(cells));
  arrival = checked(malloc(cells));
  for (uint32_t cell = 0; cell < cells; cell++) {
    const int high = hex_digit();
    moves[cell] = 16 * high + hex_digit();
  }
  if (weighted) weights = checked(malloc(cells * sizeof *weights));
  for (uint32_t cell = 0; weighted && cell < cells; cell++)
    if (scanf("%lf", &weights[cell]) != 1) exit(1);
  for (uint32_t cell = 0; weighted && cell < cells; cell++)
    if (cell == 0 || weights[cell] < least) least = weights[cell];
  sideways = diagonal ? sqrt(2) - 1 : 1;
  if (diagonal || weighted) costs = checked(malloc(cells * sizeof *costs));
  else queue = checked(malloc(cells * sizeof *queue));
}

static long long now_ns(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

int main(int count, char **words) {
  read_maze();
  if (count > 1 && strcmp(words[1], "astar") == 0) nodes = checked(calloc(cells, sizeof *nodes));
  char *const path_end = (char *)checked(calloc(cells + 1, 1)) + cells;
  puts("ready 0");
  fflush(stdout);

  for (uint32_t row, col, goal_row, goal_col;
       scanf(" query %u %u %u %u", &row, &col, &goal_row, &goal_col) == 4;) {
    const uint32_t start = row * cols + col, goal = goal_row * cols + goal_col;
    const long long began = now_ns();
    if (!nodes) memset(arrival, UNSEEN, cells);
    arrival[start] = START;
    if (nodes) astar(start, goal);
    else if (costs) dijkstra(start, goal);
    else bfs(moves, arrival, queue, cols, start, goal);
    char *path = path_end;
    for (uint32_t cell = goal; arrival[goal] && cell != start; cell -= step[arrival[cell] - 1])
      *--path = '0' + arrival[cell] - 1;
    const long long ns = now_ns() - began;

    if (arrival[goal]) printf("path %lld %s\n", ns, path);
    else printf("none %lld\n", ns);
    fflush(stdout);
  }
  return 0;
}
