- id: derivative
  term: {es: derivada, en: derivative}
  forms: {es: derivadas, en: derivatives}
  definition:
    es: >-
      La pendiente de una función en un punto: cuánto cambia por cada unidad de un paso muy pequeño.
    en: >-
      A function’s slope at a point: how much it changes for each unit of a very small step.

- id: partial-derivative
  term: {es: derivada parcial, en: partial derivative}
  forms: {es: derivadas parciales, en: partial derivatives}
  definition:
    es: La derivada respecto de una variable, con las demás fijas.
    en: The derivative with respect to one variable, with the others held fixed.

- id: chain-rule
  term: {es: regla de la cadena, en: chain rule}
  definition:
    es: >-
      La derivada de varias funciones encadenadas es el producto de las derivadas de todas.
    en: >-
      The derivative of several functions in a chain is the product of all their derivatives.
