// Importing files. Every choice is first tried as a dry run, which stores nothing.

import { Button, FileButton } from "../../components/buttons.js";
import { Card, Empty, Figures, Notice, Sheet } from "../../components/content.js";
import { valuesOf } from "../../components/form.js";
import { Icon } from "../../components/icon.js";
import { request, send } from "../../lib/api.js";
import { count, number } from "../../lib/format.js";
import { useLoaded } from "../../lib/hooks.js";
import { link } from "../../lib/route.js";
import { html, useState } from "../../lib/ui.js";
import { ImportOptions } from "./import-options.js";

const MAX_UPLOAD_BYTES = 128 * 2 ** 20;

function upload({ files, options: { rps, macs, column, ...query } }, dry_run) {
  // The server would hang up on a larger body, and a browser reports that only as a lost connection.
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MAX_UPLOAD_BYTES) {
    throw new Error("These files are over 128 MB. Gzip them, or use `fingerpost import`.");
  }
  const body = new FormData();
  for (const file of files) body.append("file", file, file.webkitRelativePath || file.name);
  if (rps) body.append("rps", rps);
  if (macs) body.append("macs", macs);
  return {
    body,
    query: { ...query, dry_run, column: column?.split(";").map((each) => each.trim()) },
  };
}

export default function Import() {
  const [job, setJob] = useState({ files: [], options: {} });
  const [imported, setImported] = useState(null);
  const tryOut = async (signal) =>
    (await request("POST", "/survey/import", { ...upload(job, true), signal })).json();
  const { data: trial, error } = useLoaded(tryOut, job.files.length ? job : null);

  function choose(files) {
    setImported(null);
    setJob({ ...job, files });
  }
  function drop(event) {
    event.preventDefault();
    choose([...event.dataTransfer.files]);
  }
  async function store() {
    setImported(await send("POST", "/survey/import", upload(job, false)));
    setJob((latest) => (latest.files === job.files ? { ...latest, files: [] } : latest));
  }

  const [first] = job.files;
  const chosen = job.files.length > 1 ? count(job.files.length, "file") : first?.name;
  return html`
    <${Sheet} narrow>
      <${Card}
        title="Import survey scans"
        text="All or nothing, and importing a file again adds nothing."
      >
        <div class="drop" onDragOver=${(event) => event.preventDefault()} onDrop=${drop}>
          <${Icon} name="file-up" />
          <strong>${chosen ?? "Drop files here"}</strong>
          <p class="muted small">
            CSV, TSV, xlsx or JSON Lines, gzipped or not, or folders of text files
          </p>
          <div class="row">
            <${FileButton} icon="file" multiple onFiles=${choose}>Choose files<//>
            <${FileButton} icon="folder" webkitdirectory onFiles=${choose}>Choose a folder<//>
          </div>
        </div>
        ${first && !trial && !error && html`<p class="muted" role="status">Reading…</p>`}
        ${error && html`<${Refusal} error=${error} />`}
        <form
          onSubmit=${(event) => event.preventDefault()}
          onChange=${(event) => setJob({ ...job, options: valuesOf(event.currentTarget) })}
        >
          <${ImportOptions} error=${error} />
        </form>
      <//>
      ${trial && html`<${Trial} trial=${trial} onImport=${store} />`}
      ${
        imported &&
        html`
          <${Card}>
            <${Empty}
              icon="circle-check"
              title="Imported"
              text="Added ${count(imported.added, "scan")} and ${count(imported.new_rps, "RP")}."
            >
              <div class="row">
                <a class="button primary" href=${link("models")}>Go to models</a>
                <a class="button" href=${link("survey/coverage")}>See the coverage</a>
              </div>
            <//>
          <//>
        `
      }
    <//>
  `;
}

function Refusal({ error }) {
  const [, where, cause] = error.message.match(/^(.*?, row \d+(?:, column .*?)?): (.*)$/s) ?? [];
  return html`
    <${Notice} tone="danger" text=${cause ?? error.message}>
      ${where && html`<p><strong>${where}</strong></p>`}
    <//>
  `;
}

function Trial({ trial, onImport }) {
  const { added, new_rps, already_stored, stored_elsewhere, at_other_times, files } = trial;
  const action = html`
    <${Button} kind="primary" onClick=${onImport}> Import ${count(added, "scan")} <//>
  `;
  return html`
    <${Card}
      title=${added ? "Ready to import" : "Nothing new"}
      text=${added > 0 && "Nothing has been stored yet."}
      actions=${added > 0 && action}
    >
      <${Figures}
        of=${{ "New scans": number(added), "New RPs": number(new_rps), "Already here": number(already_stored) }}
      />
      ${
        stored_elsewhere > 0 &&
        html`
          <${Notice} tone="warning">
            ${number(stored_elsewhere)} of those already here are at another RP than the file gives,
            and will stay there.
          <//>
        `
      }
      ${
        at_other_times > 0 &&
        html`
          <${Notice} tone="warning">
            ${number(at_other_times)} of the new scans equal stored ones in all but the time. Check
            the time zone.
          <//>
        `
      }
      ${files.map(
        ({ name, notes, warnings }) => html`
          <div class="stack tight">
            <h3>How ${name} was understood</h3>
            <ul class="small">
              ${notes.map((note) => html`<li>${note}</li>`)}
            </ul>
            ${warnings.map((warning) => html`<${Notice} tone="warning" text=${warning} />`)}
          </div>
        `,
      )}
    <//>
  `;
}
