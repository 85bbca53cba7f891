import type { Written } from '@quintain/model';
import { buildLines } from '@quintain/wording';
import type { ReactNode } from 'react';

/** A build that a search found, as YAML. One click selects all of it. */
export function BuildText({
  id,
  build,
}: {
  id: string;
  build: Readonly<Record<string, Written>>;
}): ReactNode {
  return (
    <pre className="build-text" tabIndex={0} aria-label={`${id}, to paste under builds`}>
      <code>{buildLines(id, build).join('\n')}</code>
    </pre>
  );
}
