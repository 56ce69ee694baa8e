// The names of the formats. They come with every reader, so the page loads this when a dialog opens.
import { inputFormats } from '@mazeworks/io';

/** The decoder of BMP needs Node. */
export const READABLE = Object.keys(inputFormats).filter((name) => name !== 'bmp');
