- id: decision-boundary
  term: {es: frontera de decisión, en: decision boundary}
  forms: {es: fronteras de decisión, en: decision boundaries}
  definition:
    es: >-
      Los puntos en los que un clasificador cambia de respuesta. En una unidad escalón, aquellos
      con $v = 0$.
    en: >-
      The points at which a classifier changes its answer. For a step unit, those where $v = 0$.

- id: linearly-separable
  term: {es: linealmente separable, en: linearly separable}
  forms:
    es: linealmente separables, separabilidad lineal
    en: linear separability
  definition:
    es: Se dice de dos clases cuando alguna recta, o algún hiperplano, deja una a cada lado.
    en: Said of two classes when some line, or hyperplane, has one on each side.

- id: half-plane
  term: {es: semiplano, en: half-plane}
  forms: {es: semiplanos, en: half-planes}
  definition:
    es: Cada una de las dos partes en que una recta divide el plano.
    en: Either of the two parts into which a line divides the plane.

- id: hyperplane
  term: {es: hiperplano, en: hyperplane}
  forms: {es: hiperplanos, en: hyperplanes}
  definition:
    es: >-
      Los puntos que cumplen $w \cdot x + b = 0$: una recta con dos entradas, un plano con tres
      y su equivalente con más.
    en: >-
      The points where $w \cdot x + b = 0$: a line with two inputs, a plane with three, and their
      counterpart with more.

- id: convex-hull
  term: {es: envolvente convexa, en: convex hull}
  forms: {es: envolventes convexas, en: convex hulls}
  definition:
    es: >-
      La menor región sin entrantes que contiene unos puntos: lo que encierra una banda elástica
      tensada a su alrededor.
    en: >-
      The smallest region with no dents that holds some points: what a rubber band stretched around
      them encloses.
