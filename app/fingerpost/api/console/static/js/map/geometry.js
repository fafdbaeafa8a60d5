// Boxes are `{left, bottom, right, top}` in metres, with y pointing up.

export const planBox = ({ origin_x, origin_y, width_px, height_px, metres_per_pixel }) => ({
  left: origin_x,
  bottom: origin_y,
  right: origin_x + width_px * metres_per_pixel,
  top: origin_y + height_px * metres_per_pixel,
});

export const cornersOf = ({ left, bottom, right, top }) => [
  { x: left, y: bottom },
  { x: right, y: top },
];

export const boxAround = (points) =>
  points.reduce(
    (box, { x, y }) => ({
      left: Math.min(box.left, x),
      bottom: Math.min(box.bottom, y),
      right: Math.max(box.right, x),
      top: Math.max(box.top, y),
    }),
    { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity },
  );

export const toCentimetre = (metres) => Math.round(metres * 100) / 100;
export const rounded = ({ x, y }) => ({ x: toCentimetre(x), y: toCentimetre(y) });

export const middleOf = ({ left, bottom, right, top }) => ({
  x: (left + right) / 2,
  y: (bottom + top) / 2,
});

export const overlap = (a, b) =>
  a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;

export const holds = ({ left, bottom, right, top }, { x, y }, slack = 0) =>
  x >= left - slack && x <= right + slack && y >= bottom - slack && y <= top + slack;

/** From the API's pairs. */
export const polygonPoints = (polygon) => polygon.map(([x, y]) => ({ x, y }));

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The usual distance from a point to the next, judged from a sample. */
export function spacing(points) {
  const stride = Math.ceil(points.length / 40);
  const toNext = (a) =>
    points.reduce((least, b) => Math.min(least, distance(a, b) || Infinity), Infinity);
  const gaps = points.filter((_, index) => index % stride === 0).map(toNext);
  return gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Infinity;
}

export function encloses(corners, { x, y }) {
  let inside = false;
  corners.forEach((a, index) => {
    const b = corners.at(index - 1);
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  });
  return inside;
}
