import { Controller, Get, Module, Res } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Registry } from 'prom-client';
import { ApiMetrics } from './api-metrics';

@ApiTags('health')
@Controller('metrics')
class MetricsController {
  constructor(private readonly metrics: ApiMetrics) {}

  @Get()
  @ApiProduces('text/plain')
  @ApiOperation({ summary: 'Queue depth, fights a second and latencies, for Prometheus' })
  async read(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const text = await this.metrics.text();
    reply.type(Registry.PROMETHEUS_CONTENT_TYPE);
    return text;
  }
}

@Module({ controllers: [MetricsController], providers: [ApiMetrics] })
export class MonitoringModule {}
