// An SVG's elements as filled polygons, in the order in which they are painted.
import { XmlElement } from '@rgrove/parse-xml';
import svgPath from 'svgpath';
import { malformed } from '../../parse-error.js';
import type { Color } from '../../pictures/image.js';
import { paintOf, parseRules, type Rule, type Style, styleOf } from './style.js';

export type Point = readonly [x: number, y: number];

export interface Shape {
  readonly color: Color;
  /** Closed outlines. A stroke is one rectangle a segment. */
  readonly outlines: readonly (readonly Point[])[];
  readonly isEvenOdd: boolean;
}

const GROUPS = ['svg', 'g', 'a', 'switch'];
const MOST_ELEMENTS = 2 ** 21;

export function shapesOf(root: XmlElement): Shape[] {
  const all = [root];
  for (const element of all)
    for (const child of element.children) if (child instanceof XmlElement) all.push(child);
  const rules: Rule[] = parseRules(
    all
      .filter(({ name }) => name === 'style')
      .map(({ text }) => text)
      .join(''),
  );
  const byId = new Map(all.map((element) => [`#${element.attributes.id}`, element]));
  const shapes: Shape[] = [];
  let visits = 0;

  function visit(element: XmlElement, inherited: Style, outer: string, isUsed = false): void {
    // A few nested `use` elements can stand for billions.
    if (++visits > MOST_ELEMENTS) throw malformed('the SVG draws more than 2^21 elements');
    const { name, attributes } = element;
    const style = styleOf(element, inherited, rules);
    if (style.display === 'none') return;
    const transform = `${outer} ${attributes.transform || ''}`;
    const target =
      name === 'use' ? byId.get(attributes.href || attributes['xlink:href']) : undefined;
    if (name === 'image') throw malformed('the SVG holds a picture: save that as a PNG of its own');
    if (target)
      visit(
        target,
        style,
        `${transform} translate(${attributes.x || 0} ${attributes.y || 0})`,
        true,
      );
    if (GROUPS.includes(name) || (isUsed && name === 'symbol')) {
      for (const child of element.children)
        if (child instanceof XmlElement) visit(child, style, transform);
    }
    const data = pathDataOf(element);
    if (data === undefined || style.visibility === 'hidden') return;
    const lines = polylinesOf(data, transform);
    const [fill, stroke] = [paintOf(style, 'fill'), paintOf(style, 'stroke')];
    const areas = lines.filter((line) => line.length > 2);
    if (fill && areas.length > 0)
      shapes.push({ color: fill, outlines: areas, isEvenOdd: style['fill-rule'] === 'evenodd' });
    if (!stroke) return;
    const [[origin, unit]] =
      transform.trim() === ''
        ? [
            [
              [0, 0],
              [1, 0],
            ],
          ]
        : polylinesOf('M0 0H1', transform);
    const width =
      parseFloat(style['stroke-width'] ?? '1') *
      Math.hypot(unit[0] - origin[0], unit[1] - origin[1]);
    if (width > 0)
      shapes.push({
        color: stroke,
        outlines: lines.flatMap((line) => strokeOf(line, width / 2)),
        isEvenOdd: false,
      });
  }
  visit(root, {}, '');
  return shapes;
}

/** Undefined for what is no shape. A size in percent is a background, which adds nothing. */
function pathDataOf({ name, attributes }: XmlElement): string | undefined {
  const value = (attribute: string): number => parseFloat(attributes[attribute] || '0');
  if (name === 'path') return attributes.d;
  if (name === 'line') return `M${value('x1')} ${value('y1')}L${value('x2')} ${value('y2')}`;
  if (name === 'polyline' || name === 'polygon')
    return attributes.points ? `M${attributes.points}${name === 'polygon' ? 'z' : ''}` : undefined;
  if (name === 'rect' && !/%/.test(attributes.width))
    return `M${value('x')} ${value('y')}h${value('width')}v${value('height')}H${value('x')}z`;
  if (name !== 'circle' && name !== 'ellipse') return undefined;
  const [across, down] = [value('r') || value('rx'), value('r') || value('ry')];
  const half = `a${across} ${down} 0 1 0`;
  return `M${value('cx') - across} ${value('cy')}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

/** A curve becomes the line to its end, which is enough to see a dot, or that a wall is not straight. */
function polylinesOf(data: string, transform: string): Point[][] {
  const path = svgPath(data).unarc().transform(transform).abs();
  if (path.err) throw malformed(`the SVG has a broken path (${path.err})`);
  const lines: Point[][] = [];
  path.iterate(([command, ...numbers], _, x, y) => {
    if (command === 'M') lines.push([]);
    const line = lines[lines.length - 1];
    const [last = 0, beforeLast = 0] = numbers.toReversed();
    line.push(
      command === 'Z' || command === 'z'
        ? line[0]
        : command === 'H'
          ? [last, y]
          : command === 'V'
            ? [x, last]
            : [beforeLast, last],
    );
  });
  return lines;
}

/** With square caps whatever the style says, so that walls meet at their corners. */
function strokeOf(line: Point[], reach: number): Point[][] {
  return line.slice(1).map(([x2, y2], at) => {
    const [x1, y1] = line[at];
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    return [
      [x1 - dx + dy, y1 - dy - dx],
      [x2 + dx + dy, y2 + dy - dx],
      [x2 + dx - dy, y2 + dy + dx],
      [x1 - dx - dy, y1 - dy + dx],
    ];
  });
}
