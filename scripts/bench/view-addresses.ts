import { LARGE } from './large-pack';
import { SUITE, type Stock } from './stock';

/** For each view of the dashboard: its address, and a selector of the last thing that it draws. */
export function viewsOf({ ref, done }: Stock): Record<string, readonly [address: string, drawn: string]> {
  const content = `content=${ref}`;
  const [row, chart, cost] = ['tbody tr', '.chart svg', '.submit :is([role=status], [role=alert])'];
  const forms = ['simulation', 'sweep', 'compare', 'solve', 'optimize', 'weights', 'audit', 'suite'];
  return {
    builds: [`/builds?${content}`, row],
    build: [`/builds/${LARGE.build}?${content}`, 'main:has(.slot) .stats'],
    results: ['/work', row],
    simulation: [`/simulations/${done.simulation}`, chart],
    replay: [`/simulations/${done.simulation}/replay`, '.arena'],
    pair: [`/pair?a=${done.simulation}&b=${done.simulation}`, row],
    explain: [`/explain?${content}&build=${LARGE.party}`, row],
    sweep: [`/sweeps/${done.sweep}`, `main:has(${row}) [aria-label=raster] image`],
    standings: [`/sweeps/${done.standings}`, '.matrix td a'],
    comparison: [`/comparisons/${done.compare}?show=all`, row],
    solve: [`/solves/${done.solve}`, chart],
    optimization: [`/optimizations/${done.optimize}`, '.tiles'],
    weights: [`/weights/${done.weights}`, '.tiles'],
    tuning: [`/tunings/${done.tune}`, row],
    audit: [`/audits/${done.audit}`, '.tiles'],
    suites: [`/suites?${content}&suite=${SUITE}`, row],
    run: [`/runs/${done.suite}`, row],
    history: [`/history?${content}`, chart],
    balance: [`/balance?${content}`, '.differences tr[aria-busy=false]'],
    editor: [`/edit?${content}&section=builds`, '.entry select'],
    ...Object.fromEntries(
      forms.map((kind) => [`new ${kind}`, [`/new/${kind}?${content}&before=${ref}`, cost]]),
    ),
    // Last, since opening it may start a sweep.
    overview: [`/?${content}`, '.overview:has(tbody tr):has(h3)'],
  };
}
