import { Global, Module } from '@nestjs/common';
import { Heartbeat } from './heartbeat';
import { WorkerMetrics } from './worker-metrics';

@Global()
@Module({ providers: [Heartbeat, WorkerMetrics], exports: [WorkerMetrics] })
export class MonitoringModule {}
