// Suggestions under the question box, as an ARIA combobox.

const TYPING_PAUSE_MS = 100;
const SHORTEST = 2;

const input = document.querySelector("input[data-suggest]");
const list = Object.assign(document.createElement("ul"), { id: "suggestions", className: "suggestions" });
let active = -1;
let timer;

function show(suggestions) {
  list.replaceChildren(
    ...suggestions.map(({ text, kind, id }, index) => {
      const option = Object.assign(document.createElement("li"), { textContent: text, className: kind });
      option.id = `suggestion-${index}`;
      if (kind === "ruling") option.dataset.ruling = id;
      option.setAttribute("role", "option");
      return option;
    }),
  );
  list.hidden = !suggestions.length;
  input.setAttribute("aria-expanded", !list.hidden);
  activate(-1);
}

function activate(index) {
  active = index;
  [...list.children].forEach((option, each) => option.setAttribute("aria-selected", each === index));
  if (index < 0) input.removeAttribute("aria-activedescendant");
  else input.setAttribute("aria-activedescendant", list.children[index].id);
}

function choose(option) {
  input.value = option.textContent;
  const query = new URLSearchParams(new FormData(input.form));
  if (option.dataset.ruling) query.set("ruling", option.dataset.ruling);
  show([]);
  location.assign(`${input.form.action}?${query}`);
}

async function suggest() {
  const typed = input.value;
  if (typed.trim().length < SHORTEST) return show([]);
  const address = new URL(input.dataset.suggest, location.href);
  for (const [name, value] of new FormData(input.form)) address.searchParams.set(name, value);
  const found = await fetch(address).then((response) => (response.ok ? response.json() : []), () => []);
  if (input.value === typed && document.activeElement === input) show(found);
}

input.addEventListener("input", () => {
  activate(-1);
  clearTimeout(timer);
  timer = setTimeout(suggest, TYPING_PAUSE_MS);
});

input.addEventListener("keydown", (event) => {
  if (list.hidden) return;
  const places = list.children.length + 1; // the box itself is one
  if (event.key === "ArrowDown") activate(((active + 2) % places) - 1);
  else if (event.key === "ArrowUp") activate(((active + places) % places) - 1);
  else if (event.key === "Enter" && active >= 0) choose(list.children[active]);
  else if (event.key === "Escape") show([]);
  else return;
  event.preventDefault();
});

input.addEventListener("blur", () => show([]));
list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus, and so the list
list.addEventListener("click", ({ target }) => target.matches("li") && choose(target));

list.setAttribute("role", "listbox");
list.setAttribute("aria-label", input.dataset.suggestLabel);
input.setAttribute("role", "combobox");
input.setAttribute("aria-autocomplete", "list");
input.setAttribute("aria-controls", list.id);
input.parentElement.append(list);
show([]);
