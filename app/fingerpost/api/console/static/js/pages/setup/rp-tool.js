// Placing, moving, renaming, importing and deleting RPs.

import { Button, FileButton, reportFailure } from "../../components/buttons.js";
import { Notice, PanelHead } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Field, Form, Search } from "../../components/form.js";
import { List } from "../../components/lists.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import {
  count,
  floorName,
  matches,
  number,
  position,
  rpName,
  sentence,
  toCentimetre,
} from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { rpLayer } from "../../map/layers.js";
import { ImportOptions } from "../survey/import-options.js";

const rounded = ({ x, y }) => ({ x: toCentimetre(x), y: toCentimetre(y) });

/** If the file leaves something unsaid, asks for the option that settles it. */
async function importRps(file, floor) {
  const body = new FormData();
  body.append("file", file);
  async function attempt(options) {
    const query = { floor: floor?.name, ...options };
    toast(`Imported ${count((await send("POST", "/rps/import", { body, query })).rps, "RP")}.`);
  }
  await attempt({}).catch((error) => {
    if (!error.message.includes("--")) throw error;
    ask({
      title: "Import RPs",
      action: "Import",
      onSubmit: attempt,
      body: html`
        <${Notice} tone="warning">${sentence(error.message)}<//>
        <${ImportOptions}
          error=${error}
          names=${["metres", "degrees_from", "decimal", "encoding"]}
        />
      `,
    });
  });
}

const RpFields = ({ rp, floors }) => html`
  <${Field} label="Name" name="name" initial=${rp.name} required=${Boolean(rp.id)} />
  <div class="columns">
    <${Field} label="x (m)" name="x" key="x ${rp.x}" type="number" initial=${rp.x} />
    <${Field} label="y (m)" name="y" key="y ${rp.y}" type="number" initial=${rp.y} />
  </div>
  <${Field}
    label="On floor"
    name="floor"
    initial=${rp.floor ?? ""}
    options=${[...floors.map(({ name }) => [name, floorName(name)]), ["", "None"]]}
  />
`;

const addByTyping = ({ floor, floors }) =>
  ask({
    title: "Add an RP",
    action: "Add",
    body: html`
      <p class="muted">With no name it is numbered. With no position it is a room.</p>
      <${RpFields} rp=${{ floor: floor?.name }} floors=${floors} />
    `,
    onSubmit: (rp) => send("POST", "/rps", { json: { rps: [rp] } }),
  });

export function RpTool({ layout, onGrid, children }) {
  const { floor, here, rps, rpById } = layout;
  const [placing, setPlacing] = useState(false);
  const [selectedId, setSelectedId] = useState(null);
  const [moved, setMoved] = useState(null); // Where the selected RP was dragged to, until saved.
  const [sought, setSought] = useState("");
  const stored = rpById.get(selectedId);
  const selected = stored && { ...stored, ...moved };
  const select = (rp) => {
    setSelectedId(rp?.id ?? null);
    setMoved(null);
  };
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
  const describe = (rp) => ({
    key: rp.id,
    title: rpName(rp.name),
    aside: rp.x === null ? "Room" : position(rp),
  });
  return html`
    <${Workspace} map=${map}>
      ${children}
      <section class="stack">
        <h2>
          Reference points
          <span class="count">${number(listed.length)}</span>
        </h2>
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
        ${
          listed.length > 8 &&
          html`<${Search} label="Search RPs" value=${sought} onInput=${setSought} />`
        }
        <${List}
          label="Reference points"
          items=${listed.filter((rp) => matches(rpName(rp.name), sought))}
          describe=${describe}
          onSelect=${select}
          empty=${listed.length ? "No RP matches." : "Place one wherever you will stand to survey, 2 to 4 m apart."}
        />
      </section>
    <//>
  `;
}

function RpEditor({ rp, floors, onClose }) {
  const path = `/rps/${rp.id}`;
  async function save({ name, ...place }) {
    // Sending an unchanged name would turn a numbered point into a named one.
    await send("PATCH", path, { json: name === rp.name ? place : { name, ...place } });
    onClose();
  }
  const erase = () => send("DELETE", path).then(onClose);
  const remove = () =>
    rp.scans
      ? confirmLoss(
          `Delete ${rpName(rp.name)}?`,
          `This also deletes its ${count(rp.scans, "survey scan")}, for good.`,
          "Delete",
          erase,
        )
      : erase();
  return html`
    <section class="stack">
      <${PanelHead} title=${rpName(rp.name)} onBack=${onClose} />
      <${Form}
        key=${rp.id}
        action="Save"
        onSubmit=${save}
        extra=${html`<${Button} kind="danger" icon="trash" onClick=${remove}>Delete<//>`}
      >
        <${RpFields} rp=${rp} floors=${floors} />
        <p class="muted small">${count(rp.scans, "survey scan")}.</p>
      <//>
    </section>
  `;
}
