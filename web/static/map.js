// Choosing a ruling on the map shows its row of the list there, and lights its ties to concepts.

const map = document.querySelector(".map");
const choice = document.getElementById("map-choice");

map.addEventListener("click", (event) => {
  const number = event.target.closest("a[data-ruling]")?.dataset.ruling;
  if (!number) return;
  event.preventDefault();
  for (const part of map.querySelectorAll("[data-ruling]")) {
    part.classList.toggle("chosen", part.dataset.ruling === number);
  }
  const row = document.getElementById(`ruling-${number}`).cloneNode(true);
  row.removeAttribute("id");
  choice.replaceChildren(row);
  choice.hidden = false;
});
