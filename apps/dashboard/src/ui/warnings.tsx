import type { Diagnostic } from '@quintain/model';
import type { ReactNode } from 'react';
import { Card } from './page';
import { Diagnostics } from './states';

export function Warnings({ of }: { of: readonly Diagnostic[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <Card title="Warnings">
      <Diagnostics diagnostics={of} />
    </Card>
  );
}
