- id: ai-rational-is-human
  skill: ai-definitions
  title:
    es: Confunde racional con humano
    en: Takes rational for human
  feedback:
    es: >-
      ¿Con qué se compara el sistema: con una persona o con el mejor resultado posible?
    en: 'What is the system compared with: a person, or the best possible result?'
  remedy:
    es: >-
      Son dos varas distintas. Un programa que copia los errores de un operador es muy humano
      y poco racional; uno que los evita, al revés. Busca en la descripción qué contaría como
      fracaso.
    en: >-
      They are two yardsticks. A program that copies an operator's slips is very human and
      not very rational; one that avoids them is the reverse. Look in the description for
      what would count as failure.

- id: ai-acting-is-thinking
  skill: ai-definitions
  title:
    es: Confunde conducta con proceso
    en: Takes behaviour for process
  feedback:
    es: ¿Se examina lo que pasa dentro del sistema, o solo lo que hace?
    en: Is anyone examining what goes on inside the system, or only what it does?
  remedy:
    es: >-
      Imagina el sistema dentro de una caja cerrada. Si aún puedes evaluarlo, se trata de
      actuar. Si necesitas abrirla para seguir sus pasos, se trata de pensar.
    en: >-
      Picture the system in a closed box. If you can still judge it, this is about acting.
      If you must open the box to follow its steps, it is about thinking.

- id: ai-networks-are-new
  skill: ai-history
  title:
    es: Cree que las redes son recientes
    en: Believes that networks are recent
  feedback:
    es: >-
      Las redes son más antiguas de lo que supones. ¿Cuándo se modeló la primera neurona?
    en: Networks are older than you suppose. When was the first neuron modelled?
  remedy:
    es: >-
      Las redes tuvieron una primera época (1943–1969), cedieron el protagonismo a las reglas
      y volvieron en los ochenta. Lo reciente es la cantidad de datos y de cálculo.
    en: >-
      Networks had a first age (1943–1969), gave way to rules and came back in the eighties.
      What is recent is the amount of data and computing.

- id: ai-all-learns
  skill: ai-approaches
  title: {es: Cree que toda IA aprende, en: Believes that all AI learns}
  feedback:
    es: ¿Cambia ese sistema cuando ve más casos, o solo cuando alguien lo edita?
    en: >-
      Does that system change when it sees more cases, or only when someone edits it?
  remedy:
    es: >-
      Un sistema experto puede atender un millón de casos y seguir idéntico. Solo hay aprendizaje
      si los datos modifican las reglas o los pesos.
    en: >-
      An expert system can handle a million cases and stay exactly the same. There is learning
      only if the data change the rules or the weights.

- id: ai-tested-on-examples
  skill: ai-approaches
  title:
    es: Evalúa con los ejemplos ya vistos
    en: Tests on the examples already seen
  feedback:
    es: ¿Podría sacar esa nota un programa que solo memoriza?
    en: Could a program that only memorises get that score?
  remedy:
    es: >-
      Una lista de los ejemplos con sus respuestas acierta el 100 % de ellos y no sirve para
      nada más. Aparta casos antes de aprender y mide con esos.
    en: >-
      A list of the examples with their answers gets 100% of them right and is good for nothing
      else. Set cases aside before learning, and measure on those.
