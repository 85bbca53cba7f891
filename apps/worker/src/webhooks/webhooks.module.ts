import { Module } from '@nestjs/common';
import { Announcer } from './announcer';

@Module({ providers: [Announcer] })
export class WebhooksModule {}
