#!/usr/bin/env node
import { reportFailure, watchProcess } from './exit';
import { runProgram } from './program';

const args = process.argv.slice(2);
const json = args.includes('--json');
// It belongs to the command, but is as natural before the command's name.
if (args[0] === '--json') args.push(...args.splice(0, 1));

watchProcess(json);
await runProgram(args).catch((error: unknown) => reportFailure(error, json));
