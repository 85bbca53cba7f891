-- AlterTable
ALTER TABLE "work" ADD COLUMN     "started_by" TEXT,
ADD COLUMN     "title" TEXT;
