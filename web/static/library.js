// Refuses a file that is too large before it is sent, and follows an import without reloading the page.

const POLL_MS = 500;

const form = document.querySelector("[data-sending]");
if (form) {
  const { file } = form.elements;
  const button = form.querySelector("button");
  const label = button.textContent;
  file.addEventListener("change", () => {
    file.setCustomValidity(file.files[0]?.size > Number(file.dataset.largest) ? file.dataset.tooLarge : "");
    file.reportValidity();
  });
  form.addEventListener("submit", () => Object.assign(button, { disabled: true, textContent: form.dataset.sending }));
  addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
}

async function follow(card) {
  try {
    const job = await (await fetch(card.dataset.job)).json();
    if (job.status !== "running") return location.reload();
    const label = card.querySelector("label");
    if (label.textContent !== job.stage) label.textContent = job.stage;
    card.querySelector("progress").value = job.percent;
  } catch {
    // The phone is offline for now.
  }
  setTimeout(follow, POLL_MS, card);
}

document.querySelectorAll("[data-job]").forEach(follow);
