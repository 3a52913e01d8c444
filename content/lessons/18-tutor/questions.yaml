- id: tutor-new-course
  skills: [tutor-modules]
  prompt:
    es: >-
      Quieres usar este sistema para enseñar hidráulica. ¿Qué módulo necesita contenido nuevo?
    en: You want this system to teach hydraulics. Which module needs new content?
  options:
    - id: a
      text: {es: El módulo tutor., en: The tutor module.}
      feedback:
        es: Elegir la habilidad más débil sirve en cualquier materia.
        en: Choosing the weakest skill works in any subject.
      misconception: tutor-knowing-is-deciding
    - id: b
      text: {es: El de evaluación., en: The evaluation module.}
      feedback:
        es: Resume respuestas, traten de lo que traten.
        en: It sums up answers, whatever they are about.
    - id: c
      text: {es: La interfaz., en: The interface.}
      feedback:
        es: Muestra el contenido, pero no lo guarda.
        en: It shows the content, but does not hold it.
    - id: d
      text: {es: El del dominio., en: The domain module.}
  answer: d
  hints:
    - es: ¿Cuál sabe de neuronas?
      en: Which one knows about neurons?
  solution:
    es: Las lecciones y los ejercicios viven en el dominio.
    en: Lessons and exercises live in the domain.

- id: tutor-same-for-all
  skills: [tutor-modules]
  prompt:
    es: >-
      Un programa corrige bien y explica cada error, pero no recuerda nada de ti entre dos
      problemas. ¿Qué le falta?
    en: >-
      A program grades well and explains each error, but remembers nothing about you between
      problems. What does it lack?
  options:
    - id: a
      text: {es: Un módulo del dominio., en: A domain module.}
      feedback:
        es: Si corrige y explica, conoce la materia.
        en: If it grades and explains, it knows the subject.
    - id: b
      text: {es: Un módulo de evaluación., en: An evaluation module.}
      feedback:
        es: Ese informa al docente; no guía los problemas.
        en: That reports to the instructor; it does not guide the problems.
    - id: c
      text: {es: Más reglas de enseñanza., en: More teaching rules.}
      feedback:
        es: No tendrían ningún dato tuyo con que decidir.
        en: They would have nothing about you to decide on.
      misconception: tutor-knowing-is-deciding
    - id: d
      text: {es: Un modelo del estudiante., en: A student model.}
  answer: d
  hints:
    - es: ¿Dónde se guarda tu historial?
      en: Where is your history kept?
  solution:
    es: Sin modelo del estudiante, cada problema lo recibe un desconocido.
    en: Without a student model, every problem is set to a stranger.

- id: tutor-biggest-move
  skills: [tutor-belief]
  prompt:
    es: Con la misma duda $v$, ¿qué resultado mueve más la media?
    en: With the same doubt $v$, which outcome moves the mean most?
  options:
    - id: a
      text: {es: Fallar con $p = 0.9$., en: A miss at $p = 0.9$.}
    - id: b
      text: {es: Acertar con $p = 0.9$., en: A success at $p = 0.9$.}
      feedback:
        es: 'Era lo esperado: $y - p$ vale solo $0.1$.'
        en: 'It was expected: $y - p$ is only $0.1$.'
    - id: c
      text: {es: Fallar con $p = 0.2$., en: A miss at $p = 0.2$.}
      feedback:
        es: Fallar algo difícil sorprende poco.
        en: Missing something hard is little surprise.
    - id: d
      text: {es: Todos por igual., en: All of them alike.}
      feedback:
        es: El cambio depende de lo previsto.
        en: The change depends on what was predicted.
      misconception: tutor-fixed-step
  answer: a
  hints:
    - es: Calcula $y - p$ en cada caso.
      en: Work out $y - p$ in each case.
  solution:
    es: Su sorpresa, $-0.9$, es la mayor en magnitud.
    en: Its surprise, $-0.9$, is the largest in size.

- id: tutor-hinted
  skills: [tutor-belief]
  prompt:
    es: >-
      Resuelves diez problemas seguidos, todos con pistas. ¿Dominas la habilidad, según este
      tutor?
    en: >-
      You solve ten problems in a row, all with hints. Have you mastered the skill, by this
      tutor's rule?
  options:
    - id: a
      text:
        es: 'Sí: diez superan cualquier racha exigida.'
        en: 'Yes: ten is more than any streak required.'
      feedback:
        es: Un problema con pistas no cuenta como éxito.
        en: A problem with hints does not count as a success.
    - id: b
      text:
        es: Sí, si el modelo ya me da un 90 %.
        en: Yes, if the model now gives me 90%.
      feedback:
        es: Eso acorta la racha, pero no la sustituye.
        en: That shortens the streak, but does not replace it.
    - id: c
      text:
        es: No, y ya no podré dominarla.
        en: No, and now I never can.
      feedback:
        es: Las pistas sirven para aprender; la racha puede empezar después.
        en: Hints are for learning; the streak can start afterwards.
    - id: d
      text:
        es: 'No: falta una racha sin ayuda.'
        en: 'No: an unaided streak is still needed.'
  answer: d
  hints:
    - {es: '¿Qué cuenta como éxito?', en: 'What counts as a success?'}
  solution:
    es: >-
      Solo los problemas resueltos al primer intento y sin ayuda prueban el dominio.
    en: Only problems solved at the first try, unaided, are proof of mastery.

- id: tutor-diagnosis
  skills: [tutor-modules]
  prompt:
    es: ¿Cómo reconoce el sistema que olvidaste el sesgo?
    en: How does the system recognise that you left out the bias?
  options:
    - id: a
      text:
        es: Compara tu número con el de ese procedimiento erróneo.
        en: It compares your number with what that wrong procedure gives.
    - id: b
      text:
        es: Lo deduce del estilo que diste en la encuesta inicial.
        en: It infers it from your style in the opening survey.
      feedback:
        es: El estilo no interviene en el diagnóstico.
        en: Style plays no part in diagnosis.
    - id: c
      text:
        es: Una red entrenada interpreta tu razonamiento.
        en: A trained network interprets your reasoning.
      feedback:
        es: Solo ve el valor que escribes.
        en: It sees only the value that you type.
    - id: d
      text:
        es: Supone el error más frecuente en tu clase.
        en: It assumes your class's most frequent error.
      feedback:
        es: Usa tu respuesta, no la de los demás.
        en: It uses your answer, not other people's.
  answer: a
  hints:
    - es: ¿De cuántas maneras resuelve cada problema?
      en: In how many ways does it solve each problem?
  solution:
    es: >-
      El dominio también resuelve el problema mal, a propósito. Una coincidencia es un indicio,
      no una certeza.
    en: >-
      The domain also solves the problem wrongly, on purpose. A match is a clue, not a certainty.

- id: tutor-trials
  skills: [style-evidence]
  prompt:
    es: >-
      ¿Qué han encontrado, en su mayoría, los ensayos que adaptan la enseñanza al estilo?
    en: What have trials of matching teaching to style mostly found?
  options:
    - id: a
      text:
        es: Una gran ganancia, sobre todo en los visuales.
        en: A large gain, above all for visual students.
      feedback:
        es: Es una creencia extendida, pero los ensayos no la respaldan.
        en: It is a common belief, but the trials do not bear it out.
      misconception: tutor-preference-is-learning
    - id: b
      text:
        es: Que las personas no tienen preferencias.
        en: That people have no preferences.
      feedback:
        es: Las preferencias existen; lo dudoso es su efecto.
        en: Preferences exist; it is their effect that is in doubt.
    - id: c
      text:
        es: Poca o ninguna ganancia de aprendizaje.
        en: Little or no gain in learning.
    - id: d
      text:
        es: Que todos los métodos enseñan igual.
        en: That all methods teach equally well.
      feedback:
        es: Algunos, como el repaso espaciado, sí ayudan.
        en: Some, such as spaced review, do help.
  answer: c
  hints:
    - es: Separa preferir de aprender.
      en: Keep preferring apart from learning.
  solution:
    es: >-
      Hay preferencias y hay métodos mejores, pero emparejar unas con otros ha aportado poco.
    en: >-
      There are preferences and there are better methods, but pairing them up has added little.

- id: tutor-self-chosen
  skills: [style-evidence]
  prompt:
    es: >-
      Quienes eligen el diálogo socrático sacan mejores notas. ¿Qué falta para decir que el
      diálogo las causa?
    en: >-
      Those who choose the Socratic dialogue get better marks. What is needed before saying
      that the dialogue causes them?
  options:
    - id: a
      text:
        es: Observar a muchos más estudiantes.
        en: Observing many more students.
      feedback:
        es: Seguirían eligiendo, y quizá lo eligen los mejor preparados.
        en: They would still choose, and perhaps the best prepared choose it.
    - id: b
      text:
        es: Preguntarles si les resultó útil.
        en: Asking whether they found it useful.
      feedback: {es: Eso mide una impresión., en: That measures an impression.}
      misconception: tutor-preference-is-learning
    - id: c
      text:
        es: Asignar el método por sorteo.
        en: Assigning the method by lot.
    - id: d
      text:
        es: 'Nada: la diferencia ya lo prueba.'
        en: 'Nothing: the gap already proves it.'
      feedback:
        es: Los grupos podían diferir desde antes.
        en: The groups may have differed beforehand.
  answer: c
  hints:
    - es: ¿En qué más difieren quienes lo eligen?
      en: How else do those who choose it differ?
  solution:
    es: El sorteo evita que el método venga ligado a la preparación o al interés.
    en: A draw keeps the method from being tied to preparation or interest.

- id: tutor-advice
  skills: [style-evidence]
  prompt:
    es: Un amigo «visual» tiene examen en un mes. ¿Qué consejo tiene más respaldo?
    en: A “visual” friend has an exam in a month. Which advice is best supported?
  options:
    - id: a
      text:
        es: Estudiar solo con diagramas y videos.
        en: Study only from diagrams and videos.
      feedback:
        es: Perdería contenido, sin ganancia demostrada.
        en: He would lose content, for no proven gain.
      misconception: tutor-preference-is-learning
    - id: b
      text:
        es: Repetir la encuesta para afinar su estilo.
        en: Retake the survey to refine his style.
      feedback:
        es: Conocer mejor una preferencia no la vuelve eficaz.
        en: Knowing a preference better does not make it effective.
    - id: c
      text:
        es: Concentrar todas las horas en los dos últimos días.
        en: Put all his hours into the last two days.
      feedback:
        es: Las mismas horas se recuerdan mejor si se espacian.
        en: The same hours are better remembered when spaced.
    - id: d
      text:
        es: Repartir la práctica y los repasos en el mes.
        en: Spread practice and review over the month.
  answer: d
  hints:
    - es: ¿Qué ayuda sea cual sea el estilo?
      en: What helps whatever the style?
  solution:
    es: El repaso espaciado está bien respaldado; estudiar según el estilo, no.
    en: Spaced review is well supported; studying by style is not.

- id: tutor-before
  skills: [style-evidence]
  use: before
  prompt:
    es: >-
      Se sortea quién estudia con diagramas y quién con texto. Tanto «visuales» como «verbales»
      aprenden más con diagramas. ¿Qué apoya esto?
    en: >-
      Lots decide who studies from diagrams and who from text. Both “visual” and “verbal”
      students learn more from diagrams. What does this support?
  options:
    - id: a
      text:
        es: Que conviene enseñar a cada uno según su estilo.
        en: That each student should be taught in their own style.
      feedback:
        es: El ganador fue el mismo en ambos grupos.
        en: The winner was the same in both groups.
    - id: b
      text:
        es: Que la encuesta clasificó mal a uno de los grupos.
        en: That the survey misjudged one of the groups.
      feedback:
        es: Preferir algo no implica aprender más con ello.
        en: Preferring something does not imply learning more from it.
      misconception: tutor-preference-is-learning
    - id: c
      text:
        es: Que ese método ayuda, sea cual sea el estilo.
        en: That this method helps, whatever the style.
    - id: d
      text:
        es: 'Nada: debieron elegir ellos el método.'
        en: 'Nothing: they should have chosen the method.'
      feedback:
        es: El sorteo es lo que permite comparar.
        en: The draw is what allows the comparison.
  answer: c
  hints:
    - es: ¿Cambia el ganador con el estilo?
      en: Does the winner change with style?
  solution:
    es: >-
      El mismo método gana en los dos grupos: eso apoya al método y no al emparejamiento.
    en: >-
      The same method wins in both groups: that supports the method, not matching.

- id: tutor-after
  skills: [style-evidence]
  use: after
  prompt:
    es: >-
      Se sortea quién estudia en el laboratorio y quién en clase. Tanto «activos» como «reflexivos»
      aprenden más en el laboratorio. ¿Qué apoya esto?
    en: >-
      Lots decide who studies in the lab and who in lectures. Both “active” and “reflective”
      students learn more in the lab. What does this support?
  options:
    - id: a
      text:
        es: Que conviene enseñar a cada uno según su estilo.
        en: That each student should be taught in their own style.
      feedback:
        es: El ganador fue el mismo en ambos grupos.
        en: The winner was the same in both groups.
    - id: b
      text:
        es: Que ese método ayuda, sea cual sea el estilo.
        en: That this method helps, whatever the style.
    - id: c
      text:
        es: Que la encuesta clasificó mal a uno de los grupos.
        en: That the survey misjudged one of the groups.
      feedback:
        es: Preferir algo no implica aprender más con ello.
        en: Preferring something does not imply learning more from it.
      misconception: tutor-preference-is-learning
    - id: d
      text:
        es: 'Nada: debieron elegir ellos el método.'
        en: 'Nothing: they should have chosen the method.'
      feedback:
        es: El sorteo es lo que permite comparar.
        en: The draw is what allows the comparison.
  answer: b
  hints:
    - es: ¿Cambia el ganador con el estilo?
      en: Does the winner change with style?
  solution:
    es: >-
      El mismo método gana en los dos grupos: eso apoya al método y no al emparejamiento.
    en: >-
      The same method wins in both groups: that supports the method, not matching.
