import { launch } from './launch.js';

// No other process can work on the embedded database, so there the API brings its own worker.
await launch(process.env.DATABASE_URL ? 'api' : 'serve');
