/** Slack refuses a section of over 3,000 characters. */
const SECTION_CHARACTERS = 3_000;
/** Discord refuses a text of over 2,000, and the code fence takes some. */
const TEXT_CHARACTERS = 1_990;

function escaped(text: string, most: number): string {
  const whole = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  // The cut must leave no half of an escape or of a character.
  return whole.length > most ? `${whole.slice(0, most - 1).replace(/&\w*$|[\ud800-\udbff]$/, '')}…` : whole;
}

/**
 * A message for Slack, which shows `blocks`, and for receivers such as Discord and Mattermost, which show `text`.
 * Neither can make a link, a mention or markup of a pack's words: blocks are plain text, and the text is code.
 */
export function slackBody(sections: readonly (readonly string[])[]): object {
  const texts = sections.map((lines) => lines.join('\n'));
  const inert = texts.join('\n\n').replaceAll('`', "'").replaceAll('@', '@\u200b');
  return {
    text: `\`\`\`\n${escaped(inert, TEXT_CHARACTERS)}\n\`\`\``,
    blocks: texts.map((text) => ({
      type: 'section',
      text: { type: 'plain_text', text: escaped(text, SECTION_CHARACTERS), emoji: false },
    })),
  };
}
