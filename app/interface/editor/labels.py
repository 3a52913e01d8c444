"""What each field of the content is called. One that is not named here is not shown."""

from typing import NamedTuple

from app.interface.languages import N_


class Label(NamedTuple):
    text: str
    help: str = ""
    entry: str = ""  # what one entry of a list is called


_HINTS = N_("Opened one at a time: first a nudge, then the principle.")

# By `Model.field`, or by the field alone.
LABELS: dict[str, Label] = {
    "title": Label(N_("Title")),
    "summary": Label(N_("Summary"), N_("One sentence, shown on the course map.")),
    "languages": Label(N_("Languages"), N_("A text without a translation is shown as it is.")),
    "lessons": Label(N_("Order of the lessons")),
    "methods": Label(
        N_("From style to method"), N_("The method first offered. A student may always change it.")
    ),
    "reflective_sensing": Label(N_("Reflective and sensing")),
    "reflective_intuitive": Label(N_("Reflective and intuitive")),
    "active_sensing": Label(N_("Active and sensing")),
    "active_intuitive": Label(N_("Active and intuitive")),
    "number": Label(N_("Lesson number"), N_("Leave it empty for a refresher.")),
    "minutes": Label(N_("Minutes that it takes")),
    "hidden": Label(N_("Hide it from students for now")),
    "goals": Label(N_("Goals"), N_("What a student will be able to do by the end."), N_("Goal")),
    "blocks": Label(
        N_("Order of the blocks"), N_("The method orders the types; this, the blocks of one type.")
    ),
    "Lesson.skills": Label(N_("Order of the skills")),
    "Lesson.misconceptions": Label(N_("Misconceptions")),
    "Lesson.exercises": Label(N_("Exercises")),
    "Lesson.questions": Label(N_("Questions")),
    "Lesson.terms": Label(N_("Glossary")),
    "body": Label(N_("Text")),
    "Figure.body": Label(N_("Caption")),
    "beside": Label(N_("The block that it goes with")),
    "alt": Label(N_("Description for those who cannot see it")),
    "image": Label(N_("Image")),
    "Figure.picture": Label(N_("What the built-in picture shows")),
    "runs": Label(N_("The experiments that it draws")),
    "turns": Label(N_("Turns"), N_("The first turn opens the dialogue."), N_("Turn")),
    "ask": Label(N_("Question")),
    "replies": Label(N_("Replies to choose from"), "", N_("Reply")),
    "text": Label(N_("Text")),
    "response": Label(N_("Tutor's response")),
    "next": Label(N_("Then go to")),
    "lab": Label(N_("Lab")),
    "preset": Label(N_("How the lab opens")),
    "predict": Label(N_("Prediction"), N_("Asked before the student runs anything.")),
    "options": Label(N_("Options"), "", N_("Option")),
    "goal": Label(N_("Goal")),
    "hint": Label(N_("Hint")),
    "Goal.conditions": Label(
        N_("Conditions"), N_("A run meets the goal when all of them hold."), N_("Condition")
    ),
    "value": Label(N_("What to look at")),
    "equals": Label(N_("Equal to")),
    "at_least": Label(N_("At least")),
    "at_most": Label(N_("At most")),
    "Goal.solution": Label(
        N_("Settings that meet the goal"),
        N_("They are run to prove that it can be met. Students never see them."),
    ),
    "explain": Label(N_("Question to answer afterwards")),
    "explanation": Label(N_("Explanation"), N_("Shown once the student has written theirs.")),
    "term": Label(N_("Term")),
    "forms": Label(N_("Other forms"), N_("Plurals and synonyms, separated by commas.")),
    "definition": Label(N_("Definition")),
    "requires": Label(
        N_("Prerequisites"), N_("The skills that a student needs first."), N_("Prerequisite")
    ),
    "skill": Label(N_("Skill")),
    "skills": Label(N_("Skills that it tests"), "", N_("Skill")),
    "Misconception.title": Label(N_("Title"), N_("For instructors' reports.")),
    "Misconception.feedback": Label(
        N_("Feedback"), N_("For a student who has just made it. Do not give the answer.")
    ),
    "remedy": Label(N_("Remedy"), N_("A short explanation, for a student who keeps making it.")),
    "feedback": Label(N_("Feedback"), N_("For a student who chooses it by mistake.")),
    "misconception": Label(N_("Misconception that it shows")),
    "prompt": Label(N_("Question")),
    "answer": Label(N_("Right option")),
    "use": Label(N_("Where it is asked"), N_("A test's questions never appear in practice.")),
    "hints": Label(N_("Hints"), _HINTS, N_("Hint")),
    "solution": Label(N_("Worked solution"), N_("Shown after the right answer or the last hint.")),
    "statement": Label(
        N_("Statement"),
        N_("[[V]] stands for the value called V. Put it inside the maths, as in $V = [[V]]$."),
    ),
    "settings": Label(N_("The problem's data")),
    "words": Label(N_("Phrases that the problem draws from"), "", N_("Phrase")),
    "steps": Label(N_("Steps"), N_("The student answers them in turn."), N_("Step")),
    "labels": Label(
        N_("Symbol beside each answer box"), N_("In LaTeX, without dollar signs."), N_("Box")
    ),
    "variables": Label(N_("Variables"), N_("Drawn anew for each problem."), N_("Variable")),
    "name": Label(N_("Name")),
    "least": Label(N_("Smallest")),
    "most": Label(N_("Largest")),
    "step": Label(N_("In steps of")),
    "derived": Label(
        N_("Computed values"),
        N_("For data that follow from the variables, such as a total."),
        N_("Computed value"),
    ),
    "conditions": Label(
        N_("Conditions"),
        N_("Only numbers that meet them all are asked, as in R1 != R2 or I < 5."),
        N_("Condition"),
    ),
    "working": Label(
        N_("Answer key"),
        N_(
            "Formulas take + - * / ^, brackets, pi, e, sqrt, exp, ln, log10, sin, cos, tan, "
            "abs, round, min and max. They may use the results of earlier steps."
        ),
    ),
    "Working.name": Label(N_("Name of the result")),
    "formula": Label(N_("Formula")),
    "decimals": Label(N_("Decimals to ask for"), N_("Empty asks for the exact value.")),
    "tolerance": Label(N_("Tolerance, in per cent"), N_("0 allows only for rounding.")),
    "mistakes": Label(
        N_("Typical mistakes"),
        N_("A student whose number fits a wrong formula gets that misconception's feedback."),
        N_("Mistake"),
    ),
    "Mistake.formula": Label(N_("Wrong formula")),
    "groups": Label(N_("Groups"), "", N_("Group")),
    "items": Label(
        N_("Items"),
        N_(
            "In order: active or reflective, sensing or intuitive, "
            "visual or verbal, sequential or global."
        ),
        N_("Item"),
    ),
    "stem": Label(N_("Question")),
    "a": Label(N_("Option for the first pole")),
    "b": Label(N_("Option for the second pole")),
    "bank": Label(N_("The right option for each phrase")),
    "Sorting.rows": Label(N_("Phrases in each problem")),
    "Sequence.order": Label(N_("The right order"), "", N_("Place")),
    "Sequence.count": Label(N_("Options in each problem")),
}

# The built-in generators' ranges, and what a run reports. Others go by their own names.
SETTINGS = {
    "max_weight": N_("Largest weight"),
    "largest_weight": N_("Largest weight"),
    "largest_tenths": N_("Largest weight, in tenths"),
    "max_input": N_("Largest input"),
    "largest_input": N_("Largest input"),
    "largest_bias": N_("Largest bias"),
    "largest_sample": N_("Largest sample"),
    "most_units": N_("Most units"),
    "most_inputs": N_("Most inputs"),
    "largest_net": N_("Largest net input"),
    "max_net": N_("Largest net input"),
    "rates": N_("Learning rates to draw from"),
    "bands": N_("Bands of indecision to draw from"),
    "xor_share": N_("Share of problems on XOR"),
    "largest_gap": N_("Largest difference"),
    "counts": N_("Sample sizes to draw from"),
    "net": N_("Net input"),
    "output": N_("Output"),
    "derivative": N_("Derivative"),
    "rows_right": N_("Rows that are right"),
    "right": N_("Points that are right"),
    "wrong": N_("Points that are wrong"),
    "updates": N_("Corrections made"),
    "noisy_hits": N_("Share right with noise"),
    "evaluations": N_("Evaluations made"),
    "final_mse": N_("Final error"),
    "train_accuracy": N_("Accuracy in training"),
    "validation_accuracy": N_("Accuracy in validation"),
    "weights": N_("Weights"),
    "quantization_error": N_("Quantisation error"),
    "topographic_error": N_("Topographic error"),
    "idle_units": N_("Units that never win"),
    "energy": N_("Energy"),
    "wrong_pixels": N_("Pixels that are wrong"),
    "stable_patterns": N_("Patterns that are stable"),
    "leaves": N_("Leaves"),
    "nodes": N_("Nodes"),
    "best_fitness": N_("Best fitness"),
    "mean_fitness": N_("Mean fitness"),
    "best_generation": N_("Generation of the best"),
    "distance_to_summit": N_("Distance to the summit"),
    "steps": N_("Steps taken"),
    "train_mse": N_("Training error"),
    "validation_mse": N_("Validation error"),
    "train_hits": N_("Share right in training"),
    "validation_hits": N_("Share right in validation"),
}
