// The pages of the notebook, of data sets and of models.

import { offerPictures } from "./saving.js";

for (const saver of document.querySelectorAll("[data-saver]")) {
  offerPictures(saver, document.querySelector("main"), "dendrita");
}

// A file that is too large is refused before it is sent.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-megabytes]")) return;
  const tooLarge = target.files[0]?.size > target.dataset.megabytes * 2 ** 20;
  target.setCustomValidity(tooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});
