-- AlterTable
ALTER TABLE "workers" ADD COLUMN     "metrics" TEXT NOT NULL DEFAULT '[]';

-- DropTable
DROP TABLE "worker_reports";

-- CreateIndex
CREATE INDEX "tallies_created_at_idx" ON "tallies"("created_at");
