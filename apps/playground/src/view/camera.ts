import type { Point } from '../model/edits.js';

const MARGIN_PIXELS = 9;
const LARGEST_CELL_PIXELS = 160;

/** Where a maze lies on a canvas, in CSS pixels. */
export interface Frame {
  readonly cellSize: number;
  readonly left: number;
  readonly top: number;
}

/** The zoom and pan that all lanes share, since their canvases are the same size. */
export class Camera {
  #rows = 1;
  #cols = 1;
  #zoom = 1;
  #centre: Point = { x: 0.5, y: 0.5 };

  /** Fits a maze of another size, and leaves the view of one of the same. */
  follow({ rows, cols }: { rows: number; cols: number }): void {
    if (rows === this.#rows && cols === this.#cols) return;
    [this.#rows, this.#cols] = [rows, cols];
    this.fit();
  }

  fit(): void {
    this.#zoom = 1;
    this.centreOn({ x: this.#cols / 2, y: this.#rows / 2 });
  }

  centreOn({ x, y }: Point): void {
    this.#centre = { x: clamp(x, 0, this.#cols), y: clamp(y, 0, this.#rows) };
  }

  frameOn({ clientWidth, clientHeight }: Element): Frame {
    const fitting = Math.min(
      (clientWidth - 2 * MARGIN_PIXELS) / this.#cols,
      (clientHeight - 2 * MARGIN_PIXELS) / this.#rows,
    );
    const cellSize = clamp(fitting, 0.01, LARGEST_CELL_PIXELS) * this.#zoom;
    return {
      cellSize,
      left: clientWidth / 2 - this.#centre.x * cellSize,
      top: clientHeight / 2 - this.#centre.y * cellSize,
    };
  }

  pointAt(canvas: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { cellSize, left, top } = this.frameOn(canvas);
    const box = canvas.getBoundingClientRect();
    return { x: (clientX - box.left - left) / cellSize, y: (clientY - box.top - top) / cellSize };
  }

  /** Slides the maze so that what was at `from` is at `to`. */
  drag(from: Point, to: Point): void {
    this.centreOn({ x: this.#centre.x + from.x - to.x, y: this.#centre.y + from.y - to.y });
  }

  /** `anchor` stays where it is on the screen. */
  zoomBy(canvas: Element, factor: number, anchor = this.#centre): void {
    const { cellSize } = this.frameOn(canvas);
    const allowed = clamp(factor, 1 / this.#zoom, Math.max(1, LARGEST_CELL_PIXELS / cellSize));
    this.#zoom *= allowed;
    const { x, y } = this.#centre;
    this.centreOn({
      x: anchor.x + (x - anchor.x) / allowed,
      y: anchor.y + (y - anchor.y) / allowed,
    });
    if (factor < 1 && this.#zoom < 1.001) this.fit();
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
