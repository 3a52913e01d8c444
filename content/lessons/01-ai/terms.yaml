- id: turing-test
  term: {es: prueba de Turing, en: Turing test}
  definition:
    es: >-
      Prueba en la que alguien conversa por escrito e intenta distinguir a una máquina de
      una persona.
    en: >-
      A test in which someone converses in writing and tries to tell a machine from a person.

- id: rational-agent
  term: {es: agente racional, en: rational agent}
  definition:
    es: >-
      Sistema que percibe su entorno y elige la acción de la que espera el mejor resultado,
      con lo que sabe.
    en: >-
      A system that senses its surroundings and takes the action from which it expects the
      best result, on what it knows.

- id: expert-system
  term: {es: sistema experto, en: expert system}
  forms: {es: sistemas expertos, en: expert systems}
  definition:
    es: Programa que encadena reglas «si… entonces…» obtenidas de especialistas.
    en: A program that chains “if… then…” rules gathered from specialists.

- id: symbolic-ai
  term: {es: IA simbólica, en: symbolic AI}
  definition:
    es: Tradición que representa el conocimiento con símbolos y reglas explícitas.
    en: The tradition that holds knowledge as symbols and explicit rules.

- id: machine-learning
  term: {es: aprendizaje automático, en: machine learning}
  definition:
    es: >-
      Métodos con los que un programa obtiene sus reglas o sus pesos a partir de datos.
    en: Methods by which a program gets its rules or weights from data.
