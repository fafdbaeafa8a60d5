// A Leaflet map in metres, with one canvas over it on which layers paint.
//
// A layer is `{draw(scene)}`, and may add `pick(scene, pixel)` for the item under a pointer with
// `tip(item)`, `select(item)`, and `movable(item)` with `move(item, point, dropped)`.
// `draw` returns true to be drawn again on the next frame.

import * as L from "../../vendor/leaflet/leaflet-src.esm.js";
import { themeEvents } from "../lib/theme.js";

const MARGIN_PX = 28;
const LEAST_SPAN_M = 12;

export class Stage {
  layers = [];
  onPoint = null; // Takes clicks in place of the layers.
  onHover = () => {};
  #frame = 0;
  #untouched = true;
  #box = null;
  #plan = null;
  #stop = new AbortController();

  constructor(container) {
    this.map = L.map(container, {
      crs: L.CRS.Simple,
      center: [0, 0],
      zoom: 4,
      minZoom: -8,
      maxZoom: 9,
      zoomSnap: 0,
      zoomDelta: 0.5,
      wheelPxPerZoomLevel: 40,
      keyboardPanDelta: 24,
      zoomAnimation: false, // The canvas could not follow a CSS transition.
      scrollWheelZoom: !container.closest(".sheet"), // There the wheel scrolls the page.
      doubleClickZoom: false,
      zoomControl: false,
      attributionControl: false,
      trackResize: false,
    });
    L.control.scale({ imperial: false }).addTo(this.map);
    this.canvas = container.appendChild(document.createElement("canvas"));
    this.resizing = new ResizeObserver(() => this.#resize());
    this.resizing.observe(container);
    this.map.on("move zoom", () => this.redraw());
    this.map.on("click", ({ containerPoint }) => this.#click(containerPoint));
    this.map.on("mousemove", ({ containerPoint }) => this.#hover(containerPoint));
    this.map.on("mouseout movestart", () => this.onHover(null));
    const options = { signal: this.#stop.signal, capture: true, passive: true };
    container.addEventListener("pointerdown", (event) => this.#grab(event), options);
    container.addEventListener("keydown", (event) => this.#press(event), options);
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      container.addEventListener(type, () => (this.#untouched = false), options);
    }
    themeEvents.addEventListener("change", () => this.redraw(), options);
  }

  close() {
    this.#stop.abort();
    this.resizing.disconnect();
    this.map.remove();
    cancelAnimationFrame(this.#frame);
  }

  /** A box is `{left, bottom, right, top}` in metres. */
  fit(box = this.#box) {
    [this.#box, this.#untouched] = [box, true];
    const { left, bottom, right, top } = box;
    const size = this.map.getSize();
    const across = (pixels, metres) =>
      Math.max(pixels - 2 * MARGIN_PX, 50) / Math.max(metres, LEAST_SPAN_M);
    const scale = Math.min(across(size.x, right - left), across(size.y, top - bottom));
    this.map.setView([(bottom + top) / 2, (left + right) / 2], Math.log2(scale), {
      animate: false,
    });
  }

  zoomBy(step) {
    this.#untouched = false;
    this.map.setZoom(this.map.getZoom() + step);
  }

  reveal({ x, y }) {
    if (!this.map.getBounds().contains([y, x])) this.map.panTo([y, x], { animate: false });
  }

  showPlan(url, box) {
    this.#plan?.remove();
    const bounds = box && [
      [box.bottom, box.left],
      [box.top, box.right],
    ];
    this.#plan = url && box && L.imageOverlay(url, bounds, { className: "plan" }).addTo(this.map);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const scene = this.#scene();
      const { pen, width, height } = scene;
      pen.setTransform(this.canvas.width / width, 0, 0, this.canvas.height / height, 0, 0);
      pen.clearRect(0, 0, width, height);
      for (const layer of this.layers) {
        pen.save();
        if (layer.draw(scene)) this.redraw();
        pen.restore();
      }
    });
  }

  #scene() {
    const { x: width, y: height } = this.map.getSize();
    const { lng: left, lat: top } = this.map.containerPointToLatLng([0, 0]);
    const scale = 2 ** this.map.getZoom(); // Pixels to the metre.
    const [x, y] = [(metres) => (metres - left) * scale, (metres) => (top - metres) * scale];
    return { pen: this.canvas.getContext("2d"), width, height, left, top, scale, x, y };
  }

  #resize() {
    this.map.invalidateSize({ pan: false });
    const { x, y } = this.map.getSize().multiplyBy(devicePixelRatio).round();
    Object.assign(this.canvas, { width: x, height: y });
    if (this.#untouched && this.#box) this.fit();
    this.redraw();
  }

  #pointAt(pixel) {
    const { lng, lat } = this.map.containerPointToLatLng(pixel);
    return { x: lng, y: lat };
  }

  #pick(pixel) {
    const scene = this.#scene();
    for (const layer of this.layers.toReversed()) {
      const item = layer.pick?.(scene, pixel);
      if (item) return { layer, item };
    }
    return {};
  }

  #click(pixel) {
    if (this.onPoint) return this.onPoint(this.#pointAt(pixel));
    const { layer, item } = this.#pick(pixel);
    layer?.select?.(item);
    this.#hover(pixel); // A finger cannot hover.
  }

  #press({ key }) {
    if (key === "Enter") this.#click(this.map.getSize().divideBy(2));
  }

  #hover(pixel) {
    const { layer, item } = this.onPoint ? {} : this.#pick(pixel);
    this.onHover(layer?.tip ? { pixel, text: layer.tip(item) } : null);
  }

  #grab(down) {
    const start = this.map.mouseEventToContainerPoint(down);
    const { layer, item } = this.#pick(start);
    if (!layer?.movable?.(item)) return;
    this.map.dragging.disable();
    const held = new AbortController();
    let moved = false;
    const follow = (event) => {
      const pixel = this.map.mouseEventToContainerPoint(event);
      const over = event.type !== "pointermove";
      moved ||= pixel.distanceTo(start) > 3;
      if (moved && event.type !== "pointercancel") layer.move(item, this.#pointAt(pixel), over);
      if (!over) return;
      held.abort();
      this.map.dragging.enable();
      // The click that ends a drag is not one.
      const swallow = (click) => moved && click.stopPropagation();
      addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(50) });
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"]) {
      addEventListener(type, follow, { signal: AbortSignal.any([held.signal, this.#stop.signal]) });
    }
  }
}
