// As much of CSS as drawings of mazes use: attributes, `style`, and rules for a tag, class or id.
import type { XmlElement } from '@rgrove/parse-xml';
import colorString from 'color-string';
import { type Color, colorOf } from '../../pictures/image.js';

export type Style = Partial<Record<string, string>>;

export interface Rule {
  /** Such as `line`, `.wall` or `rect.start`. Of `g line` only the last part is kept. */
  readonly selector: string;
  readonly style: Style;
}

const PROPERTIES = [
  'fill',
  'stroke',
  'stroke-width',
  'fill-rule',
  'opacity',
  'fill-opacity',
  'stroke-opacity',
  'display',
  'visibility',
  'color',
];

/** The rules of a style sheet, the least specific first. */
export function parseRules(css: string): Rule[] {
  const weight = (selector: string): number =>
    selector.includes('#') ? 2 : selector.includes('.') ? 1 : 0;
  return css
    .replace(/\/\*[^*]{0,999}\*\//g, '')
    .split('}')
    .slice(0, 1000)
    .flatMap((block) => {
      const [body = '', selectors = ''] = block.split('{').reverse();
      const style = parseDeclarations(body);
      return selectors.split(',').map((it) => ({
        selector:
          it
            .trim()
            .split(/[\s>]+/)
            .at(-1) ?? '',
        style,
      }));
    })
    .sort((a, b) => weight(a.selector) - weight(b.selector));
}

function parseDeclarations(text = ''): Style {
  const pairs = text.split(';').map((it) =>
    it
      .replace('!important', '')
      .split(':')
      .map((part) => part.trim()),
  );
  return Object.fromEntries(pairs.filter(([name]) => PROPERTIES.includes(name))) as Style;
}

export function styleOf(
  { name, attributes }: XmlElement,
  inherited: Style,
  rules: readonly Rule[],
): Style {
  const style = { ...inherited, opacity: '1' } as Style;
  for (const property of PROPERTIES)
    if (property in attributes) style[property] = attributes[property];
  const { class: classes = '', id = '', style: inline } = attributes as Style;
  const names = [name, '*', `#${id}`, ...classes.split(/\s+/).map((it) => `.${it}`)];
  for (const rule of rules) {
    if (rule.selector.split(/(?=[.#])/).every((part) => names.includes(part)))
      Object.assign(style, rule.style);
  }
  Object.assign(style, parseDeclarations(inline));
  return { ...style, opacity: String(Number(style.opacity) * Number(inherited.opacity ?? 1)) };
}

/** Undefined where nothing is painted, or only something that the rest shows through. */
export function paintOf(style: Style, part: 'fill' | 'stroke'): Color {
  const given = style[part] ?? (part === 'fill' ? 'black' : 'none');
  const name = (given === 'currentColor' ? (style.color ?? 'black') : given).trim().toLowerCase();
  const [red, green, blue, alpha] = colorString.get.rgb(name) ?? fromHsl(name) ?? [0, 0, 0, 0];
  const opacity = alpha * Number(style[`${part}-opacity`] ?? 1) * Number(style.opacity);
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 64;
  return opacity < 0.5 && isGrey ? undefined : colorOf(red, green, blue, 255 * opacity);
}

function fromHsl(name: string): number[] | undefined {
  const [hue, saturation, lightness, alpha] = colorString.get.hsl(name) ?? [];
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (phase: number): number => {
    const turn = (phase + hue / 30) % 12;
    return 2.55 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  };
  return Number.isNaN(reach) ? undefined : [...[0, 8, 4].map(channel), alpha];
}
