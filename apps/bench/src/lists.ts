export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}
