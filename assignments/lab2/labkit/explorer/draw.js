// Drawing: one panel for each cost, with its map, its verdict and its fitted curve.

const HEADLINES = {
  best: "Reached the best fit",
  loud: "Failed, and said so",
  silent: "Stuck, yet claims success",
};

function headline({ outcome, success, raised }) {
  if (raised) return `Stopped by ${raised}`;
  return outcome === "best" && !success ? "Best fit, yet reports failure" : HEADLINES[outcome];
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const pair = ([c, s]) => `[${+c.toPrecision(4)}, ${+s.toPrecision(3)}]`;
const figures = (cost) => (typeof cost === "string" || cost >= 1e3 ? cost : cost.toPrecision(4));

function add(parent, kind, attributes = {}, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", kind);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

// Text on a plate, to be read over a busy map.
function tag(parent, x, y, text) {
  const plate = add(parent, "rect", { class: "plate", rx: 4 });
  const box = add(parent, "text", { class: "note", x, y }, text).getBBox();
  const padded = { x: box.x - 4, y: box.y - 1, width: box.width + 8, height: box.height + 2 };
  for (const [name, value] of Object.entries(padded)) plate.setAttribute(name, value);
}

function ticks([low, high]) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 7));
  const step = [1, 2, 5, 10].map((n) => n * power).find((size) => (high - low) / size <= 7);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, n) => +((first + n) * step).toPrecision(6));
}

// Axes that fill an <svg> at its present size, so that text is never stretched.
class Axes {
  constructor(svg, [across, up], [acrossLabel, upLabel], upTicks = ticks(up)) {
    svg.replaceChildren();
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const box = svg.getBoundingClientRect();
    const [left, top] = [2.7 * rem, 0.4 * rem];
    const [width, height] = [Math.max(box.width - left - 0.6 * rem, 1), Math.max(box.height - top - 2.4 * rem, 1)];
    Object.assign(this, { svg, across, up, rem, left, top, width, height });
    this.box = { x: left, y: top, width, height };
    for (const value of ticks(across)) {
      add(svg, "text", { x: this.at([value, 0])[0], y: top + height + 0.7 * rem }, value);
    }
    for (const value of upTicks) {
      add(svg, "text", { class: "right", x: left - 0.3 * rem, y: this.at([0, value])[1] }, value);
    }
    add(svg, "text", { x: left + width / 2, y: top + height + 1.7 * rem }, acrossLabel);
    add(svg, "text", { transform: `translate(${0.5 * rem} ${top + height / 2}) rotate(-90)` }, upLabel);
  }

  at([a, b]) {
    const share = (value, [low, high]) => (value - low) / (high - low);
    return [
      this.left + this.width * share(a, this.across),
      this.top + this.height * (1 - share(b, this.up)),
    ];
  }

  // A layer in the same coordinates, which hides whatever leaves the axes.
  clipped() {
    return add(this.svg, "svg", { ...this.box, viewBox: Object.values(this.box).join(" ") });
  }

  line(parent, kind, points) {
    add(parent, "polyline", { class: kind, points: points.map((point) => this.at(point)).join(" ") });
  }

  mark(parent, shape, point, size = this.rem / 12) {
    return add(parent, "use", { href: `#${shape}`, transform: `translate(${this.at(point)}) scale(${size})` });
  }
}

class Panel {
  constructor(data, cost) {
    this.data = data;
    this.cost = cost;
    this.runs = cost.runs.map(([outcome, success, raised, path]) => ({ outcome, success, raised, path }));
    this.node = document.querySelector("#panel").content.firstElementChild.cloneNode(true);
    this.find = (selector) => this.node.querySelector(selector);
    this.find(".name").textContent = cost.name;
    this.find(".scale :first-child").textContent = `cost ${+cost.range[0].toPrecision(3)}`;
    this.find(".scale :last-child").textContent = +cost.range[1].toPrecision(3);
    this.find(".map").ariaLabel = `Map of ${cost.name}. The arrow keys move the start.`;
    if (!cost.holes) this.find(".holes").remove();
    for (const outcome in HEADLINES) {
      this.find(`.tally.${outcome} b`).textContent = this.runs.filter((run) => run.outcome === outcome).length;
    }
    for (const icon of this.node.querySelectorAll(".key svg, h3 svg")) icon.setAttribute("viewBox", "-7 -7 14 14");
    document.querySelector("main").append(this.node);
  }

  // What stays the same from one start to the next.
  layOut() {
    const { edges, side, starts, x, y, xLabel, yLabel } = this.data;
    const map = (this.map = new Axes(this.find(".map"), edges, ["Intercept", "Slope"]));
    const ground = add(map.svg, "g", { class: "ground" });
    add(ground, "rect", { ...map.box, fill: "url(#hatch)" });
    const bands = add(ground, "svg", { ...map.box, viewBox: `0 0 ${side} ${side}`, preserveAspectRatio: "none" });
    this.cost.bands.forEach((d, n, all) => {
      add(bands, "path", { class: "band", d, style: `--depth: ${(100 * n) / (all.length - 1)}%` });
    });
    const overlay = add(map.svg, "g", { class: "overlay" });
    const room = Math.min(map.width, 1.45 * map.height) / Math.sqrt(1.45 * starts.length);
    starts.forEach((start, n) => map.mark(overlay, this.runs[n].outcome, start, Math.min(room / 14, map.rem / 12)));
    add(map.svg, "rect", { ...map.box, class: "frame" });
    this.trail = map.clipped();
    map.mark(map.svg, "star", this.cost.best, map.rem / 9);
    this.marks = add(map.svg, "g");
    this.hover = add(map.svg, "g", { class: "ghost" });

    const range = [Math.min(...x) - 0.5, Math.max(...x) + 0.5];
    const fit = (this.fit = new Axes(this.find(".fit"), [range, [-0.1, 1.1]], [xLabel, yLabel], [0, 0.5, 1]));
    add(fit.svg, "path", { class: "frame", d: `M${fit.left} ${fit.top}v${fit.height}h${fit.width}` });
    x.forEach((value, n) => {
      const [cx, cy] = fit.at([value, y[n]]);
      add(fit.svg, "circle", { class: "datum", cx, cy, r: 0.27 * fit.rem });
    });
    fit.line(fit.clipped(), "ideal", this.curveOf(this.cost.best));
    this.curve = fit.clipped();
  }

  // The link function arrives as a table of its values.
  curveOf([c, s]) {
    const { reach, values } = this.data.link;
    const [low, high] = this.fit.across;
    return Array.from({ length: 241 }, (_, n) => {
      const x = low + ((high - low) * n) / 240;
      const place = clamp((c + s * x + reach) / (2 * reach), 0, 1) * (values.length - 1);
      const [below, above] = [values[Math.floor(place)], values[Math.ceil(place)]];
      return [x, below + (above - below) * (place % 1)];
    });
  }

  choose(index) {
    const { outcome, success, raised, path } = (this.run = this.runs[index]);
    const end = path.at(-1);
    this.node.className = outcome;
    this.find("h3 use").setAttribute("href", `#${outcome}`);
    this.find("h3 span").textContent = headline(this.run);
    const moved = Math.hypot(end[0] - path[0][0], end[1] - path[0][1]).toFixed(2);
    const facts = [raised ? "none" : success ? "True" : "False", figures(end[2]), path.length - 1, moved, pair(end)];
    this.node.querySelectorAll("dd").forEach((cell, n) => (cell.textContent = facts[n]));
  }

  // `time` counts steps. Between two of them, the walker glides along the straight line.
  walk(time) {
    const { map, fit, trail, marks, curve } = this;
    const { path } = this.run;
    const done = Math.min(Math.floor(time), path.length - 1);
    const [from, to] = [path[done], path[done + 1] ?? path[done]];
    const here = [0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * (time % 1));
    const walked = path.slice(0, done + 1);
    for (const layer of [trail, marks, curve]) layer.replaceChildren();

    for (const kind of ["halo", "trail"]) map.line(trail, kind, [...walked, here]);
    for (const [cx, cy] of walked.map((point) => map.at(point))) {
      add(trail, "circle", { class: "footprint", cx, cy, r: 0.17 * map.rem });
    }
    map.mark(marks, "start", path[0]);
    this.caption(marks, path[0], path[1]?.[1] > path[0][1]);
    const inside = here.every((value, axis) => value === clamp(value, ...this.data.edges[axis]));
    if (inside) map.mark(marks, "end", here, map.rem / 15);
    else tag(marks, map.left + map.width / 2, map.top + map.rem, `off the map, at ${pair(here)}`);

    fit.line(curve, "curve", this.curveOf(here));
    const corner = { class: "note right", x: fit.left + fit.width - 2 };
    add(curve, "text", { ...corner, y: fit.at([0, 0.42])[1] }, `step ${done}: cost ${figures(from[2])}`);
    add(curve, "text", { ...corner, class: "right", y: fit.at([0, 0.42])[1] + 1.1 * fit.rem }, `best (dashed): ${figures(this.cost.best[2])}`);
  }

  // Names a start, on the side away from its path where there is room.
  caption(layer, start, climbs) {
    const { left, top, width, height, rem } = this.map;
    const [x, y] = this.map.at(start);
    const below = y < top + 2 * rem || (climbs && y < top + height - 2 * rem);
    const middle = clamp(x, left + 2.6 * rem, left + width - 2.6 * rem);
    tag(layer, middle, y + (below ? 1.3 : -1.3) * rem, pair(start));
  }

  preview(start) {
    this.hover.replaceChildren();
    if (start) this.map.mark(this.hover, "start", start);
  }
}
