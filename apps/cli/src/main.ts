#!/usr/bin/env node
import { ENGINE_VERSION } from '@quintain/model';
import { Command } from 'commander';

await new Command('quintain').description('Combat balance simulation').version(ENGINE_VERSION).parseAsync();
