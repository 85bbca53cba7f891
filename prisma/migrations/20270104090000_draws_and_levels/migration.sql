ALTER TABLE "simulation_results" ADD COLUMN "loss_rate" DOUBLE PRECISION, ADD COLUMN "draw_rate" DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE "suite_results" ADD COLUMN "loss_rate" DOUBLE PRECISION, ADD COLUMN "draw_rate" DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE "check_rows" ADD COLUMN "level" INTEGER, ADD COLUMN "rival" TEXT, ADD COLUMN "skill" TEXT, ADD COLUMN "status" TEXT;

-- No earlier fight could be drawn. An earlier suite's losses are known only if it had none.
UPDATE simulation_results
SET loss_rate = substring(work.result FROM '"outcomes":\{"won":[^,]+,"lost":([-+.e0-9]+)')::double precision
FROM work WHERE work.id = work_id;
UPDATE suite_results SET loss_rate = 0 WHERE survival = 1;

CREATE OR REPLACE VIEW results AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter,
  labels_of(content_version, 'build', build) AS labels,
  labels_of(content_version, 'encounter', encounter) AS encounter_labels,
  kind, iterations, seed, dps, dps_ci95, dps_stdev, dps_p5, dps_p50, dps_p95,
  duration, time_to_kill, damage_taken, win_rate, survival, loss_rate, draw_rate
FROM finished_work JOIN (
  SELECT work_id, 'simulation'::text AS kind, build, encounter, iterations, seed, dps, dps_ci95, dps_stdev,
    dps_p5, dps_p50, dps_p95, duration, time_to_kill, damage_taken, win_rate, survival, loss_rate, draw_rate
  FROM simulation_results
  UNION ALL
  SELECT work_id, 'suite', build, encounter, iterations, seed, dps, ci95, stdev,
    p5, p50, p95, duration, time_to_kill, damage_taken, win_rate, survival, loss_rate, draw_rate
  FROM suite_results
) AS measured USING (work_id);

CREATE OR REPLACE VIEW checks AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter,
  labels_of(content_version, 'build', build) AS labels,
  labels_of(content_version, 'encounter', encounter) AS encounter_labels,
  suite, scheduled, baseline AS baseline_version, suite_runs.verdict AS run_verdict,
  name, kind, metric, check_rows.verdict, message, value, low, high, at_least, at_most, before, after,
  iterations, caused_by, causes, level, rival, skill, status
FROM finished_work JOIN suite_runs USING (work_id) JOIN check_rows USING (work_id);
