-- AlterTable
ALTER TABLE "work" ADD COLUMN     "overridden" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "content_labels" (
    "version" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "id_hash" TEXT NOT NULL,
    "labels" TEXT[],

    CONSTRAINT "content_labels_pkey" PRIMARY KEY ("version","role","id_hash")
);

-- CreateTable
CREATE TABLE "suite_runs" (
    "work_id" UUID NOT NULL,
    "suite" TEXT NOT NULL,
    "scheduled" BOOLEAN NOT NULL,
    "verdict" TEXT,
    "baseline" TEXT,
    "announce_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "attempts" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "suite_runs_pkey" PRIMARY KEY ("work_id")
);

-- CreateTable
CREATE TABLE "check_rows" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "build" TEXT,
    "encounter" TEXT NOT NULL,
    "metric" TEXT NOT NULL,
    "verdict" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "value" DOUBLE PRECISION,
    "low" DOUBLE PRECISION,
    "high" DOUBLE PRECISION,
    "at_least" DOUBLE PRECISION,
    "at_most" DOUBLE PRECISION,
    "before" DOUBLE PRECISION,
    "after" DOUBLE PRECISION,
    "iterations" INTEGER NOT NULL,
    "caused_by" TEXT,
    "causes" TEXT[],

    CONSTRAINT "check_rows_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "suite_results" (
    "work_id" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "build" TEXT NOT NULL,
    "encounter" TEXT NOT NULL,
    "iterations" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,
    "dps" DOUBLE PRECISION NOT NULL,
    "ci95" DOUBLE PRECISION NOT NULL,
    "stdev" DOUBLE PRECISION NOT NULL,
    "p5" DOUBLE PRECISION NOT NULL,
    "p50" DOUBLE PRECISION NOT NULL,
    "p95" DOUBLE PRECISION NOT NULL,
    "duration" DOUBLE PRECISION NOT NULL,
    "time_to_kill" DOUBLE PRECISION,
    "damage_taken" DOUBLE PRECISION NOT NULL,
    "win_rate" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "suite_results_pkey" PRIMARY KEY ("work_id","index")
);

-- CreateTable
CREATE TABLE "acceptances" (
    "sequence" BIGSERIAL NOT NULL,
    "work_id" UUID NOT NULL,
    "ref" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "by" TEXT,
    "message" TEXT,
    "accepted_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "acceptances_pkey" PRIMARY KEY ("sequence")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "work_id" UUID NOT NULL,
    "attempt" INTEGER NOT NULL,
    "delivered" BOOLEAN NOT NULL,
    "status" INTEGER,
    "error" TEXT,
    "attempted_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("work_id","attempt")
);

-- CreateTable
CREATE TABLE "schedules" (
    "id" TEXT NOT NULL,
    "suite" TEXT NOT NULL,
    "ref" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "cron" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "last_work_id" UUID,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "suite_runs_suite_idx" ON "suite_runs" USING HASH ("suite");

-- CreateIndex
CREATE INDEX "suite_runs_announce_at_idx" ON "suite_runs"("announce_at");

-- CreateIndex
CREATE INDEX "acceptances_work_id_idx" ON "acceptances"("work_id");

-- CreateIndex
CREATE INDEX "ref_moves_version_sequence_idx" ON "ref_moves"("version", "sequence");

-- AddForeignKey
ALTER TABLE "content_labels" ADD CONSTRAINT "content_labels_version_fkey" FOREIGN KEY ("version") REFERENCES "content_versions"("version") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suite_runs" ADD CONSTRAINT "suite_runs_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "work"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "check_rows" ADD CONSTRAINT "check_rows_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "suite_runs"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suite_results" ADD CONSTRAINT "suite_results_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "suite_runs"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "acceptances" ADD CONSTRAINT "acceptances_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "suite_runs"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_work_id_fkey" FOREIGN KEY ("work_id") REFERENCES "suite_runs"("work_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The views results, breakdowns, provenance and checks are a public interface: add columns, and change none.

CREATE FUNCTION labels_of(of_version text, of_role text, of_id text) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE SECURITY DEFINER
RETURN coalesce(
  (SELECT labels FROM content_labels WHERE version = of_version AND role = of_role AND id_hash = md5(of_id)),
  '{}');

-- Work that named a version is filed under the first ref that pointed at it.
CREATE VIEW finished_work AS
SELECT
  id AS work_id,
  finished_at AS time,
  coalesce(ref, (SELECT ref FROM ref_moves WHERE version = content_version ORDER BY sequence LIMIT 1)) AS ref,
  content_version,
  engine,
  overridden
FROM work
WHERE status = 'done';

CREATE VIEW results AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter,
  labels_of(content_version, 'build', build) AS labels,
  labels_of(content_version, 'encounter', encounter) AS encounter_labels,
  kind, iterations, seed, dps, dps_ci95, dps_stdev, dps_p5, dps_p50, dps_p95,
  duration, time_to_kill, damage_taken, win_rate
FROM finished_work JOIN (
  SELECT work_id, 'simulation'::text AS kind, build, encounter, iterations, seed, dps, dps_ci95, dps_stdev,
    dps_p5, dps_p50, dps_p95, duration, time_to_kill, damage_taken, win_rate
  FROM simulation_results
  UNION ALL
  SELECT work_id, 'suite', build, encounter, iterations, seed, dps, ci95, stdev,
    p5, p50, p95, duration, time_to_kill, damage_taken, win_rate
  FROM suite_results
) AS measured USING (work_id);

CREATE VIEW breakdowns AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter, labels, encounter_labels,
  member, skill, part, breakdown_rows.dps, by_type
FROM results JOIN breakdown_rows USING (work_id);

CREATE VIEW provenance AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter, labels, encounter_labels,
  source, provenance_rows.dps, ci95, loss_on_removal
FROM results JOIN provenance_rows USING (work_id);

CREATE VIEW checks AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter,
  labels_of(content_version, 'build', build) AS labels,
  labels_of(content_version, 'encounter', encounter) AS encounter_labels,
  suite, scheduled, baseline AS baseline_version, suite_runs.verdict AS run_verdict,
  name, kind, metric, check_rows.verdict, message, value, low, high, at_least, at_most, before, after,
  iterations, caused_by, causes
FROM finished_work JOIN suite_runs USING (work_id) JOIN check_rows USING (work_id);
