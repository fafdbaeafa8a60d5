import { Button } from "../../components/buttons.js";
import { confirmLoss } from "../../components/dialog.js";
import { List } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { count, day } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";

export function Sessions({ chosen, onChoose, everyMs }) {
  const { data, error } = useGet("/survey/sessions", {}, everyMs);
  const sessions = data?.sessions.filter(({ name }) => name).toReversed();
  if (!sessions?.length && !error && !chosen) return null;
  const describe = ({ name, rps, scans, first }) => ({
    key: name,
    title: name,
    detail: [count(rps, "RP"), first && day(first)].filter(Boolean).join(" · "),
    aside: count(scans, "scan"),
    current: name === chosen,
  });
  const remove = () =>
    confirmLoss(
      `Delete the session ${chosen}?`,
      "All its scans leave the survey for good.",
      "Delete",
      () =>
        send("POST", "/survey/delete", { json: { session: chosen } }).then(() => onChoose(null)),
    );
  return html`
    <section class="stack tight">
      <header class="row">
        <h2 class="grow">Sessions</h2>
        ${
          chosen &&
          html`
            <button type="button" class="link small" onClick=${() => onChoose(null)}>
              Show all
            </button>
          `
        }
      </header>
      <${List}
        label="Sessions"
        items=${sessions}
        error=${error}
        describe=${describe}
        pageSize=${10}
        onSelect=${({ name }) => onChoose(name === chosen ? null : name)}
      />
      ${
        chosen &&
        may("administer") &&
        html`<${Button} kind="danger" icon="trash" onClick=${remove}>Delete this session<//>`
      }
    </section>
  `;
}
