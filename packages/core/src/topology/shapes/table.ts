import { circle, circleGeometry } from './circle.js';
import { hex, hexGeometry } from './hex.js';
import type { Geometry, Shape, ShapeName } from './shape.js';
import { square, squareGeometry } from './square.js';
import { triangle, triangleGeometry } from './triangle.js';
import { weave, weaveGeometry } from './weave.js';

export const SHAPES: Readonly<Record<ShapeName, Shape>> = { square, hex, triangle, circle, weave };

export const GEOMETRIES: Readonly<Record<ShapeName, Geometry>> = {
  square: squareGeometry,
  hex: hexGeometry,
  triangle: triangleGeometry,
  circle: circleGeometry,
  weave: weaveGeometry,
};

export const shapes = /* @__PURE__ */ Object.keys(SHAPES) as readonly ShapeName[];
