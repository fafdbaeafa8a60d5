// Small pieces that pages are made of.

import { html } from "../lib/ui.js";
import { Icon } from "./icon.js";
import { Message } from "./message.js";

const NOTICE_ICONS = {
  good: "circle-check",
  warning: "triangle-exclamation-point",
  danger: "circle-exclamation-point",
};

/** `text` is a message from the server. */
export const Notice = ({ tone = "", text, children }) => html`
  <div class="notice ${tone}" role=${tone === "danger" ? "alert" : undefined}>
    <${Icon} name=${NOTICE_ICONS[tone] ?? "info"} />
    <div class="grow">${children}${text && html`<${Message} text=${text} />`}</div>
  </div>
`;

export const Failure = ({ error }) =>
  error && html`<${Notice} tone="danger" text=${error.message} />`;

export const Badge = ({ tone = "", children }) => html`
  <span class="badge ${tone}">${children}</span>
`;

export const Empty = ({ icon, title, text, children }) => html`
  <div class="empty">
    <${Icon} name=${icon} />
    <h2>${title}</h2>
    <p>${text}</p>
    ${children}
  </div>
`;

/** Stands in for something that is loading, or that failed to. */
export const Pending = ({ error }) =>
  error
    ? html`<div class="empty"><${Failure} error=${error} /></div>`
    : html`<p class="loading">Loading…</p>`;

export const Card = ({ title, text, actions, children }) => html`
  <section class="card">
    ${
      title &&
      html`
        <header class="row wrap">
          <div class="grow">
            <h2>${title}</h2>
            ${text && html`<p class="muted small">${text}</p>`}
          </div>
          ${actions && html`<div class="row">${actions}</div>`}
        </header>
      `
    }
    ${children}
  </section>
`;

export const Sheet = ({ narrow, children }) => html`
  <div class="sheet"><div class="stack ${narrow ? "narrow" : ""}">${children}</div></div>
`;

/** The top of a side panel that shows one thing, with the way back to the list. */
export const PanelHead = ({ title, onBack, children }) => html`
  <header class="row panel-head">
    <button
      type="button"
      class="button quiet square"
      aria-label="Back"
      onClick=${onBack}
      ref=${takeFocus}
    >
      <${Icon} name="arrow-left" />
    </button>
    <h2 class="grow">${title}</h2>
    ${children}
  </header>
`;

// The row that opened the panel is gone, and the keyboard's place would be lost with it.
const takeFocus = (button) => document.activeElement === document.body && button?.focus();

const pairs = (of) => Object.entries(of).filter(([, value]) => value != null);

export const Facts = ({ of }) => html`
  <dl class="facts">
    ${pairs(of).map(
      ([name, value]) => html`
        <dt>${name}</dt>
        <dd>${value}</dd>
      `,
    )}
  </dl>
`;

/** `notes` says, by name, what a figure means. */
export const Figures = ({ of, notes }) => html`
  <dl class="figures">
    ${pairs(of).map(
      ([name, value]) => html`
        <div>
          <dt>${name}</dt>
          <dd>${value}</dd>
          ${notes?.[name] && html`<dd class="note">${notes[name]}</dd>`}
        </div>
      `,
    )}
  </dl>
`;
