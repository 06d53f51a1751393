// Asks the server again at each change, and replaces only the answers.
const form = document.querySelector(".calculator");
const offline = document.getElementById("offline");
let queue = Promise.resolve();

async function ask(button) {
  const query = new URLSearchParams(new FormData(form));
  if (button) query.append(button.name, button.value);
  const response = await fetch(`?${query}`);
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const answer of fresh.querySelectorAll("[data-answer]")) {
    document.getElementById(answer.id).replaceChildren(...answer.childNodes);
  }
  history.replaceState(null, "", `?${query}`);
}

// Each die is added to the roll that the last reply holds, so quick taps must wait their turn.
function enqueue(button) {
  queue = queue.then(() => ask(button)).then(
    () => (offline.hidden = true),
    () => (offline.hidden = false),
  );
}

form.addEventListener("change", () => enqueue());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  enqueue(event.submitter);
});
