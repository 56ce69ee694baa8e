import { find } from '../dom.js';

/** Follows the system's theme, and lets a button switch it. */
export function setUpTheme(changed: () => void): void {
  const button = find('#theme', HTMLButtonElement);
  const system = matchMedia('(prefers-color-scheme: dark)');
  function setDark(isDark: boolean): void {
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
    button.ariaPressed = String(isDark);
    changed();
  }
  system.addEventListener('change', ({ matches }) => {
    setDark(matches);
  });
  button.addEventListener('click', () => {
    setDark(button.ariaPressed !== 'true');
  });
  setDark(system.matches);
}
