import { Module } from '@nestjs/common';
import { PackThreads } from '../packs/pack-threads';
import { ContentController } from './content.controller';
import { ContentService } from './content.service';
import { RefsController } from './refs.controller';

@Module({
  controllers: [ContentController, RefsController],
  providers: [ContentService, PackThreads],
  exports: [ContentService, PackThreads],
})
export class ContentModule {}
