-- AlterTable
ALTER TABLE "refs" ADD COLUMN     "folder_path" TEXT,
ADD COLUMN     "folder_version" TEXT;
