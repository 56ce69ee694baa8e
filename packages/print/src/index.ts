export { checkFit } from './fit.js';
export type { PageOptions } from './page.js';
export { type BookOptions, pdf, pdfBook, type PdfOptions } from './pdf.js';
