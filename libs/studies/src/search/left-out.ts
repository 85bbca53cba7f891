import type { PackCatalog } from '@quintain/catalog';
import { withoutRepeats, type Diagnostic, type Section } from '@quintain/model';

/** A warning for each faulty entry of these sections, and each of `faults`. The best build may have needed it. */
export function leftOut(
  study: string,
  catalog: PackCatalog,
  sections: readonly Section[],
  faults: readonly Diagnostic[] = [],
): Diagnostic[] {
  const dropped = sections.flatMap((section) =>
    catalog.definedIds(section).flatMap((id) => catalog.diagnosticsOf(section, id)),
  );
  return withoutRepeats([...faults, ...dropped])
    .filter(({ severity }) => severity === 'error')
    .map((fault) => ({
      ...fault,
      severity: 'warning',
      message: `Left out of the ${study}: ${fault.message}`,
    }));
}
