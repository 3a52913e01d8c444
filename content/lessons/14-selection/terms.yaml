- id: genetic-algorithm
  term: {es: algoritmo genético, en: genetic algorithm}
  forms: {es: algoritmos genéticos, en: genetic algorithms}
  definition:
    es: >-
      Método de búsqueda que mejora una población de soluciones mediante selección, cruce y
      mutación, sin usar derivadas.
    en: >-
      A search method that improves a population of solutions by selection, crossover and mutation,
      with no derivatives.

- id: chromosome
  term: {es: cromosoma, en: chromosome}
  forms: {es: cromosomas, en: chromosomes}
  definition:
    es: >-
      La lista de bits o de números que describe una solución. Cada posición es un gen.
    en: >-
      The list of bits or numbers that describes a solution. Each position is a gene.

- id: fitness
  term: {es: aptitud, en: fitness}
  forms: {es: aptitudes, en: fitnesses}
  definition:
    es: >-
      La nota de una solución en un algoritmo genético. Nunca es negativa, y más es mejor.
    en: >-
      A solution's score in a genetic algorithm. It is never negative, and more is better.

- id: gray-code
  term: {es: código Gray, en: Gray code}
  definition:
    es: >-
      Forma de escribir enteros con bits en la que dos consecutivos difieren en un solo bit.
    en: >-
      A way of writing whole numbers in bits so that consecutive ones differ in a single bit.

- id: roulette
  term: {es: ruleta, en: roulette}
  definition:
    es: >-
      Selección en la que la probabilidad de cada individuo es su aptitud dividida entre la
      suma de todas.
    en: >-
      Selection in which each individual's chance is its fitness divided by the sum of them
      all.

- id: tournament
  term: {es: torneo, en: tournament}
  forms: {es: torneos, en: tournaments}
  definition:
    es: Selección que sortea unos pocos individuos y se queda con el más apto.
    en: Selection that draws a few individuals at random and keeps the fittest.

- id: selection-pressure
  term: {es: presión selectiva, en: selection pressure}
  definition:
    es: >-
      Cuánto favorece la selección a los mejores. Más presión acelera la búsqueda y agota antes
      la variedad.
    en: >-
      How strongly selection favours the best. More pressure speeds the search and uses up variety
      sooner.
