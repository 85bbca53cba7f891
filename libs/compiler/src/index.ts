export { explain } from './explain/explain';
export { checkCatalog } from './link/check-catalog';
export { linkScenario } from './link/link-scenario';
export { mightReach } from './link/no-effect';
export { ScenarioCompiler } from './scenario-compiler';
export { linkParty } from './link/sides';
export { presentValues, type FormulaReader, type PlacedFormula } from './explain/present-values';
export { valueAtLevel } from './link/value-at-level';
