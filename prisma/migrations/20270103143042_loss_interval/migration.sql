-- AlterTable
ALTER TABLE "provenance_rows" ADD COLUMN     "loss_ci95" DOUBLE PRECISION;


CREATE OR REPLACE VIEW provenance AS
SELECT
  work_id, time, ref, content_version, engine, overridden, build, encounter, labels, encounter_labels,
  source, provenance_rows.dps, ci95, loss_on_removal, loss_ci95
FROM results JOIN provenance_rows USING (work_id);
