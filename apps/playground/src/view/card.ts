import { solvers } from '@mazeworks/core';
import { addOptions, find, setText } from '../dom.js';
import { geometryOf } from '../model/geometry.js';
import type { Camera } from './camera.js';
import { paintCells } from './paint-cells.js';
import { paintMarks, plotPath, SMALLEST_STROKED_CELL } from './paint-marks.js';
import { paintShapes } from './paint-shapes.js';
import type { Palette } from './palette.js';
import { Pen } from './pen.js';
import type { Scene } from './scene.js';

/** One canvas, with its solver's name above it and its story below. */
export class Card {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly select: HTMLSelectElement;
  readonly removeButton: HTMLButtonElement;
  #image: ImageData | undefined;

  constructor() {
    const template = document.importNode(find('#lane', HTMLTemplateElement).content, true);
    this.root = find('.lane', HTMLElement, template);
    this.canvas = find('canvas', HTMLCanvasElement, this.root);
    this.select = find('select', HTMLSelectElement, this.root);
    this.removeButton = find('.remove', HTMLButtonElement, this.root);
    addOptions(this.select, Object.keys(solvers));
  }

  /** Without a solver it shows a generator or a demo. `removal` is the label of its button, if it has one. */
  label(
    texts: Record<'counts' | 'step' | 'promise', string>,
    solver?: string,
    removal?: string,
  ): void {
    for (const [part, text] of Object.entries(texts))
      setText(find(`.${part}`, HTMLElement, this.root), text);
    this.select.hidden = solver === undefined;
    if (solver && this.select.value !== solver) this.select.value = solver;
    this.removeButton.hidden = removal === undefined;
    this.removeButton.ariaLabel = this.removeButton.title = removal ?? '';
  }

  paint(scene: Scene, camera: Camera, palette: Palette): void {
    const { canvas } = this;
    const { layout } = geometryOf(scene.maze);
    const context = canvas.getContext('2d');
    const frame = camera.frameOn(canvas);
    // Cells under a pixel or two gain nothing from a dense screen, and would take four times as long.
    const density = frame.cellSize < 2 && !layout ? 1 : Math.min(2, devicePixelRatio);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * density),
    );
    if (!context || width === 0 || height === 0) return;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(canvas, { width, height });
    }
    const pen = new Pen(context, frame, palette, scene.maze);
    context.setTransform(density, 0, 0, density, 0, 0);
    if (layout) {
      context.clearRect(0, 0, width / density, height / density);
      paintShapes(pen, scene, layout);
    } else {
      const inPixels = {
        cellSize: frame.cellSize * density,
        left: frame.left * density,
        top: frame.top * density,
      };
      paintCells(this.#image, scene, inPixels, palette);
      if (frame.cellSize < SMALLEST_STROKED_CELL) plotPath(this.#image, scene, inPixels, palette);
      context.putImageData(this.#image, 0, 0);
    }
    paintMarks(pen, scene);
  }
}
