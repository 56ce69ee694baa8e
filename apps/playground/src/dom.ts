export function find<Kind extends Element>(
  selector: string,
  kind: new () => Kind,
  within: ParentNode = document,
): Kind {
  const element = within.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

export function onClick(selector: string, act: () => void): void {
  find(selector, HTMLButtonElement).addEventListener('click', act);
}

/** Text always goes in as text. It is left alone if unchanged, so that a screen reader says it once. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function create(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function addOptions(select: HTMLSelectElement, names: readonly string[]): void {
  select.append(...names.map((name) => new Option(name)));
}

export function announce(text: string): void {
  setText(find('#announcer', HTMLElement), text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function replaceIfChanged(parent: HTMLElement, children: HTMLElement[]): void {
  const isSame = (child: HTMLElement, at: number): boolean =>
    child.isEqualNode(parent.children.item(at));
  if (children.length !== parent.children.length || !children.every(isSame))
    parent.replaceChildren(...children);
}

/** A field for text or a number has its own undo and paste. */
export function isTypingIn(target: EventTarget | null): boolean {
  const fields = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.matches(fields);
}

/** On a narrow screen the settings lie below the maze, so what they do would happen out of sight. */
export function scrollToMaze(): void {
  for (const scroller of [window, find('main', HTMLElement)]) scroller.scrollTo(0, 0);
}
