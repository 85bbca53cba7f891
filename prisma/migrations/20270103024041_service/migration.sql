-- CreateEnum
CREATE TYPE "work_status" AS ENUM ('queued', 'running', 'done', 'failed', 'canceled');

-- CreateTable
CREATE TABLE "content_versions" (
    "version" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "files" TEXT NOT NULL,
    "diagnostics" TEXT NOT NULL,
    "message" TEXT,
    "commit" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "content_versions_pkey" PRIMARY KEY ("version")
);

-- CreateTable
CREATE TABLE "refs" (
    "name" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "moved_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "refs_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "ref_moves" (
    "sequence" BIGSERIAL NOT NULL,
    "ref" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "previous" TEXT,
    "origin" TEXT NOT NULL,
    "message" TEXT,
    "commit" TEXT,
    "moved_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ref_moves_pkey" PRIMARY KEY ("sequence")
);

-- CreateTable
CREATE TABLE "work" (
    "id" UUID NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "status" "work_status" NOT NULL DEFAULT 'queued',
    "engine" TEXT NOT NULL,
    "content_version" TEXT NOT NULL,
    "ref" TEXT,
    "packs" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "build" TEXT,
    "encounter" TEXT,
    "idempotency_key" TEXT,
    "fingerprint" TEXT,
    "wave" INTEGER NOT NULL DEFAULT 0,
    "earlier_batches" INTEGER NOT NULL DEFAULT 0,
    "pending_batches" INTEGER NOT NULL DEFAULT 0,
    "wave_batches" INTEGER NOT NULL DEFAULT 0,
    "progress_before" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "progress_after" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "cpu_seconds" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "result" TEXT,
    "error" TEXT,
    "dps" DOUBLE PRECISION,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "started_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),
    "touched_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "work_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "checkpoints" (
    "work_id" UUID NOT NULL,
    "state" TEXT NOT NULL,
    "pieces" TEXT NOT NULL,

    CONSTRAINT "checkpoints_pkey" PRIMARY KEY ("work_id")
);

-- CreateTable
CREATE TABLE "batches" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "job" TEXT NOT NULL,
    "pieces" TEXT,

    CONSTRAINT "batches_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "tallies" (
    "key" TEXT NOT NULL,
    "tally" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "cells" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "build" TEXT NOT NULL,
    "encounter" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "metric" DOUBLE PRECISION,
    "dps" DOUBLE PRECISION,
    "win_rate" DOUBLE PRECISION,
    "difference" DOUBLE PRECISION,
    "cell" TEXT NOT NULL,

    CONSTRAINT "cells_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "simulation_results" (
    "work_id" UUID NOT NULL,
    "build" TEXT NOT NULL,
    "encounter" TEXT NOT NULL,
    "iterations" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,
    "dps" DOUBLE PRECISION NOT NULL,
    "dps_ci95" DOUBLE PRECISION NOT NULL,
    "dps_stdev" DOUBLE PRECISION NOT NULL,
    "dps_p5" DOUBLE PRECISION NOT NULL,
    "dps_p50" DOUBLE PRECISION NOT NULL,
    "dps_p95" DOUBLE PRECISION NOT NULL,
    "duration" DOUBLE PRECISION NOT NULL,
    "time_to_kill" DOUBLE PRECISION,
    "damage_taken" DOUBLE PRECISION NOT NULL,
    "win_rate" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "simulation_results_pkey" PRIMARY KEY ("work_id")
);

-- CreateTable
CREATE TABLE "breakdown_rows" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "member" TEXT NOT NULL,
    "skill" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "dps" DOUBLE PRECISION NOT NULL,
    "by_type" JSONB NOT NULL,

    CONSTRAINT "breakdown_rows_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "provenance_rows" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "dps" DOUBLE PRECISION NOT NULL,
    "ci95" DOUBLE PRECISION NOT NULL,
    "loss_on_removal" DOUBLE PRECISION,

    CONSTRAINT "provenance_rows_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "workers" (
    "id" UUID NOT NULL,
    "engine" TEXT NOT NULL,
    "threads" INTEGER NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "workers_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "content_versions_sequence_key" ON "content_versions"("sequence");

-- CreateIndex
CREATE INDEX "ref_moves_ref_sequence_idx" ON "ref_moves"("ref", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "work_sequence_key" ON "work"("sequence");

-- CreateIndex
CREATE UNIQUE INDEX "work_idempotency_key_key" ON "work"("idempotency_key");

-- CreateIndex
CREATE INDEX "work_kind_sequence_idx" ON "work"("kind", "sequence");

-- CreateIndex
CREATE INDEX "work_kind_dps_sequence_idx" ON "work"("kind", "dps", "sequence");

-- CreateIndex
CREATE INDEX "work_status_sequence_idx" ON "work"("status", "sequence");

-- CreateIndex
CREATE INDEX "work_content_version_sequence_idx" ON "work"("content_version", "sequence");

-- CreateIndex
CREATE INDEX "work_ref_sequence_idx" ON "work"("ref", "sequence");

-- AddForeignKey
ALTER TABLE "refs" ADD CONSTRAINT "refs_version_fkey" FOREIGN KEY ("version") REFERENCES "content_versions"("version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ref_moves" ADD CONSTRAINT "ref_moves_version_fkey" FOREIGN KEY ("version") REFERENCES "content_versions"("version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "work" ADD CONSTRAINT "work_content_version_fkey" FOREIGN KEY ("content_version") REFERENCES "content_versions"("version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "checkpoints" ADD CONSTRAINT "checkpoints_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "work"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "batches" ADD CONSTRAINT "batches_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "work"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cells" ADD CONSTRAINT "cells_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "work"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "simulation_results" ADD CONSTRAINT "simulation_results_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "work"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "breakdown_rows" ADD CONSTRAINT "breakdown_rows_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "simulation_results"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "provenance_rows" ADD CONSTRAINT "provenance_rows_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "simulation_results"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Prisma's schema cannot describe the rest of this file.

-- Cells are listed in these orders, with ties by index and cells without a figure last.
CREATE INDEX "cells_metric_rising" ON "cells" ("work_id", coalesce("metric", 'Infinity'), "index");
CREATE INDEX "cells_metric_falling" ON "cells" ("work_id", coalesce(-"metric", 'Infinity'), "index");
CREATE INDEX "cells_dps_rising" ON "cells" ("work_id", coalesce("dps", 'Infinity'), "index");
CREATE INDEX "cells_dps_falling" ON "cells" ("work_id", coalesce(-"dps", 'Infinity'), "index");
CREATE INDEX "cells_win_rate_rising" ON "cells" ("work_id", coalesce("win_rate", 'Infinity'), "index");
CREATE INDEX "cells_win_rate_falling" ON "cells" ("work_id", coalesce(-"win_rate", 'Infinity'), "index");
CREATE INDEX "cells_difference_rising" ON "cells" ("work_id", coalesce("difference", 'Infinity'), "index");
CREATE INDEX "cells_difference_falling" ON "cells" ("work_id", coalesce(-"difference", 'Infinity'), "index");

-- These live for seconds, so compressing them would cost more than it saves.
ALTER TABLE "batches" ALTER "job" SET STORAGE EXTERNAL, ALTER "pieces" SET STORAGE EXTERNAL;
ALTER TABLE "checkpoints" ALTER "state" SET STORAGE EXTERNAL, ALTER "pieces" SET STORAGE EXTERNAL;
