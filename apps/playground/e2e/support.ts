import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

let server;
let browser;

beforeAll(async () => {
  const root = fileURLToPath(new URL('..', import.meta.url));
  server = await preview({ root, preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/** Opens the built page. With reduced motion it goes straight to the solution. Any error in it fails the test. */
export async function visit(settings = '', options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.resolvedUrls.local[0]}#${settings}`);
  await page.locator('canvas').first().waitFor();
  return page;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent());
export const story = (page) => textOf(page, '.step');

export async function paste(page, text) {
  await press(page, 'Open or paste a maze…');
  await page.getByLabel('Maze text').fill(text);
  await press(page, 'Open');
}

/** Where a place on a fitted maze is on the page, worked out from the canvas alone. */
export async function locator(page, rows, cols) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const size = Math.min(160, (width - 18) / cols, (height - 18) / rows);
  return (row, col) => [
    x + width / 2 + (col + 0.5 - cols / 2) * size,
    y + height / 2 + (row + 0.5 - rows / 2) * size,
  ];
}

/** The colour that the canvas has at a point of the page, beside the theme's own colours. */
export function colorNameAt(page, [x, y]) {
  return page.evaluate(
    ([x, y]) => {
      const canvas = document.querySelector('canvas');
      const box = canvas.getBoundingClientRect();
      const [r, g, b] = canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1).data;
      const hex = `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
      const names = ['floor', 'wall', 'visited', 'front', 'current', 'path', 'near'];
      return (
        names.find(
          (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`).trim() === hex,
        ) ?? hex
      );
    },
    [x, y],
  );
}
