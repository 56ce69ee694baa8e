import { UsageError } from '../failure.js';
import { csv } from './csv.js';
import { markdown } from './markdown.js';
import type { Report } from './merge.js';

/** The kind of report that a file's extension stands for. */
export async function writerFor(file: string): Promise<(report: Report) => string> {
  if (/\.md$/i.test(file)) return markdown;
  if (/\.csv$/i.test(file)) return csv;
  // Loaded only here, since the charting library is slow to start.
  if (/\.html?$/i.test(file)) return (await import('./html.js')).html;
  if (/\.svg$/i.test(file)) {
    const { Charts } = await import('./charts.js');
    return (report) => new Charts(report).overview();
  }
  throw new UsageError(`${file}: a report is .html, .md, .csv or .svg (only run writes .json)`);
}
