import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { useEventCount } from "../lib/hooks.js";
import { colour, themeEvents } from "../lib/theme.js";
import { html, useEffect, useRef } from "../lib/ui.js";

export { uPlot };

/** `options()` gives uPlot's options. The chart is made again when `data` or the theme changes. */
export function Chart({ label, data, options, height }) {
  const box = useRef();
  const theme = useEventCount(themeEvents, "change");
  useEffect(() => {
    const { axes, ...rest } = options();
    const line = { stroke: colour("line"), width: 1 };
    const look = {
      stroke: colour("muted"),
      font: "12px Inter",
      grid: line,
      ticks: { show: false },
    };
    const size = () => ({ width: box.current?.clientWidth ?? 0, height });
    const settings = { ...size(), ...rest, axes: axes.map((axis) => ({ ...look, ...axis })) };
    const plot = new uPlot(settings, data, box.current);
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    resizing.observe(box.current);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify(data), theme]);
  return html`<div class="chart" role="figure" aria-label=${label} ref=${box}></div>`;
}
