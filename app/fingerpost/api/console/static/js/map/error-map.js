// Held-out error at each RP. Rooms have no distances, so a report on rooms has no map.

import { count, metres, percent } from "../lib/format.js";
import { html, useMemo } from "../lib/ui.js";
import { FloorMap } from "./floor-map.js";
import { rpLayer } from "./layers.js";
import { ERROR, Legend, nearlyHighest, ramp } from "./ramp.js";

const LEAST_ALARMING_M = 4; // So that a site that is accurate everywhere shows no red.

/** One scale for all the reports, so that their maps can be compared. */
export function errorScale(reports) {
  const errors = reports.flatMap(({ by_place }) => by_place.map((each) => each.mean_m ?? 0));
  return ramp(ERROR, 0, Math.max(LEAST_ALARMING_M, Math.ceil(nearlyHighest(errors))));
}

/** The report's places as RPs, each with its figures. */
export const placesOf = ({ held_out, rp_ids }) =>
  held_out.report.by_place.map(({ place, ...figures }) => ({
    ...place,
    ...figures,
    id: Object.hasOwn(rp_ids, place.name) ? rp_ids[place.name] : place.name,
  }));

/** Where a map of the report has the most to show. */
export function mostMeasuredFloor(report) {
  const floors = Map.groupBy(report?.by_place ?? [], ({ place }) => place.floor);
  return [...floors].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export function ErrorMap({ layout, report, scale, selected, onSelect }) {
  const floor = layout.floor?.name;
  const here = useMemo(
    () =>
      placesOf(report)
        .filter((place) => place.x !== null && place.floor === floor)
        .map((place) => ({ ...place, walked: layout.rpById.get(place.id)?.walked })),
    [report, floor, layout.rpById],
  );
  const unmeasured = rpLayer(layout.here, { fill: () => null, tip: () => "No held-out scans" });
  const layer = rpLayer(here, {
    fill: (place) => scale.of(place.mean_m),
    tip: ({ mean_m, scans, right_rp }) =>
      `${metres(mean_m)} over ${count(scans, "scan")}, ${percent(right_rp)} right`,
    selectedId: selected?.id,
    select: onSelect,
  });
  const legend = html`
    <${Legend} title="Mean error" scale=${scale} format=${(m) => metres(m, 0)} />
  `;
  return html`
    <${FloorMap}
      layout=${layout}
      layers=${[unmeasured, layer]}
      focus=${selected}
      hint=${!here.length && "No held-out scan was taken on this floor."}
      legend=${legend}
    />
  `;
}
