// The way from an empty site to a moving dot.

import { Icon } from "../components/icon.js";
import { link } from "../lib/route.js";
import { may } from "../lib/session.js";
import { html } from "../lib/ui.js";

// A later step that is done excuses the earlier ones: an imported survey brings its own RPs.
const STEPS = [
  {
    title: "Add a floor and its plan",
    text: "Upload an image of the floor, and give it a scale.",
    ways: [
      ["setup/floors", "Add a floor"],
      ["survey/import", "Import a survey"],
    ],
    done: (site) => site.floors > 0,
  },
  {
    title: "Place reference points",
    text: "These RPs are the spots where you will stand to survey, 2 to 4 m apart.",
    ways: [
      ["setup/floors", "Place RPs"],
      ["survey/import", "Import a survey"],
    ],
    done: (site) => site.rps > 0,
  },
  {
    title: "Survey",
    text: "Scan at each point with a surveyor's phone, or import scans that you have.",
    ways: [
      ["setup/phones", "Pair a phone"],
      ["survey/import", "Import a survey"],
    ],
    done: (site) => site.survey_scans > 0,
  },
  {
    title: "Train a model",
    text: "It learns from the survey how each place sounds.",
    ways: [["models", "Go to models"]],
    done: (site) => site.active_model !== null,
  },
  {
    title: "Track a phone",
    text: "It appears here with its first scan.",
    ways: [["setup/phones", "Pair a phone"]],
    done: () => false,
  },
];

const stepReached = (site) => STEPS.findLastIndex((step) => step.done(site)) + 1;

export function Checklist({ site }) {
  const reached = stepReached(site);
  const step = ({ title, text, ways }, index) => html`
    <li
      class=${index < reached ? "done" : ""}
      aria-current=${index === reached ? "step" : undefined}
    >
      <span class="mark"> ${index < reached ? html`<${Icon} name="check" />` : index + 1} </span>
      <div class="stack tight">
        <strong class=${index === reached ? "" : "muted"}>${title}</strong>
        ${
          index === reached &&
          html`
            <p class="muted small">${text}</p>
            <div class="row wrap">
              ${
                may("administer") &&
                ways.map(
                  ([path, action], rank) => html`
                    <a class="button ${rank ? "" : "primary"}" href=${link(path)}>${action}</a>
                  `,
                )
              }
            </div>
          `
        }
      </div>
    </li>
  `;
  return html`
    <section class="stack">
      <h2>Get this site running</h2>
      <ol class="steps">
        ${STEPS.map(step)}
      </ol>
    </section>
  `;
}

const RETRAIN = {
  title: "Train again",
  text: "The survey has been corrected since the active model was trained.",
  ways: [["models", "Go to models"]],
};

function stepDue(site, path) {
  if (site.active_model === null) return path !== "live" && STEPS[stepReached(site)];
  return site.needs_retraining && RETRAIN;
}

/** A line below any page but the one where the step is taken. */
export function NextStep({ site, path }) {
  const step = stepDue(site, path);
  if (!step || step.ways.some(([to]) => to === path)) return null;
  const [to, action] = step.ways[0];
  return html`
    <aside class="next-step">
      <p class="grow">
        <strong>Next: ${step.title.toLowerCase()}.</strong> <span class="why">${step.text}</span>
      </p>
      <a href=${link(to)}>${action}</a>
    </aside>
  `;
}
