- id: ai-turing
  skills: [ai-definitions]
  prompt:
    es: Un programa pasa la prueba de Turing. ¿Qué queda demostrado?
    en: A program passes the Turing test. What has been shown?
  options:
    - id: a
      text:
        es: Que conversa de forma parecida a una persona.
        en: That it converses much as a person does.
    - id: b
      text:
        es: Que razona con los mismos pasos que una persona.
        en: That it reasons by the same steps as a person.
      feedback:
        es: El juez solo ve las respuestas, nunca los pasos.
        en: The judge sees only the replies, never the steps.
      misconception: ai-acting-is-thinking
    - id: c
      text:
        es: Que da siempre la mejor respuesta posible.
        en: That it always gives the best possible reply.
      feedback:
        es: Equivocarse un poco incluso ayuda a pasarla.
        en: A few mistakes even help it to pass.
      misconception: ai-rational-is-human
    - id: d
      text:
        es: Que aprendió a partir de ejemplos.
        en: That it learnt from examples.
      feedback:
        es: La prueba no pregunta cómo se construyó.
        en: The test does not ask how it was built.
      misconception: ai-all-learns
  answer: a
  hints:
    - es: ¿Qué puede observar el juez?
      en: What can the judge observe?
  solution:
    es: >-
      La prueba compara conducta con conducta humana: mide actuar como una persona.
    en: >-
      The test compares behaviour with human behaviour: it measures acting like a person.

- id: ai-bad-luck
  skills: [ai-definitions]
  prompt:
    es: >-
      Un agente elige la ruta más rápida según todos los datos. Un derrumbe imprevisible lo
      retrasa. ¿Fue racional?
    en: >-
      An agent picks the fastest route on all the data. An unforeseeable landslide delays
      it. Was it rational?
  options:
    - id: a
      text:
        es: 'No: otra ruta habría llegado antes.'
        en: 'No: another route would have been quicker.'
      feedback:
        es: Eso solo se supo después.
        en: That was known only afterwards.
    - id: b
      text:
        es: Solo si un conductor hubiera elegido igual.
        en: Only if a driver would have chosen the same.
      feedback:
        es: Esa es la vara humana, no la racional.
        en: That is the human yardstick, not the rational one.
      misconception: ai-rational-is-human
    - id: c
      text:
        es: 'Sí: eligió lo mejor con lo que sabía.'
        en: 'Yes: it chose the best on what it knew.'
    - id: d
      text:
        es: Solo si dedujo la ruta con lógica formal.
        en: Only if it deduced the route by formal logic.
      feedback:
        es: Al actuar se juzga la elección, no el proceso.
        en: In acting, the choice is judged and not the process.
      misconception: ai-acting-is-thinking
  answer: c
  hints:
    - es: Separa la decisión de su resultado.
      en: Keep the decision apart from its outcome.
  solution:
    es: >-
      La racionalidad se juzga por el resultado esperado con la información disponible.
    en: Rationality is judged by the result expected on the information at hand.

- id: ai-model-of-slips
  skills: [ai-definitions]
  prompt:
    es: >-
      ¿Para qué equipo sería una mala noticia que su programa nunca se equivocara al sumar?
    en: >-
      For which team would it be bad news that their program never slipped when adding?
  options:
    - id: a
      text:
        es: El que construye un demostrador de teoremas.
        en: The one building a prover of theorems.
      feedback:
        es: Ese equipo busca justamente pasos sin error.
        en: Faultless steps are just what that team wants.
    - id: b
      text:
        es: El que minimiza el costo de una flota.
        en: The one minimising the cost of a fleet.
      feedback:
        es: Un error solo le subiría el costo.
        en: A slip would only raise its cost.
    - id: c
      text:
        es: El que modela cómo calculan los niños.
        en: The one modelling how children calculate.
    - id: d
      text:
        es: 'Ninguno: menos errores siempre es mejor IA.'
        en: 'None: fewer mistakes is always better AI.'
      feedback:
        es: Depende de la vara con que se mida.
        en: That depends on the yardstick.
      misconception: ai-rational-is-human
  answer: c
  hints:
    - es: ¿Quién compara su programa con personas?
      en: Who compares their program with people?
  solution:
    es: Un modelo del pensamiento humano debe reproducir también sus errores.
    en: A model of human thought must reproduce its mistakes as well.

- id: ai-hebb-added
  skills: [ai-history]
  prompt:
    es: ¿Qué aportó Hebb que faltaba en la neurona de McCulloch y Pitts?
    en: What did Hebb add that McCulloch and Pitts's neuron lacked?
  options:
    - id: a
      text:
        es: La capacidad de calcular funciones lógicas.
        en: The ability to compute logical functions.
      feedback:
        es: Eso ya lo hacía la neurona de 1943.
        en: The neuron of 1943 already did that.
    - id: b
      text:
        es: Un método para entrenar varias capas.
        en: A method for training several layers.
      feedback:
        es: Eso es la retropropagación, décadas después.
        en: That is backpropagation, decades later.
    - id: c
      text:
        es: Reglas obtenidas de especialistas.
        en: Rules gathered from specialists.
      feedback:
        es: Eso pertenece a los sistemas expertos.
        en: That belongs to expert systems.
    - id: d
      text:
        es: Una idea de cómo cambian las conexiones.
        en: An idea of how connections change.
  answer: d
  hints:
    - es: ¿Quién fijaba las conexiones en 1943?
      en: Who set the connections in 1943?
  solution:
    es: >-
      En 1943 las conexiones eran fijas; en 1949 Hebb propuso que la actividad las refuerza.
    en: >-
      In 1943 connections were fixed; in 1949 Hebb proposed that activity strengthens them.

- id: ai-why-1986
  skills: [ai-history]
  prompt:
    es: ¿Por qué fue tan importante la retropropagación en 1986?
    en: Why did backpropagation matter so much in 1986?
  options:
    - id: a
      text:
        es: Permitía entrenar redes de varias capas.
        en: It could train networks of several layers.
    - id: b
      text:
        es: Fue el primer modelo de una neurona artificial.
        en: It was the first model of an artificial neuron.
      feedback:
        es: Ese modelo tenía ya más de cuarenta años.
        en: That model was over forty years old by then.
      misconception: ai-networks-are-new
    - id: c
      text:
        es: Fue el primer método que aprendía de errores.
        en: It was the first method to learn from mistakes.
      feedback:
        es: El perceptrón lo hacía desde 1958.
        en: The perceptron had done so since 1958.
    - id: d
      text:
        es: Refutó la demostración de Minsky y Papert.
        en: It refuted Minsky and Papert's proof.
      feedback:
        es: 'La demostración sigue en pie: trata de una sola capa.'
        en: 'The proof still stands: it is about a single layer.'
  answer: a
  hints:
    - es: Recuerda qué faltaba en 1969.
      en: Recall what was missing in 1969.
  solution:
    es: >-
      Una capa tiene límites. Con varias se superan, y la retropropagación mostró cómo entrenarlas.
    en: >-
      One layer has limits. Several overcome them, and backpropagation showed how to train
      those.

- id: ai-nesting
  skills: [ai-approaches]
  prompt:
    es: ¿Cuál de estas afirmaciones es correcta?
    en: Which of these statements is right?
  options:
    - id: a
      text:
        es: Todo sistema de IA usa aprendizaje automático.
        en: Every AI system uses machine learning.
      feedback:
        es: Un sistema experto clásico no aprende.
        en: A classic expert system does not learn.
      misconception: ai-all-learns
    - id: b
      text:
        es: Todo aprendizaje automático usa redes neuronales.
        en: All machine learning uses neural networks.
      feedback:
        es: El programa del laboratorio aprende reglas, sin ninguna neurona.
        en: The lab's program learns rules, without a single neuron.
    - id: c
      text:
        es: La visión artificial y las redes neuronales son la misma rama.
        en: Computer vision and neural networks are the same branch.
      feedback:
        es: Una es un problema y las otras, un método.
        en: One is a problem, and the other a method.
    - id: d
      text:
        es: Las redes neuronales son una parte del aprendizaje automático.
        en: Neural networks are one part of machine learning.
  answer: d
  hints:
    - es: Busca un contraejemplo para cada una.
      en: Look for a counter-example to each.
  solution:
    es: >-
      La IA contiene al aprendizaje automático, y este a las redes neuronales, entre otros
      métodos.
    en: >-
      AI contains machine learning, which contains neural networks among other methods.

- id: ai-when-write
  skills: [ai-approaches]
  prompt:
    es: ¿En qué caso conviene más escribir las reglas que aprenderlas?
    en: In which case is it better to write the rules than to learn them?
  options:
    - id: a
      text:
        es: Reconocer una voz, con miles de grabaciones.
        en: Recognising a voice, with thousands of recordings.
      feedback:
        es: Nadie sabe dictar esas reglas, y sobran ejemplos.
        en: Nobody can dictate those rules, and examples abound.
    - id: b
      text:
        es: Comprobar si una viga cumple una norma publicada.
        en: Checking whether a beam meets a published code.
    - id: c
      text:
        es: Detectar fraudes que cambian de forma cada mes.
        en: Spotting frauds that change shape every month.
      feedback:
        es: Habría que reescribirlas cada mes.
        en: They would need rewriting every month.
    - id: d
      text:
        es: 'En ninguno: lo aprendido siempre acierta más que lo escrito.'
        en: 'In none: what is learnt always beats what is written.'
      feedback:
        es: Si la regla exacta se conoce, aprender solo puede aproximarla.
        en: If the exact rule is known, learning can only approximate it.
  answer: b
  hints:
    - es: ¿Dónde se conoce ya la regla exacta?
      en: Where is the exact rule already known?
  solution:
    es: 'La norma ya es una regla exacta: basta con escribirla.'
    en: 'The code is already an exact rule: just write it down.'

- id: ai-fair-test
  skills: [ai-approaches]
  prompt:
    es: >-
      Unas reglas aprendidas aciertan el 100 % de sus 20 ejemplos; las de una experta, el
      85 % de esos mismos. ¿Qué concluyes?
    en: >-
      Learnt rules get 100% of their 20 examples right; an expert's get 85% of the same ones.
      What do you conclude?
  options:
    - id: a
      text:
        es: Las aprendidas son mejores, por 15 puntos.
        en: The learnt ones are better, by 15 points.
      feedback:
        es: Se hicieron a la medida de esos 20 casos.
        en: They were made to fit those 20 cases.
      misconception: ai-tested-on-examples
    - id: b
      text:
        es: Las de la experta son mejores, pues no memorizan.
        en: The expert's are better, since they do not memorise.
      feedback:
        es: Podría ser, pero estos datos no lo muestran.
        en: They might be, but these figures do not show it.
    - id: c
      text:
        es: Falta medir ambas con casos nuevos.
        en: Both have yet to be measured on new cases.
    - id: d
      text:
        es: Las aprendidas ya no fallarán.
        en: The learnt ones will never fail.
      feedback:
        es: En el laboratorio, un 100 % con 20 rocas quedó en 83 % con rocas nuevas.
        en: In the lab, 100% on 20 rocks became 83% on new ones.
  answer: c
  hints:
    - es: ¿Quién había visto ya las respuestas?
      en: Who had already seen the answers?
  solution:
    es: >-
      La prueba favorece a quien aprendió de ella. Solo los casos nuevos comparan con justicia.
    en: >-
      The test favours whoever learnt from it. Only new cases make a fair comparison.

- id: ai-before
  skills: [ai-definitions]
  use: before
  prompt:
    es: >-
      Un controlador de ascensores se evalúa solo por cuánto reduce la espera. ¿Qué idea de
      IA refleja?
    en: >-
      A lift controller is judged only by how much it cuts waiting. Which idea of AI does
      that reflect?
  options:
    - id: a
      text: {es: Actuar como una persona., en: Acting like a person.}
      feedback:
        es: No se lo compara con un ascensorista.
        en: It is not compared with a lift attendant.
    - id: b
      text: {es: Pensar racionalmente., en: Thinking rationally.}
      feedback:
        es: Nadie examina sus deducciones.
        en: Nobody examines its deductions.
    - id: c
      text: {es: Actuar racionalmente., en: Acting rationally.}
    - id: d
      text: {es: Pensar como una persona., en: Thinking like a person.}
      feedback:
        es: No se busca copiar una mente.
        en: Nobody is trying to copy a mind.
  answer: c
  hints:
    - {es: '¿Qué se mide?', en: 'What is measured?'}
  solution:
    es: Se juzga su conducta con una medida de desempeño.
    en: Its behaviour is judged by a measure of performance.

- id: ai-after
  skills: [ai-definitions]
  use: after
  prompt:
    es: >-
      Un sistema de riego se evalúa solo por la cosecha que logra por litro. ¿Qué idea de
      IA refleja?
    en: >-
      An irrigation system is judged only by the crop that it gets per litre. Which idea of
      AI does that reflect?
  options:
    - id: a
      text: {es: Actuar como una persona., en: Acting like a person.}
      feedback:
        es: No se lo compara con un agricultor.
        en: It is not compared with a farmer.
    - id: b
      text: {es: Actuar racionalmente., en: Acting rationally.}
    - id: c
      text: {es: Pensar racionalmente., en: Thinking rationally.}
      feedback:
        es: Nadie examina sus deducciones.
        en: Nobody examines its deductions.
    - id: d
      text: {es: Pensar como una persona., en: Thinking like a person.}
      feedback:
        es: No se busca copiar una mente.
        en: Nobody is trying to copy a mind.
  answer: b
  hints:
    - {es: '¿Qué se mide?', en: 'What is measured?'}
  solution:
    es: Se juzga su conducta con una medida de desempeño.
    en: Its behaviour is judged by a measure of performance.
