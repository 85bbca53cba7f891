// Installs and builds whatever is missing or stale. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_FOLDERS = ['apps', 'libs', 'prisma', 'scripts'];
const BUILD_SETTINGS = /^(package.*\.json|tsconfig\.json|.*\.config\.ts)$/;
/** Written only after a whole build, so that one that failed halfway is done again. */
const BUILT = join('dist', '.built');

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const modified = (path) => lstatSync(path).mtimeMs;

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(4);
}

/** Quiet unless it fails. */
function npm(command) {
  const options = { shell: true, stdio: ['ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(`npm ${command}`, options);
  if (status !== 0) fail(`\`npm ${command}\` failed:\n${stdout}${stderr}`);
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Quintain needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }
}

function isInstalled() {
  // `npm ci` would empty the folder that a link points at, and that folder is someone else's.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const record = join('node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson('package-lock.json').packages).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

function isBuilt() {
  if (!existsSync(BUILT)) return false;
  // Folders are listed too: removing a file changes only its folder's time.
  const sources = BUILD_FOLDERS.filter((folder) => existsSync(folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const settings = readdirSync('.').filter((name) => BUILD_SETTINGS.test(name));
  const builtAt = modified(BUILT);
  return [...sources, ...settings].every((path) => modified(path) <= builtAt);
}

checkNode();
if (!isInstalled()) {
  console.error('Installing dependencies, which can take a minute...');
  npm('ci --include=dev --no-audit --no-fund');
}
if (!isBuilt()) {
  console.error('Building...');
  const startedAt = new Date();
  npm('run build');
  writeFileSync(BUILT, '');
  // A file that was saved meanwhile may have been missed.
  utimesSync(BUILT, startedAt, startedAt);
}
