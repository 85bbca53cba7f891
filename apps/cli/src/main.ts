#!/usr/bin/env node
import { reportFailure, watchProcess } from './exit';
import { runProgram } from './program';

const args = process.argv.slice(2);
const json = args.includes('--json');

watchProcess(json);
await runProgram(args).catch((error: unknown) => reportFailure(error, json));
