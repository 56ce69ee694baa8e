/** The page's own labels for the options that the library names in code. */
const LABELS: Partial<Record<string, string>> = {
  diagonal: 'Diagonals',
  wrap: 'Wrap edges',
  unitSize: 'Unit size',
  turnCost: 'Turn cost',
  heading: 'First heading',
  via: 'Via',
  blocked: 'Block',
  portals: 'Portal',
  oneWay: 'One-way',
  flowField: 'Flow field',
  maxCost: 'Range',
  cols: 'Columns',
  maxWeight: 'Weights up to',
  index: 'Which maze',
  tileSize: 'Pixels a tile',
};

/** A name that is also a plain word is an option only where a message is about its value or refuses it. Quoted text is the user's. */
const OPTION =
  /"[^"]*"|\b(?:[a-z]+[A-Z]\w*|wrap|cols)\b|^\w+(?= must be)|(?<=honour )(?:via|blocked|portals)\b/g;

export function labelOf(name: string): string {
  const label = Object.hasOwn(LABELS, name) ? LABELS[name] : undefined;
  return label ? `“${label}”` : name;
}

/** A message of the library, with its options named as the page names them. */
export function inPageTerms(message: string): string {
  return message.replace(OPTION, labelOf);
}
