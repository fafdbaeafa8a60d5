// The open floor's RPs: placing, selecting and dragging them.

import { Button, FileButton } from "../../components/buttons.js";
import { RpList } from "../../components/rp-list.js";
import { reportFailure } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { count, number, position } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html, useEffect, useLayoutEffect, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { rounded } from "../../map/geometry.js";
import { rpLayer } from "../../map/layers.js";
import { addByTyping, RpEditor } from "./rp-forms.js";
import { importRps } from "./rp-import.js";

export function RpTool({ layout, onGrid, children }) {
  const { floor, here, rps, rpById } = layout;
  const [placing, setPlacing] = useState(false);
  const [selectedId, setSelectedId] = useState(null);
  const [moved, setMoved] = useState(null); // Where the selected RP was dragged to, until saved.

  const stored = rpById.get(selectedId);
  const selected = stored && { ...stored, ...moved };
  const select = (rp) => {
    setSelectedId(rp?.id ?? null);
    setMoved(null);
  };
  useLayoutEffect(() => select(null), [floor?.id]);
  useEffect(() => {
    const stop = ({ key }) => key === "Escape" && setPlacing(false);
    addEventListener("keydown", stop);
    return () => removeEventListener("keydown", stop);
  }, []);

  const place = (point) =>
    send("POST", "/rps", { json: { rps: [{ ...rounded(point), floor: floor.name }] } }).catch(
      reportFailure,
    );
  const layer = rpLayer(
    here.map((rp) => (rp.id === selectedId ? selected : rp)),
    {
      fill: (rp) => colour(rp.walked ? "stale" : "accent"),
      tip: position,
      selectedId,
      select: (rp) => rp.id === selectedId || select(rp),
      movable: (rp) => rp.id === selectedId,
      move: (rp, point) => setMoved(rounded(point)),
    },
  );
  const hint = selected
    ? selected.x !== null && "Drag the point to move it, then save."
    : placing && "Click where each point should be.";
  const map = html`
    <${FloorMap}
      layout=${layout}
      layers=${[layer]}
      hint=${hint}
      focus=${stored}
      onPoint=${placing && !selected ? place : null}
    />
  `;
  if (selected) {
    return html`
      <${Workspace} map=${map}>
        <${RpEditor} rp=${selected} floors=${layout.floors} onClose=${() => select(null)} />
      <//>
    `;
  }

  const listed = rps.filter((rp) => rp.floor === null || rp.floor === floor?.name);
  const walked = listed.filter((rp) => rp.walked).length;
  const describe = (rp) => ({
    detail: rp.walked && "Walked through",
    aside: rp.x === null ? "Room" : position(rp),
  });
  return html`
    <${Workspace} map=${map}>
      ${children}
      <section class="stack">
        <h2>
          Reference points (RPs)
          <span class="count">${number(listed.length)}</span>
        </h2>
        ${
          walked > 0 &&
          html`
            <p class="muted small">
              Walks left ${count(walked, "point")} on this floor, drawn small and listed last.
            </p>
          `
        }
        <div class="columns">
          <${Button}
            icon="map-pin"
            disabled=${!floor}
            aria-pressed=${placing}
            onClick=${() => setPlacing(!placing)}
          >
            Place
          <//>
          <${Button} icon="grid-3x3" disabled=${!floor} onClick=${onGrid}>Lay a grid<//>
        </div>
        <div class="columns">
          <${Button} icon="plus" onClick=${() => addByTyping(layout)}>Type one in<//>
          <${FileButton}
            title="A table with the columns rp, x, y and perhaps floor"
            onFiles=${([file]) => importRps(file, floor)}
          >
            Import RPs
          <//>
        </div>
        <${RpList}
          rps=${listed}
          describe=${describe}
          onSelect=${select}
          empty="Place one wherever you will stand to survey, 2 to 4 m apart."
        />
      </section>
    <//>
  `;
}
