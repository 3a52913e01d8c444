- id: crossover
  term: {es: cruce, en: crossover}
  definition:
    es: >-
      Operador que forma hijos repartiendo, posición por posición, los genes de dos progenitores.
    en: >-
      The operator that makes children by dealing out two parents' genes, position by position.

- id: mutation
  term: {es: mutación, en: mutation}
  forms: {es: mutaciones, en: mutations}
  definition:
    es: >-
      Cambio al azar de un gen: se invierte un bit o se suma ruido a un número.
    en: >-
      A random change to a gene: a bit is flipped, or noise is added to a number.

- id: mutation-rate
  term: {es: tasa de mutación, en: mutation rate}
  definition:
    es: La probabilidad $p_m$ de que mute cada gen de cada hijo.
    en: The chance $p_m$ that each gene of each child mutates.

- id: premature-convergence
  term:
    es: convergencia prematura
    en: premature convergence
  definition:
    es: >-
      Pérdida de la diversidad de una población antes de haber llegado a la mejor solución.
    en: >-
      A population's loss of diversity before it has reached the best solution.

- id: elitism
  term: {es: elitismo, en: elitism}
  forms: {es: élite, en: elite}
  definition:
    es: >-
      Pasar sin cambios a los mejores individuos, la élite, a la generación siguiente.
    en: >-
      Passing the best individuals, the elite, on to the next generation unchanged.
