export { explain } from './explain/explain';
export { checkCatalog, linkScenario, type LinkedScenario } from './link/link-scenario';
export { ScenarioCompiler } from './scenario-compiler';
