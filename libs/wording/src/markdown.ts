/** What could move the cursor, start a new line, or reorder what is shown. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** Words and numbers with only such punctuation as no Markdown reader acts on, within a line. */
const PLAIN = /^(?:[\p{L}\p{N}\p{M} ,%'()+–→-]|(?<=\d)\.(?=\d)|(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}]))*$/u;

/** Writes unsafe characters as JSON's escapes, but for those in `spared`. */
export function visible(text: string, spared = ''): string {
  return text.replace(UNSAFE, (character) =>
    spared.includes(character) ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Only in a code span does a forge make no link, mention, emoji or markup of a pack's words. */
export function codeSpan(text: string): string {
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)));
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${visible(text)}${padding}${fence}`;
}

/** A pack's words in Markdown: as they are if that is safe, even at the start of a line. */
export function markdownText(text: string): string {
  return PLAIN.test(text) && !/^(\s|[-+]+(\s|$)|\d+\))/.test(text) ? text : codeSpan(text);
}
