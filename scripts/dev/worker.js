import { launch } from './launch.js';

await launch('worker');
