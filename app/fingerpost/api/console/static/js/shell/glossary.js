import { Button } from "../components/buttons.js";
import { Facts } from "../components/content.js";
import { showDialog } from "../components/dialog.js";
import { html } from "../lib/ui.js";

const TERMS = {
  AP: "Access point: a Wi-Fi transmitter, known by its MAC address.",
  Scan: "What a device has sensed since its last scan: its motion, and how strongly it hears each AP in dBm. −40 is strong, and −90 faint.",
  RP: "Reference point: a spot where someone stands to survey. One without coordinates is a room.",
  "Walked point": "An RP that a walking survey made in passing, one for each second.",
  Survey: "Scans taken at known RPs. A session is one outing, and a capture one stop in it.",
  Model: "What is learnt from the survey. The active one turns each scan into a fix.",
  Fix: "A device's position, with its nearest RP and a radius meant to hold it 9 times in 10.",
  "Held out": "Survey scans kept back from training, to measure a model on.",
  kNN: "k nearest neighbours: the usual method, which averages the most similar survey scans. It is the baseline to beat.",
  Margin: "The median distance from one RP to the next.",
  Drift: "APs being replaced, moved or retuned since the survey. Adapting corrects a model for it.",
  Zone: "An area, or a group of RPs. Entering or leaving it is an event.",
};

export const showGlossary = () =>
  showDialog(
    "Glossary",
    (close) => html`
      <div class="glossary" tabindex="0" role="group" aria-label="Terms">
        <${Facts} of=${TERMS} />
      </div>
      <div class="row end"><${Button} kind="primary" onClick=${close}>Done<//></div>
    `,
  );
