"""Turns what pydantic finds wrong with a spec into a message that a student can act on."""

from pydantic import ValidationError

from app.refusal import Refusal


def explain(invalid: ValidationError) -> Refusal:
    """The first problem, naming its field and what the field allows."""
    error = invalid.errors()[0]
    field = ".".join(str(part) for part in error["loc"])
    context = error.get("ctx", {})
    if isinstance(refusal := context.get("error"), Refusal):
        return refusal
    limit = next((_plain(context[key]) for key in ("ge", "gt", "le", "lt") if key in context), "")
    match error["type"]:
        case "greater_than_equal":
            return Refusal("%(field)s must be at least %(limit)s.", field=field, limit=limit)
        case "greater_than":
            return Refusal("%(field)s must be greater than %(limit)s.", field=field, limit=limit)
        case "less_than_equal":
            return Refusal("%(field)s must be at most %(limit)s.", field=field, limit=limit)
        case "less_than":
            return Refusal("%(field)s must be less than %(limit)s.", field=field, limit=limit)
        case "too_short" | "string_too_short":
            return Refusal(
                "The length of %(field)s must be at least %(limit)s.",
                field=field,
                limit=context["min_length"],
            )
        case "too_long" | "string_too_long":
            return Refusal(
                "The length of %(field)s must be at most %(limit)s.",
                field=field,
                limit=context["max_length"],
            )
        case "literal_error" | "enum":
            allowed = context["expected"].replace("'", "").replace(" or ", ", ")
            return Refusal("%(field)s must be one of: %(allowed)s.", field=field, allowed=allowed)
        case "extra_forbidden":
            return Refusal("This experiment has no field called %(field)s.", field=field)
        case "missing":
            return Refusal("%(field)s needs a value.", field=field)
        case "int_type" | "int_parsing" | "int_from_float":
            return Refusal("%(field)s must be a whole number.", field=field)
        case "float_type" | "float_parsing" | "finite_number":
            return Refusal("%(field)s must be a finite number.", field=field)
        case "bool_type" | "bool_parsing":
            return Refusal("%(field)s must be true or false.", field=field)
        case "list_type" | "tuple_type":
            return Refusal("%(field)s must be a list, in square brackets.", field=field)
        case "string_type":
            return Refusal("%(field)s must be text, in quotes.", field=field)
        case "model_type" | "dict_type":
            return Refusal("%(field)s must be a set of fields, in braces.", field=field)
    return Refusal("%(field)s cannot take that value.", field=field)


def _plain(number: float) -> str:
    return f"{number:.12g}"
