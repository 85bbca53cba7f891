import { Module } from '@nestjs/common';
import { Gate } from './gate';
import { Limits } from './limits';

@Module({ providers: [Gate, Limits] })
export class AccessModule {}
