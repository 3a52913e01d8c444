- id: supervised-learning
  term: {es: aprendizaje supervisado, en: supervised learning}
  definition:
    es: Aprender de ejemplos que traen su salida deseada.
    en: Learning from examples that come with their desired output.

- id: unsupervised-learning
  term: {es: aprendizaje no supervisado, en: unsupervised learning}
  definition:
    es: Aprender solo de las entradas, buscando en ellas grupos o regularidades.
    en: Learning from the inputs alone, by looking for groups or regularities in them.

- id: reinforcement-learning
  term: {es: aprendizaje por refuerzo, en: reinforcement learning}
  definition:
    es: >-
      Aprender probando acciones y recibiendo una puntuación, sin que nadie indique la acción
      correcta.
    en: Learning by trying actions and getting a score, without being told the right action.

- id: hebb-rule
  term: {es: regla de Hebb, en: Hebb’s rule}
  forms: {es: regla hebbiana, en: 'Hebb''s rule, Hebbian rule'}
  definition:
    es: >-
      Una conexión se refuerza cuando sus dos extremos están activos a la vez: $\Delta w = \eta\,
      x\, y$.
    en: >-
      A connection grows stronger when its two ends are active together: $\Delta w = \eta\, x\,
      y$.

- id: learning-rate
  term: {es: tasa de aprendizaje, en: learning rate}
  forms: {es: tasas de aprendizaje, en: learning rates}
  definition:
    es: >-
      El número positivo $\eta$ que multiplica cada cambio de los pesos y fija así el tamaño del
      paso.
    en: >-
      The positive number $\eta$ that multiplies every change in the weights, and so sets the
      size of the step.

- id: classical-conditioning
  term: {es: condicionamiento clásico, en: classical conditioning}
  definition:
    es: >-
      Un estímulo neutro acaba provocando una respuesta, tras acompañar varias veces a otro que
      ya la provocaba.
    en: >-
      A neutral stimulus comes to cause a response, after repeatedly going with another that already
      caused it.
