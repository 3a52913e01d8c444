- id: tutor-jobs
  generator: sorting
  title: {es: '¿De quién es el trabajo?', en: 'Whose job is it?'}
  statement:
    es: Estas son algunas tareas de este sistema.
    en: Here are some of this system's jobs.
  settings:
    rows: 4
    bank:
      page: interface
      form: interface
      phone: interface
      solve: domain
      wrong: domain
      lessons: domain
      chance: student
      suspect: student
      style: student
      next: tutor
      fade: tutor
      back: tutor
      report: evaluation
      grades: evaluation
      items: evaluation
  words:
    page:
      es: Mostrar la página en tu idioma.
      en: Showing the page in your language.
    form:
      es: Recibir el formulario que envías.
      en: Receiving the form that you send.
    phone:
      es: Acomodar la pantalla a un teléfono.
      en: Fitting the screen to a phone.
    solve:
      es: Calcular la solución de un ejercicio.
      en: Working out an exercise's solution.
    wrong:
      es: Calcular qué saldría al olvidar el sesgo.
      en: Working out what leaving out the bias would give.
    lessons:
      es: Guardar las lecciones y sus requisitos.
      en: Holding the lessons and their prerequisites.
    chance:
      es: Estimar tu probabilidad de acertar.
      en: Estimating your chance of success.
    suspect:
      es: Llevar la cuenta de un error que repites.
      en: Keeping count of an error that you repeat.
    style:
      es: Guardar tu estilo de aprendizaje.
      en: Holding your learning style.
    next:
      es: Elegir el problema siguiente.
      en: Choosing the next problem.
    fade:
      es: Decidir cuántos pasos darte resueltos.
      en: Deciding how many steps to work for you.
    back:
      es: Volver a un requisito tras varios fallos.
      en: Going back to a prerequisite after several misses.
    report:
      es: Resumir el avance de toda la clase.
      en: Summing up the whole class's progress.
    grades:
      es: Preparar las notas para exportarlas.
      en: Preparing the grades for export.
    items:
      es: Señalar al docente las preguntas más falladas.
      en: Showing the instructor the questions most often missed.
  steps:
    - id: sort
      skills: [tutor-modules]
      prompt: {es: '¿Qué módulo hace cada una?', en: 'Which module does each?'}
      entry: match
      options:
        - id: interface
          text: {es: Interfaz, en: Interface}
        - id: domain
          text: {es: Dominio, en: Domain}
        - id: student
          text: {es: Modelo del estudiante, en: Student model}
        - id: tutor
          text: {es: Tutor, en: Tutor}
        - id: evaluation
          text: {es: Evaluación, en: Evaluation}
      hints:
        - es: >-
            ¿Trata de la pantalla, de la materia, de ti, del paso siguiente o de un informe?
          en: Is it about the screen, the subject, you, the next step or a report?
        - es: >-
            El dominio y el modelo del estudiante saben; el tutor decide; la interfaz muestra;
            la evaluación informa.
          en: >-
            The domain and the student model know; the tutor decides; the interface shows;
            evaluation reports.
      solution:
        es: >-
          Lo que vale para cualquier estudiante es del dominio, y lo que te describe, del
          modelo del estudiante. Las decisiones de enseñanza son del tutor; las páginas, de
          la interfaz; los informes, de la evaluación.
        en: >-
          What holds for any student is the domain's, and what describes you is the student
          model's. Teaching decisions are the tutor's, pages the interface's, and reports
          evaluation's.

- id: tutor-update
  generator: belief_update
  title: {es: Actualiza la creencia, en: Update the belief}
  statement:
    es: >-
      El nivel de un estudiante tiene media $m = [[m]]$ y varianza $v = [[v]]$. Para el paso
      siguiente, el modelo predice $p = [[p]]$. El resultado es $y = [[y]]$ (1 es acierto
      y 0, error).
    en: >-
      A student's level has mean $m = [[m]]$ and variance $v = [[v]]$. For the next step,
      the model predicts $p = [[p]]$. The outcome is $y = [[y]]$ (1 is right, 0 is wrong).
  steps:
    - id: brake
      skills: [tutor-belief]
      prompt: {es: Calcula el freno., en: Work out the brake.}
      labels: [c]
      hints:
        - es: Empieza por $h = p(1 - p)$.
          en: Start with $h = p(1 - p)$.
        - es: El freno es $c = 1/(1 + hv)$.
          en: The brake is $c = 1/(1 + hv)$.
      solution:
        es: Con $h = [[h]]$, $c = 1/(1 + [[h]] \cdot [[v]])$, que da $[[c]]$.
        en: With $h = [[h]]$, $c = 1/(1 + [[h]] \cdot [[v]])$, which is $[[c]]$.
    - id: mean
      skills: [tutor-belief]
      prompt: {es: '¿Cuál es la nueva media?', en: 'What is the new mean?'}
      labels: [m]
      hints:
        - es: ¿Fue el resultado mejor o peor de lo previsto?
          en: Was the outcome better or worse than predicted?
        - es: Suma $v\,(y - p)\,c$ a la media.
          en: Add $v\,(y - p)\,c$ to the mean.
      solution:
        es: >-
          A $[[m]]$ se le suma $[[v]] \cdot ([[y]] - [[p]]) \cdot [[c]]$, y queda $[[mean]]$.
        en: >-
          To $[[m]]$ add $[[v]] \cdot ([[y]] - [[p]]) \cdot [[c]]$, which gives $[[mean]]$.
    - id: variance
      skills: [tutor-belief]
      prompt: {es: '¿Y la nueva varianza?', en: 'And the new variance?'}
      labels: [v]
      hints:
        - es: No depende de si acertó.
          en: It does not depend on whether the answer was right.
        - es: Resta $v^2 h\,c$ a la varianza.
          en: Take $v^2 h\,c$ from the variance.
      solution:
        es: >-
          A $[[v]]$ se le resta $[[v]]^2 \cdot [[h]] \cdot [[c]]$, y queda $[[variance]]$.
        en: >-
          From $[[v]]$ take $[[v]]^2 \cdot [[h]] \cdot [[c]]$, which leaves $[[variance]]$.

- id: tutor-luck
  generator: lucky_streak
  title: {es: '¿Racha o suerte?', en: 'Streak or luck?'}
  statement:
    es: >-
      Otro tutor aprueba a quien resuelve $[[streak]]$ problemas seguidos. Cada problema tiene
      $[[parts]]$ pasos, y cada paso, $[[options]]$ opciones con una sola correcta.
    en: >-
      Another tutor passes anyone who solves $[[streak]]$ problems in a row. Each problem
      has $[[parts]]$ steps, and each step $[[options]]$ options, of which one is right.
  steps:
    - id: one
      skills: [tutor-belief]
      prompt:
        es: ¿De cuántas maneras se puede responder un problema?
        en: In how many ways can one problem be answered?
      labels: [n]
      hints:
        - es: Cada opción de un paso se combina con todas las del siguiente.
          en: Each option of one step combines with all those of the next.
        - es: Multiplica las opciones de todos los pasos.
          en: Multiply the options of all the steps.
      solution:
        es: De $[[options]]^{[[parts]]} = [[ways]]$ maneras.
        en: In $[[options]]^{[[parts]]} = [[ways]]$ ways.
    - id: streak
      skills: [tutor-belief]
      prompt: {es: '¿Y la racha completa?', en: 'And the whole streak?'}
      labels: [N]
      hints:
        - es: Razona igual, ahora con problemas.
          en: Reason in the same way, now with problems.
        - es: Eleva las maneras de un problema al número de problemas.
          en: Raise one problem's ways to the number of problems.
      solution:
        es: De $[[ways]]^{[[streak]]} = [[runs]]$ maneras.
        en: In $[[ways]]^{[[streak]]} = [[runs]]$ ways.
    - id: lucky
      skills: [tutor-belief]
      prompt:
        es: >-
          Si $[[students]]$ personas lo intentan una vez al azar, ¿cuántas aprobarán, en promedio?
        en: >-
          If $[[students]]$ people try once at random, how many will pass, on average?
      labels: [k]
      hints:
        - es: Solo una de esas maneras aprueba.
          en: Only one of those ways passes.
        - es: Divide las personas entre las maneras.
          en: Divide the people by the ways.
      solution:
        es: $[[students]]/[[runs]] = [[lucky]]$.
        en: $[[students]]/[[runs]] = [[lucky]]$.

- id: tutor-evidence
  generator: sorting
  title:
    es: ¿Qué mostraría este resultado?
    en: What would this result show?
  statement:
    es: >-
      Estos resultados son imaginarios. Supón que cada diferencia es mayor que el azar.
    en: These results are imaginary. Suppose that each difference is beyond chance.
  settings:
    rows: 5
    bank:
      a: matching
      b: matching
      c: matching
      d: matching
      e: method
      f: method
      g: method
      h: method
      i: neither
      j: neither
      k: neither
      l: neither
      m: neither
  words:
    a:
      es: >-
        Con método sorteado, los visuales rinden más con figuras y los verbales, con texto.
      en: >-
        With methods drawn by lot, visual students score higher with figures and verbal ones
        with text.
    b:
      es: >-
        Con método sorteado, el laboratorio gana entre los activos y pierde entre los reflexivos.
      en: >-
        With methods drawn by lot, the lab wins among active students and loses among reflective
        ones.
    c:
      es: >-
        Con orden sorteado, empezar por el mapa sube la nota de los globales y baja la de
        los secuenciales.
      en: >-
        With the order drawn by lot, starting from the map raises global students' marks and
        lowers sequential ones'.
    d:
      es: >-
        En un sorteo, cada grupo de estilo saca su mejor nota con el método de su estilo.
      en: In a draw, each style group gets its best mark by its own style's method.
    e:
      es: Con método sorteado, visuales y verbales rinden más con figuras.
      en: >-
        With methods drawn by lot, both visual and verbal students score higher with figures.
    f:
      es: En un sorteo, el repaso espaciado sube la nota en todos los estilos.
      en: In a draw, spaced review raises marks in every style.
    g:
      es: >-
        Con método sorteado, activos y reflexivos aprenden más con ejemplos resueltos.
      en: >-
        With methods drawn by lot, active and reflective students both learn more from worked
        examples.
    h:
      es: >-
        En un sorteo, las pistas paso a paso ayudan por igual a globales y secuenciales.
      en: In a draw, step-by-step hints help global and sequential students alike.
    i:
      es: Los visuales dicen disfrutar más las lecciones con figuras.
      en: Visual students say that they enjoy lessons with figures more.
    j:
      es: Quienes eligieron el laboratorio por su cuenta sacaron mejor nota.
      en: Those who chose the lab for themselves got better marks.
    k:
      es: La encuesta da el mismo estilo al repetirla un mes después.
      en: The survey gives the same style when taken again a month later.
    l:
      es: Una clase enseñada según su estilo mejoró; no hubo otra con que compararla.
      en: A class taught by style improved; there was no other to compare it with.
    m:
      es: Casi todos los docentes consultados creen que adaptar funciona.
      en: Nearly all the teachers asked believe that matching works.
  steps:
    - id: sort
      skills: [style-evidence]
      prompt: {es: '¿Qué apoyaría cada uno?', en: 'What would each one support?'}
      entry: match
      options:
        - id: matching
          text: {es: Adaptar al estilo, en: Matching to style}
        - id: method
          text: {es: Un método para todos, en: One method for all}
        - id: neither
          text: {es: Ninguna de las dos, en: Neither}
      hints:
        - es: ¿Se sorteó el método y se midió el aprendizaje?
          en: Was the method drawn by lot, and learning measured?
        - es: Si fue así, mira si el método ganador cambia con el estilo.
          en: If so, see whether the winning method changes with style.
      solution:
        es: >-
          Sin sorteo o sin examen, no se sabe qué enseña mejor. Con ambos, un mismo ganador
          en todos los grupos apoya ese método; un ganador distinto para cada estilo apoyaría
          adaptar.
        en: >-
          Without a draw or without an exam, we cannot tell what teaches better. With both,
          one winner in every group supports that method; a different winner for each style
          would support matching.
