- id: delta-rule
  term: {es: regla delta, en: delta rule}
  definition:
    es: >-
      Cambia cada peso en proporción al error, a la pendiente de la activación y a su entrada:
      $\Delta w = \eta\, e\, \varphi'\, x$.
    en: >-
      Changes each weight in proportion to the error, the activation’s slope and its input: $\Delta
      w = \eta\, e\, \varphi'\, x$.

- id: error-surface
  term: {es: superficie de error, en: error surface}
  forms: {es: superficies de error, en: error surfaces}
  definition:
    es: El error de una red visto como una altura, con un eje por cada peso.
    en: A network’s error seen as a height, with one axis for each weight.

- id: gradient-descent
  term: {es: descenso de gradiente, en: gradient descent}
  forms: {es: descenso del gradiente, en: steepest descent}
  definition:
    es: >-
      Buscar un mínimo dando pasos cortos en la dirección en que la función baja más rápido.
    en: >-
      Seeking a minimum by short steps in the direction in which the function falls fastest.

- id: divergence
  term: {es: divergencia, en: divergence}
  forms: {es: diverge, en: diverges}
  definition:
    es: >-
      El error crece sin límite en lugar de bajar, casi siempre porque los pasos son demasiado
      largos.
    en: >-
      The error grows without limit instead of falling, nearly always because the steps are too
      long.

- id: adaptive-predictor
  term: {es: predictor adaptativo, en: adaptive predictor}
  forms: {es: predictores adaptativos, en: adaptive predictors}
  definition:
    es: >-
      Una unidad que estima la próxima muestra de una señal a partir de las anteriores, y corrige
      sus pesos con cada una que llega.
    en: >-
      A unit that estimates a signal’s next sample from those before, and corrects its weights
      as each one arrives.
