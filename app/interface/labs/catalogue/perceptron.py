"""A perceptron that learns letters, the student's own among them."""

from app.engine.letters import LARGE_LETTERS, SMALL_LETTERS
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="perceptron",
    kind="perceptron",
    order=6,
    title=N_("A perceptron learns letters"),
    summary=N_(
        "Train it, watch its weights take shape, then test it with noise or your own drawing."
    ),
    button=N_("Train"),
    defaults={"show_corrections": True},
    groups=[
        Group(
            N_("Training"),
            [
                Choice(
                    "letters",
                    N_("Letters"),
                    N_("Each pixel is an input, and each letter has its own unit."),
                    options={"7x9": N_("Seven letters, 7×9"), "56x72": N_("X, O and I, 56×72")},
                ),
                Choice(
                    "start",
                    N_("Starting weights"),
                    N_("Each start may lead to another solution."),
                    options={"zero": N_("All zero"), "random": N_("Random, from −1 to 1")},
                ),
                Number(
                    "learning_rate",
                    N_("Learning rate η"),
                    N_("How far each correction moves a weight."),
                    slider=(0.05, 2, 0.05),
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Number(
                    "band",
                    N_("Band of indecision"),
                    N_(
                        "A net input this close to 0 gives the answer 0, which counts as a mistake."
                    ),
                ),
                Number("max_epochs", N_("Most epochs"), N_("An epoch shows every letter once.")),
                Number("seed", N_("Seed"), N_("The same seed repeats the same random choices.")),
            ],
            folded=True,
        ),
        Group(
            N_("Test letter"),
            [
                *(
                    Choice(
                        "probe_letter",
                        N_("Letter"),
                        options={letter: letter for letter in stock},
                        when={"letters": [size]},
                    )
                    for size, stock in [("7x9", SMALL_LETTERS), ("56x72", LARGE_LETTERS)]
                ),
                Choice(
                    "probe_font",
                    N_("Typeface"),
                    options={1: N_("Thin"), 2: N_("Bold"), 3: N_("Small")},
                    when={"letters": ["7x9"]},
                ),
                Number(
                    "noise",
                    N_("Noise"),
                    N_("The share of pixels that are flipped, shown in pink."),
                    slider=(0, 0.5, 0.01),
                ),
            ],
            help=N_("Choose the letter to show it, and how much to damage it."),
            place="test",
            live=True,
        ),
    ],
)
