"use strict";
// The marking page. Each mark goes to localStorage as it is given, and from there into a sheet.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const answers = data.answers;

// ---- Keeping work

const memory = new Map(); // stands in where a browser refuses storage, or has none left
function recall(key) {
  try {
    return memory.has(key) ? memory.get(key) : JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}
function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
    $("warning").hidden = false;
  }
}
function keptKeys() {
  try {
    return [...Object.keys(localStorage), ...memory.keys()];
  } catch {
    return [...memory.keys()];
  }
}

// Two people who share the unnamed page must not pass for one who changed their mind.
function thisBrowser() {
  const name = recall("logitlab:browser") ?? `browser-${Math.random().toString(36).slice(2, 7)}`;
  keep("logitlab:browser", name);
  return name;
}
const marker = data.marker || thisBrowser();
const prefix = `logitlab:${JSON.stringify([data.lab, marker])}:`;

/** This marker's row for an answer: the browser's or the folder's, whichever is later. */
function rowOf(answer) {
  const { key, student, question } = answer;
  const blank = { key, student, question, points: null, earned: [], comment: "", saved: "" };
  const merged = { ...blank, ...answer.marks.find((mark) => mark.marker === marker) };
  merged.rubric = rubricText(question, merged.earned);
  const local = recall(prefix + key);
  if (!local || local.saved <= merged.saved) return merged;
  // Ticks made on a rubric that has since changed would fall on the wrong rows.
  return local.rubric === rubricText(question, local.earned) ? local : { ...local, earned: [] };
}

function rubricText(question, earned) {
  const rows = data.questions[question].rows;
  return earned.length ? rows.map(([, title], i) => `${earned[i]} for ${title}`).join(" | ") : "";
}

function record(answer, fields) {
  const row = { ...rowOf(answer), ...fields };
  // The word keeps a spreadsheet from saving it again as a date, in a form that sorts badly.
  const last = Date.parse(row.saved.replace("at ", "")) || 0;
  row.saved = `at ${new Date(Math.max(Date.now(), last + 1)).toISOString()}`;
  row.rubric = rubricText(row.question, row.earned);
  keep(prefix + row.key, row);
}

function change(fields) {
  record(answers[at], fields);
  showMark();
}

/** Includes answers that have since gone to another marker, so that no work is lost. */
function allRows() {
  const slots = new Set(data.slots);
  const rows = new Map();
  for (const key of keptKeys().filter((key) => key.startsWith(prefix))) {
    const row = recall(key);
    if (slots.has(row?.key?.split("-")[0])) rows.set(row.key, row);
  }
  for (const answer of answers) rows.set(answer.key, rowOf(answer));
  return [...rows.values()].filter((row) => row.saved);
}

function unsaved() {
  const inSheets = recall(`${prefix}exported`) ?? {};
  const merged = new Set(answers.flatMap((a) => a.marks.map((mark) => a.key + mark.saved)));
  return allRows().filter((r) => inSheets[r.key] !== r.saved && !merged.has(r.key + r.saved));
}

function save() {
  const rows = allRows();
  if (!rows.length) return;
  const text = (value) => (/^'*(?:[\t\r]|\s*[=+\-@])/.test(value) ? `'${value}` : value);
  const table = [["student", "question", "mark", "comment", "rubric", "marker", "saved", "key"]];
  for (const { student, question, points, comment, rubric, saved, key } of rows) {
    const cells = [text(student), question, points ?? "", text(comment.trim()), rubric];
    table.push([...cells, text(marker), saved, key]);
  }
  const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  const csv = table.map((row) => row.map(quoted).join(",") + "\r\n").join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv" }));
  // With the time in its name, a sheet never replaces one saved from another computer.
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "");
  link.download = `marks-${marker.replace(/[^\p{L}\p{N}]+/gu, "-")}-${time}.csv`;
  link.click();
  keep(`${prefix}exported`, Object.fromEntries(rows.map((row) => [row.key, row.saved])));
  showMark();
}

// ---- Giving marks

const question = () => data.questions[answers[at].question];
const tidy = (number) => Number(number.toFixed(6));
const sum = (numbers) => tidy(numbers.reduce((total, each) => total + each, 0));
const others = (answer) => answer.marks.filter((m) => m.marker !== marker && m.points !== null);
const pointsOf = (answer) => rowOf(answer).points ?? answer.override ?? others(answer)[0]?.points;

function tick(index, share) {
  const { rows, points } = question();
  if (index >= rows.length) return;
  const earned = rows.map((_, i) => rowOf(answers[at]).earned[i] ?? 0);
  const wanted = tidy(rows[index][0] * share);
  earned[index] = earned[index] === wanted ? 0 : wanted;
  change({ earned, points: Math.min(points, sum(earned)) });
}

function tickAll(share) {
  const { rows, points } = question();
  change({ earned: rows.map(([most]) => most * share), points: points * share });
}

/** What is not a mark leaves the answer unmarked, so that 12 out of 10 cannot count as 1. */
function typeMark() {
  const typed = $("mark").value.trim().replace(",", ".");
  const valid = /^(\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= question().points;
  change({ points: valid ? tidy(Number(typed)) : null });
  $("fault").textContent = `A mark is a number from 0 to ${question().points}.`;
  $("fault").hidden = valid || !typed;
}

const sameQuestion = () => answers.filter((each) => each.question === answers[at].question);
const linesOf = (answer) => rowOf(answer).comment.split("\n").map((line) => line.trim());

/** The lines of this question's comments that match the search, the most used first. */
function reusable() {
  const counts = new Map();
  for (const line of sameQuestion().flatMap(linesOf)) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of ["", ...linesOf(answers[at])]) counts.delete(line);
  const search = $("search").value.toLowerCase();
  const lines = [...counts.keys()].filter((line) => line.toLowerCase().includes(search));
  return lines.sort((a, b) => counts.get(b) - counts.get(a));
}

function reuse(line) {
  $("search").value = "";
  document.activeElement.blur();
  change({ comment: `${$("comment").value.trim()}\n${line}`.trim() });
}

function reword(line) {
  const using = sameQuestion().filter((answer) => linesOf(answer).includes(line));
  const better = prompt(`Reword this comment wherever you have used it (${using.length}):`, line);
  if (!better?.trim()) return;
  for (const answer of using) {
    const lines = linesOf(answer).map((each) => (each === line ? better.trim() : each));
    record(answer, { comment: lines.join("\n") });
  }
  showMark();
}

// ---- Showing

let at = Math.max(0, answers.findIndex((answer) => answer.key === recall(`${prefix}at`)));
let chosen = 0; // among the reusable comments
let named = false;

function button(label, action) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
}

function go(index) {
  if (index < 0 || index >= answers.length) return;
  at = index;
  const answer = answers[at];
  keep(`${prefix}at`, answer.key);
  document.activeElement.blur();
  const parts = $(`question-${answer.question}`).content.cloneNode(true);
  for (const part of parts.querySelectorAll("[data-part]")) {
    const { part: id } = part.dataset;
    ($(id).querySelector(":scope > summary + div") ?? $(id)).replaceChildren(...part.childNodes);
  }
  document.querySelectorAll(".rule").forEach((rule, i) => {
    rule.querySelector(".tick").onclick = () => tick(i, 1);
    rule.querySelector(".half").onclick = () => tick(i, 0.5);
  });
  $("answer").replaceChildren($(`answer-${answer.key}`).content.cloneNode(true));
  $("position").textContent = `Answer ${at + 1} of ${answers.length}`;
  $("most").textContent = question().points;
  $("search").value = "";
  $("remark").textContent = remark(answer);
  $("remark").hidden = !remark(answer);
  showMark();
  $("strip").children[at].scrollIntoView({ block: "nearest", inline: "center" });
  scrollTo(0, 0);
}

function goToUnmarked() {
  const order = answers.map((_, i) => (at + 1 + i) % answers.length);
  go(order.find((index) => pointsOf(answers[index]) === undefined) ?? at);
}

function remark(answer) {
  if (answer.override !== null) return `overrides.csv gives this ${answer.override}, which counts.`;
  const [other] = others(answer);
  if (other) {
    const place = `${other.file}, row ${other.row}`;
    return `Already marked ${other.points} in ${place}. A different mark here holds the total.`;
  }
  return answer.changed ? "The student has changed this answer since it was marked." : "";
}

function showMark() {
  const row = rowOf(answers[at]);
  if (document.activeElement !== $("mark")) $("mark").value = row.points ?? "";
  if (document.activeElement !== $("comment")) $("comment").value = row.comment;
  $("fault").hidden = true;
  $("name").textContent = named ? answers[at].name : "";
  $("names").setAttribute("aria-pressed", named);
  document.querySelectorAll(".tick").forEach((rule, i) => {
    const got = row.earned[i];
    rule.setAttribute("aria-checked", !got ? false : got === question().rows[i][0] || "mixed");
    rule.querySelector(".got").textContent = got ?? "–";
  });
  const rest = row.earned.length && row.points !== null ? tidy(row.points - sum(row.earned)) : 0;
  $("adjusted").textContent = rest ? `rows give ${sum(row.earned)}` : "";
  showReusable(0);
  showProgress();
}

function showReusable(index) {
  const lines = reusable();
  chosen = Math.max(0, Math.min(index, lines.length - 1));
  $("used").replaceChildren();
  for (const line of lines) {
    const row = $("used").appendChild(document.createElement("div"));
    row.append(button(line, () => reuse(line)), button("Reword", () => reword(line)));
  }
  $("used").children[chosen]?.classList.add("chosen");
}

function showProgress() {
  const marks = answers.map(pointsOf);
  marks.forEach((points, i) => {
    const cell = $("strip").children[i];
    cell.textContent = points ?? "";
    cell.classList.toggle("done", points !== undefined);
    cell.setAttribute("aria-current", i === at);
    cell.setAttribute("aria-label", `Answer ${i + 1}: ${points ?? "unmarked"}`);
  });
  const done = marks.filter((points) => points !== undefined).length;
  const waiting = unsaved().length;
  const sheet = waiting ? ` · ${waiting} not in a saved sheet yet` : "";
  $("status").textContent = `${done} of ${answers.length} marked${sheet}`;
}

// ---- Keys and buttons

const BUTTONS = {
  save,
  all: () => tickAll(1),
  zero: () => tickAll(0),
  clear: () => change({ points: null, earned: [] }),
  previous: () => go(at - 1),
  next: () => go(at + 1),
  unmarked: goToUnmarked,
  names: () => ((named = !named), showMark()),
};
const KEYS = {
  s: save,
  a: BUTTONS.all,
  x: BUTTONS.clear,
  n: BUTTONS.names,
  arrowleft: BUTTONS.previous,
  arrowright: BUTTONS.next,
  enter: goToUnmarked,
  m: () => ($("mark").focus(), $("mark").select()),
  c: () => $("comment").focus(),
  r: () => $("search").focus(),
  q: () => ($("prompt").open = !$("prompt").open),
};

function actionInBox({ target: box, shiftKey }, key, command) {
  if (key === "escape") return () => (box.blur(), showMark());
  if (box === $("search") && key === "enter") {
    return () => $("used").children[chosen]?.children[Number(shiftKey)].click();
  }
  if (box === $("search") && (key === "arrowup" || key === "arrowdown")) {
    return () => {
      showReusable(chosen + (key === "arrowup" ? -1 : 1));
      $("used").children[chosen]?.scrollIntoView({ block: "nearest" });
    };
  }
  if (key === "enter" && (command || box === $("mark")) && $("fault").hidden) return goToUnmarked;
}

function actionFor(event) {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command && key === "s") return save;
  if (event.isComposing) return;
  if (event.target.matches("input, textarea")) return actionInBox(event, key, command);
  if (command || event.altKey) return;
  if (key === "enter" && event.target.matches("button, summary, a")) return;
  // By the key's place, since Shift and the keyboard's language both change what it types.
  const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? NaN);
  if (Number.isNaN(digit)) return KEYS[key];
  if (question().rows.length) {
    return digit ? () => tick(digit - 1, event.shiftKey ? 0.5 : 1) : BUTTONS.zero;
  }
  return () => ($("mark").focus(), ($("mark").value = digit), typeMark());
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
});
// After a click, Enter should still mean the next answer and not that button again.
document.addEventListener("click", (event) => {
  if (event.detail) event.target.closest("button, summary")?.blur();
});
addEventListener("storage", () => showMark());
addEventListener("beforeunload", (event) => {
  if (memory.size && unsaved().length) event.preventDefault();
});
for (const [id, action] of Object.entries(BUTTONS)) $(id).onclick = action;
$("mark").oninput = typeMark;
$("comment").oninput = () => change({ comment: $("comment").value });
$("search").oninput = () => showReusable(0);
answers.forEach((_, i) => ($("strip").appendChild(button("", () => go(i))).tabIndex = -1));
go(at);
