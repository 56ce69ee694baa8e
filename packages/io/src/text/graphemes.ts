/**
 * One grapheme: a flag, or a character with the accents, skin tones and joined emoji that follow.
 * `Intl.Segmenter` finds the same in mazes, but is a hundred times slower.
 */
export const GRAPHEME =
  /\p{RI}\p{RI}|.(?:[\p{M}\u{e0020}-\u{e007f}]|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}?){0,30}/suy;

const INVISIBLE = /\u200b|\ufe0e|\ufe0f|\ufeff/g;

/** One spelling for graphemes that look alike. Empty for those that show nothing. */
export function normalize(grapheme: string): string {
  const visible = grapheme.replace(INVISIBLE, '');
  // No-break spaces and full-width characters have a plain twin.
  const plain = visible.normalize('NFKC');
  return /^[ -~]$/.test(plain) ? plain : visible.normalize('NFC');
}

export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  return (text.match(new RegExp(GRAPHEME, 'gsu')) ?? []).map(normalize).filter(Boolean);
}
