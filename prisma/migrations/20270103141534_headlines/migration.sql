-- AlterTable
ALTER TABLE "work" ADD COLUMN     "headline" TEXT;
