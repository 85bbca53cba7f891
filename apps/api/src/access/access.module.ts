import { Module } from '@nestjs/common';
import { Gate } from './gate';
import { Limits } from './limits';
import { OpenStreams } from './open-streams';

@Module({ providers: [Gate, Limits, OpenStreams] })
export class AccessModule {}
