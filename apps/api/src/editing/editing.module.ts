import { Module } from '@nestjs/common';
import { ContentModule } from '../content/content.module';
import { EditingController } from './editing.controller';
import { EditingService } from './editing.service';
import { FollowedFolder } from './followed-folder';
import { LiveFights } from './live-fights';
import { PreviewService } from './preview.service';

@Module({
  imports: [ContentModule],
  controllers: [EditingController],
  providers: [EditingService, FollowedFolder, LiveFights, PreviewService],
  exports: [EditingService, LiveFights],
})
export class EditingModule {}
