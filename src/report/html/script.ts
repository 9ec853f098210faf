// The page's script. It is a string, since a function's text differs under each of the compilers that run this source.
// The page reads whole without it; it adds the filter and the copy buttons.
export const SCRIPT = String.raw`
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [filter, words, problems, matches] = ["filter", "words", "problems", "matches"].map((id) => document.getElementById(id));
const entries = all("[data-tone]").map((element) => ({
  element,
  text: [...element.children].map((child) => child.textContent).join(" ").toLowerCase(),
  isProblem: ["bad", "warn"].includes(element.dataset.tone),
}));

function apply() {
  const terms = words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isActive = terms.length > 0 || problems.checked;
  const passes = (text, isProblem) => (isProblem || !problems.checked) && terms.every((term) => text.includes(term));
  for (const { element, text, isProblem } of entries) element.hidden = !passes(text, isProblem);
  for (const box of all(".box"))
    box.classList.toggle("faded", !passes(box.textContent.toLowerCase(), box.matches(".bad, .warn")));
  for (const fold of all(".more")) fold.open = isActive;
  document.body.classList.toggle("filtered", isActive);
  matches.value = isActive ? entries.filter(({ element }) => !element.hidden).length + " of " + entries.length : "";
}

function clear() {
  words.value = "";
  problems.checked = false;
  apply();
}

filter.hidden = false;
filter.addEventListener("input", apply);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && filter.contains(event.target)) clear();
  if (event.key !== "/" || event.target === words || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  words.focus();
});

for (const box of all(".box"))
  box.addEventListener("click", () => {
    const row = document.querySelector(box.getAttribute("href"));
    if (row.hidden) clear();
    row.closest("details")?.setAttribute("open", "");
  });

for (const command of navigator.clipboard ? all(".command") : []) {
  const button = command.appendChild(document.createElement("button"));
  const say = (label) => () => (button.textContent = label);
  say("Copy")();
  button.addEventListener("blur", say("Copy"));
  button.addEventListener("click", () =>
    navigator.clipboard.writeText(command.firstChild.textContent).then(say("Copied"), say("Not allowed")),
  );
}
`;
