ALTER TABLE "simulation_results" ADD COLUMN "survival" DOUBLE PRECISION;
ALTER TABLE "suite_results" ADD COLUMN "survival" DOUBLE PRECISION;
ALTER TABLE "cells" ADD COLUMN "merit" DOUBLE PRECISION;

-- The survival of an earlier result is known only if it lost no fight.
UPDATE simulation_results SET survival = 1 FROM work
WHERE work.id = work_id AND (win_rate = 1 OR work.result LIKE '%"lost":0,"timedOut":%');
UPDATE suite_results SET survival = 1 WHERE win_rate = 1 OR damage_taken = 0;

-- Earlier cells keep the order of their metric.
UPDATE cells SET merit = CASE WHEN cell ~ '"metric":\{"name":"(dps|winRate)' THEN metric ELSE -metric END
WHERE metric IS NOT NULL;

CREATE INDEX "cells_merit_rising" ON "cells" ("work_id", coalesce("merit", 'Infinity'), "index");
CREATE INDEX "cells_merit_falling" ON "cells" ("work_id", coalesce(-"merit", 'Infinity'), "index");

CREATE OR REPLACE VIEW results AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter,
  labels_of(content_version, 'build', build) AS labels,
  labels_of(content_version, 'encounter', encounter) AS encounter_labels,
  kind, iterations, seed, dps, dps_ci95, dps_stdev, dps_p5, dps_p50, dps_p95,
  duration, time_to_kill, damage_taken, win_rate, survival
FROM finished_work JOIN (
  SELECT work_id, 'simulation'::text AS kind, build, encounter, iterations, seed, dps, dps_ci95, dps_stdev,
    dps_p5, dps_p50, dps_p95, duration, time_to_kill, damage_taken, win_rate, survival
  FROM simulation_results
  UNION ALL
  SELECT work_id, 'suite', build, encounter, iterations, seed, dps, ci95, stdev,
    p5, p50, p95, duration, time_to_kill, damage_taken, win_rate, survival
  FROM suite_results
) AS measured USING (work_id);
