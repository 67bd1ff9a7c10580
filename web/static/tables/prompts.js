// What a tap may need to ask before it counts. Each prompt gives changes to send it again with, or nothing.

const dialog = document.getElementById("prompt");

function element(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function show(template, fill) {
  dialog.replaceChildren(document.getElementById(template).content.cloneNode(true));
  dialog.returnValue = "";
  fill((name) => dialog.querySelector(`[data-part="${name}"]`));
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

const told = (steps) => steps.map((step) => step.text).join(" ");

export async function askAfterConflict({ missed, version }) {
  const answer = await show("prompt-conflict", (part) => {
    for (const move of missed) {
      const item = element("li", ` ${told(move.steps)}`);
      if (move.by) item.prepend(element("b", `${move.by}:`));
      part("missed").append(item);
    }
  });
  return answer && { version };
}

export async function askAfterRefusal({ detail, refusal, rulings }) {
  const answer = await show("prompt-refusal", (part) => {
    part("reason").textContent = detail;
    part("overrule").hidden = !refusal.can_overrule;
    for (const { id, title, statement } of rulings) {
      const link = Object.assign(element("a", title, "cite"), { href: part("rulings").dataset.address + id });
      part("rulings").append(link, element("p", statement));
    }
  });
  return answer && { overrule: true };
}

export async function askAfterFailure(detail, mayRetry) {
  const answer = await show("prompt-failure", (part) => {
    part("reason").textContent = detail ?? "";
    part("retry").hidden = !mayRetry;
  });
  return answer && {};
}

export async function askForDice({ purpose, count, steps }, given = {}) {
  const faces = [];
  const answer = await show("prompt-dice", (part) => {
    part("title").textContent = part("title").dataset[purpose] ?? part("title").textContent;
    part("story").textContent = told(steps.slice(-3));
    const slots = Array.from({ length: count }, () => element("span", "", "slot"));
    part("slots").append(...slots);
    part("pad").onclick = ({ target }) => {
      const face = target.closest("button");
      if (!face) return;
      slots[faces.length].replaceChildren(face.firstElementChild.cloneNode(true));
      faces.push(face.value);
      part("count").textContent = `${faces.length} / ${count}`;
      if (faces.length === count) dialog.close("given");
    };
    part("count").textContent = `0 / ${count}`;
    part("erase").onclick = () => {
      faces.pop();
      slots[faces.length].replaceChildren();
      part("count").textContent = `${faces.length} / ${count}`;
    };
  });
  const all = { ...given, [purpose]: [...(given[purpose] ?? []), ...faces] };
  return answer && { faces: all, roll: answer === "roll" };
}
