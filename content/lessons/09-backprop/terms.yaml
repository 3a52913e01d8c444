- id: backpropagation
  term: {es: retropropagación, en: backpropagation}
  definition:
    es: 'Método supervisado que entrena una red multicapa: lleva el error de la salida hacia atrás con la regla de la cadena, y mueve cada peso en el sentido que lo reduce.'
    en: A supervised method of training a multilayer network. It carries the output’s error backwards by the chain rule, and moves each weight the way that reduces it.

- id: momentum-term
  term: {es: término de momento, en: momentum term}
  definition:
    es: Fracción $\beta$ del último cambio de un peso, que se suma al siguiente. Acelera los tramos planos y amortigua los zigzags.
    en: A fraction $\beta$ of a weight’s last change, added to its next. It speeds up flat stretches and damps zigzags.

- id: symmetry-breaking
  term: {es: ruptura de la simetría, en: symmetry breaking}
  definition:
    es: Dar pesos iniciales distintos a las unidades ocultas, para que puedan aprender cosas distintas.
    en: Giving hidden units different starting weights, so that they can learn different things.

- id: vanishing-gradient
  term: {es: desvanecimiento del gradiente, en: vanishing gradient}
  definition:
    es: Reducción de los deltas al retroceder por muchas capas, que deja a las primeras casi sin aprender.
    en: The shrinking of deltas as they go back through many layers, which leaves the first ones barely learning.

- id: local-minimum
  term: {es: mínimo local, en: local minimum}
  forms: {es: mínimos locales, en: local minima}
  definition:
    es: Punto en el que ningún cambio pequeño de los pesos reduce el error, aunque en otro lugar pueda ser menor.
    en: A point where no small change of the weights lowers the error, although it may be lower elsewhere.
