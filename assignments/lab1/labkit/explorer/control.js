// Control: which start is chosen, how far its runs have got, and how the page sits in its window.

const STEPS_PER_SECOND = 6;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] };

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const bytes = Uint8Array.from(atob(PACKED), (letter) => letter.charCodeAt(0));
const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
const panels = data.costs.map((cost) => new Panel(data, cost));
const state = { chosen: 0, time: 0, steps: 0, animation: 0 };

function goTo(time) {
  state.time = time;
  byId("step").value = Math.floor(time);
  byId("stepped").value = `step ${Math.floor(time)} of ${state.steps}`;
  for (const panel of panels) panel.walk(time);
}

function stopAt(time) {
  cancelAnimationFrame(state.animation);
  goTo(time);
}

function play() {
  stopAt(state.steps);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const began = performance.now();
  const pace = Math.max(STEPS_PER_SECOND, state.steps / 3) / 1000;
  (function advance() {
    goTo(Math.min((performance.now() - began) * pace, state.steps));
    if (state.time < state.steps) state.animation = requestAnimationFrame(advance);
  })();
}

function choose(index) {
  state.chosen = index;
  for (const panel of panels) panel.choose(index);
  state.steps = byId("step").max = Math.max(...panels.map((panel) => panel.run.path.length - 1));
  byId("step").disabled = byId("replay").disabled = !state.steps;
  [...byId("named").children].forEach((button, n) => (button.ariaPressed = n === index));
  stopAt(state.steps);
}

function closest(distance) {
  const distances = data.starts.map(distance);
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : state.chosen;
}

function underPointer(panel, event) {
  const box = panel.map.svg.getBoundingClientRect();
  return closest((start) => {
    const [x, y] = panel.map.at(start);
    return Math.hypot(box.left + x - event.clientX, box.top + y - event.clientY);
  });
}

// The nearest start that lies more in the arrow's direction than to either side of it.
function neighbour(panel, [axis, sign]) {
  const here = panel.map.at(data.starts[state.chosen]);
  return closest((start) => {
    const [x, y] = panel.map.at(start);
    const offset = [x - here[0], here[1] - y];
    return sign * offset[axis] > Math.abs(offset[1 - axis]) ? Math.hypot(...offset) : Infinity;
  });
}

function listenToMap(panel) {
  const map = panel.find(".map");
  let dragged = false;
  map.onpointerdown = (event) => {
    map.setPointerCapture(event.pointerId);
    dragged = false;
    choose(underPointer(panel, event));
    stopAt(0);
  };
  map.onpointermove = (event) => {
    const index = underPointer(panel, event);
    const held = map.hasPointerCapture(event.pointerId);
    panel.preview(held ? null : data.starts[index]);
    if (held && index !== state.chosen) {
      dragged = true;
      choose(index);
    }
  };
  map.onlostpointercapture = () => dragged || play();
  map.onpointerleave = () => panel.preview(null);
  map.onkeydown = (event) => {
    if (event.key in ARROWS) choose(neighbour(panel, ARROWS[event.key]));
    else if (event.key === "Enter" || event.key === " ") play();
    else return;
    event.preventDefault();
  };
}

// A notebook has a theme of its own, which shows in the colour of the text around the frame.
function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const ink = frameElement && parent.getComputedStyle(frameElement).color.match(/[\d.]+/g);
    root.classList.toggle("dark", ink ? ink[1] > 128 : system.matches);
  };
  follow();
  system.onchange = follow;
  if (frameElement) setInterval(follow, 500); // notebooks announce no change of theme
  byId("theme").onclick = () => root.classList.toggle("dark");
}

data.starts.slice(0, data.named).forEach((start, index) => {
  const button = byId("named").appendChild(document.createElement("button"));
  button.textContent = pair(start);
  button.onclick = () => {
    choose(index);
    play();
  };
});
byId("overlay").onclick = ({ target }) => (target.ariaPressed = root.classList.toggle("every"));
byId("replay").onclick = play;
byId("step").oninput = ({ target }) => stopAt(target.valueAsNumber);
panels.forEach(listenToMap);
root.classList.toggle("framed", window !== parent);
followTheme();
for (const panel of panels) panel.layOut();
choose(0);
const resized = new ResizeObserver(() => {
  for (const panel of panels) panel.layOut();
  goTo(state.time);
});
for (const chart of document.querySelectorAll(".map, .fit")) resized.observe(chart);
if (frameElement) {
  frameElement.nextElementSibling?.remove(); // the advice for when a notebook hides the frame
  new ResizeObserver(() => (frameElement.style.height = `${document.body.offsetHeight + 1}px`)).observe(document.body);
}
