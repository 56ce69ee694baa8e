import { type Maze, MazeError } from '@mazeworks/core';
import { concatenate } from '@mazeworks/core/internal/collections';
import type { PictureOptions } from '@mazeworks/render';
import { layOut } from '@mazeworks/render/internal';
import PDFDocument from 'pdfkit';
import { checkCellWidth } from './fit.js';
import { fontFile, printable } from './font.js';
import { type Area, divide, measurePage, type PageOptions, shrink } from './page.js';
import { paint } from './paint.js';

/** One maze on a page. */
export interface Figure {
  readonly maze: Maze;
  readonly drawn: Omit<PictureOptions, 'cellSize'>;
  readonly caption: string;
}

/** A picture is laid out with cells of this many units, and then scaled to its place. */
const CELL_UNITS = 20;
/** In points. */
const TEXT_SIZES = { title: 16, caption: 11, 'page number': 9 };
const LEAST_TEXT_SIZE = 6;
const GAP = 14;
/** The height of a line, as a multiple of its text's size. */
const LEADING = 1.7;

/** Sets figures on the pages of one PDF. */
export class Printer {
  readonly #document: PDFKit.PDFDocument;
  readonly #title: string;
  readonly #body: Area;
  #pages = 0;

  constructor(options: PageOptions) {
    const { size, body } = measurePage(options);
    this.#title = printable(options.title || '', 'title');
    this.#body = body;
    const info = { Creator: 'Mazeworks', ...(this.#title && { Title: this.#title }) };
    // The types allow only a name here. Without a font of its own, PDFKit would load Helvetica.
    const font = fontFile() as unknown as string;
    this.#document = new PDFDocument({ size, margin: 0, autoFirstPage: false, info, font });
  }

  /** A page with room for `places` figures. */
  addPage(figures: readonly Figure[], places: number, isNumbered: boolean): void {
    const body = this.#body;
    const head = this.#title ? LEADING * TEXT_SIZES.title : 0;
    const foot = isNumbered ? LEADING * TEXT_SIZES['page number'] : 0;
    this.#document.addPage();
    this.#write(this.#title, 'title', body);
    if (isNumbered)
      this.#write(String(++this.#pages), 'page number', shrink(body, body.height - 0.75 * foot, 0));
    const { width, height } = layOut(figures[0].maze, { cellSize: CELL_UNITS });
    const areas = divide(shrink(body, head, foot), places, width / height, GAP);
    for (const [place, figure] of figures.entries()) this.#draw(figure, areas[place]);
  }

  finish(): Uint8Array {
    this.#document.end();
    const chunks: Uint8Array[] = [];
    for (let chunk; (chunk = this.#document.read() as Uint8Array | null);) chunks.push(chunk);
    return concatenate(chunks);
  }

  /** Centred along the top of the area, and made smaller until it fits. */
  #write(given: string, role: keyof typeof TEXT_SIZES, { x, y, width }: Area): void {
    if (given === '') return;
    const text = printable(given, role);
    const length = this.#document.fontSize(1).widthOfString(text);
    const size = Math.min(TEXT_SIZES[role], width / length);
    if (size < LEAST_TEXT_SIZE)
      throw new MazeError('invalid-option', `the ${role} is too long for its place on the page`);
    this.#document
      .fontSize(size)
      .fillColor('black')
      .text(text, x + (width - size * length) / 2, y, { lineBreak: false });
  }

  #draw({ maze, drawn, caption }: Figure, area: Area): void {
    // Pure black prints from one ink, and so stays sharp.
    const colors = { wall: '#000', ...drawn.colors };
    const { width, height, background, layers } = layOut(maze, {
      ...drawn,
      colors,
      cellSize: CELL_UNITS,
    });
    const line = caption ? LEADING * TEXT_SIZES.caption : 0;
    const scale = Math.min(area.width / width, (area.height - line) / height);
    checkCellWidth(scale * CELL_UNITS);
    const place = shrink(area, (area.height - line - scale * height) / 2, 0);
    this.#write(caption, 'caption', place);
    const pen = this.#document
      .save()
      .translate(place.x + (place.width - scale * width) / 2, place.y + line)
      .scale(scale);
    if (background !== '#ffffff') pen.rect(0, 0, width, height).fill(background);
    for (const layer of layers) paint(pen.lineCap('round').lineJoin('round'), layer);
    pen.restore();
  }
}
