import type { ReactNode } from 'react';

/** The service's text, in which backticks stand around what a pack writes. */
export function Prose({ children }: { children: string }): ReactNode {
  return children
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>));
}

/** The same for a tooltip, which can only hold text. */
export function plainProse(text: string): string {
  return text.replaceAll('`', '');
}
