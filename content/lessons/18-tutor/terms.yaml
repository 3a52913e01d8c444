- id: tutoring-system
  term:
    es: sistema tutor inteligente
    en: intelligent tutoring system
  definition:
    es: >-
      Programa que resuelve lo que pregunta, estima lo que sabe cada estudiante y adapta a
      ello la enseñanza.
    en: >-
      A program that solves what it asks, estimates what each student knows and adapts its
      teaching to that.

- id: student-model
  term: {es: modelo del estudiante, en: student model}
  definition:
    es: >-
      Lo que un tutor registra y estima de una persona: respuestas, habilidades, errores repetidos
      y preferencias.
    en: >-
      What a tutor records and estimates about a person: answers, skills, repeated errors
      and preferences.

- id: bayesian-logistic
  term:
    es: regresión logística bayesiana
    en: Bayesian logistic regression
  definition:
    es: >-
      Unidad sigmoide que predice una probabilidad y guarda, con cada peso, cuánto duda de
      él.
    en: >-
      A sigmoid unit that predicts a probability, and keeps with each weight how unsure of
      it it is.

- id: matching-hypothesis
  term: {es: hipótesis del emparejamiento, en: matching hypothesis}
  definition:
    es: >-
      La idea, poco respaldada por los ensayos, de que se aprende más con una enseñanza ajustada
      al propio estilo.
    en: >-
      The idea, little supported by trials, that people learn more when taught in their own
      style.

- id: spaced-review
  term: {es: repaso espaciado, en: spaced review}
  forms: {es: repasos espaciados, en: spaced reviews}
  definition:
    es: >-
      Volver a practicar algo tras dejar pasar un tiempo, en vez de hacerlo todo seguido.
    en: Practising something again after a gap, instead of all at once.
