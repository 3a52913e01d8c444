// Brings out the arrows of the skill that is pointed at or focused.

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const skill = target.closest("[data-skill]")?.dataset.skill;
    for (const arc of document.querySelectorAll(".arc")) {
      arc.classList.toggle("lit", arc.dataset.ends.split(" ").includes(skill));
    }
  });
}
