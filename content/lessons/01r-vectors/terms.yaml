- id: dot-product
  term: {es: producto escalar, en: dot product}
  forms:
    es: producto punto, productos escalares
    en: dot products, scalar product
  definition:
    es: >-
      El número que resulta de multiplicar dos vectores componente a componente y sumar.
    en: >-
      The number that comes of multiplying two vectors component by component and adding.

- id: perpendicular
  term: {es: perpendicular, en: perpendicular}
  forms: {es: 'perpendiculares, ortogonal, ortogonales', en: orthogonal}
  definition:
    es: >-
      En ángulo recto. Dos vectores no nulos lo están cuando su producto escalar es cero.
    en: At right angles. Two non-zero vectors are so when their dot product is zero.
