id: tutor
number: 18
title: {es: Cómo funciona este tutor, en: How this tutor works}
summary:
  es: >-
    Sus cinco módulos, cómo decide qué sabes y qué dice la evidencia sobre los estilos de
    aprendizaje.
  en: >-
    Its five modules, how it decides what you know, and what the evidence says about learning
    styles.
minutes: 50
goals:
  - es: Describir los cinco módulos y seguir una respuesta a través de ellos.
    en: Describe the five modules, and follow an answer through them.
  - es: >-
      Actualizar a mano la creencia del tutor, y explicar cómo decide el dominio de una habilidad
      y cómo diagnostica.
    en: >-
      Update the tutor's belief by hand, and explain how it decides on mastery and how it
      diagnoses.
  - es: Decir qué respalda la evidencia sobre los estilos de aprendizaje, y qué no.
    en: Say what the evidence on learning styles supports, and what it does not.
skills:
  - id: tutor-modules
    title:
      es: Describir los cinco módulos
      en: Describe the five modules
    requires: []
  - id: tutor-belief
    title:
      es: Seguir el modelo del estudiante
      en: Follow the student model
    requires: [activation]
  - id: style-evidence
    title:
      es: Sopesar la evidencia sobre estilos
      en: Weigh the evidence on styles
    requires: [testing-claims]
blocks:
  - {id: overview, type: overview}
  - {id: one-answer, type: case}
  - {id: knowing, type: principle}
  - id: knowing-figure
    type: figure
    beside: knowing
    alt:
      es: >-
        Dos campanas sobre el nivel del estudiante. La inicial es ancha y está centrada en
        0. Tras ocho aciertos y dos errores, es más angosta y está desplazada a la derecha.
      en: >-
        Two bells over the student's level. The first is wide and centred on 0. After eight
        right answers and two wrong, it is narrower and has moved to the right.
    picture:
      name: belief
      props: {}
    runs:
      ten:
        kind: belief
        answers:
          - {right: true}
          - {right: true}
          - {right: false}
          - {right: true}
          - {right: true}
          - {right: true}
          - {right: false}
          - {right: true}
          - {right: true}
          - {right: true}
  - {id: styles, type: principle}
  - id: styles-figure
    type: figure
    beside: styles
    alt:
      es: >-
        Dos gráficos de notas inventadas. En el primero, los visuales rinden más con figuras
        y los verbales, con texto. En el segundo, ambos grupos rinden más con figuras.
      en: >-
        Two charts of invented marks. In the first, visual students do better with figures
        and verbal ones with text. In the second, both groups do better with figures.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: strips
            caption:
              es: Esto apoyaría adaptar al estilo
              en: This would support matching
            props:
              name: {es: Nota (inventada), en: Mark (invented)}
              heading: {es: Estudiantes, en: Students}
              keys:
                - {es: con figuras, en: with figures}
                - {es: con texto, en: with text}
              rows:
                - label: {es: Visuales, en: Visual}
                  estimates:
                    - {value: 80}
                    - {value: 55}
                - label: {es: Verbales, en: Verbal}
                  estimates:
                    - {value: 55}
                    - {value: 80}
          - name: strips
            caption:
              es: Esto solo apoya las figuras
              en: This supports only figures
            props:
              name: {es: Nota (inventada), en: Mark (invented)}
              heading: {es: Estudiantes, en: Students}
              keys:
                - {es: con figuras, en: with figures}
                - {es: con texto, en: with text}
              rows:
                - label: {es: Visuales, en: Visual}
                  estimates:
                    - {value: 80}
                    - {value: 55}
                - label: {es: Verbales, en: Verbal}
                  estimates:
                    - {value: 75}
                    - {value: 50}
  - {id: by-hand, type: worked}
  - id: by-hand-figure
    type: figure
    beside: by-hand
    alt:
      es: >-
        La probabilidad de acierto parte de 0,5, sube a 0,59 y 0,65 con dos aciertos, baja
        a 0,57 con un error y sube a 0,62 con otro acierto.
      en: >-
        The chance of success starts at 0.5, rises to 0.59 and 0.65 with two right answers,
        falls to 0.57 with a wrong one, and rises to 0.62 with another right.
    picture:
      name: curves
      props:
        series:
          - {y: chance}
        names:
          - {es: Respuestas dadas, en: Answers given}
          - {es: Probabilidad de acierto, en: Chance of success}
        height: 220
    runs:
      four: {kind: belief}
  - id: design-one
    type: dialogue
    turns:
      - id: once
        ask:
          es: >-
            Una estudiante acierta una pregunta de cuatro opciones. ¿Das la habilidad por
            dominada?
          en: >-
            A student gets one question with four options right. Do you call the skill mastered?
        replies:
          - text: {es: 'Sí: respondió bien.', en: 'Yes: she answered correctly.'}
            response:
              es: Veamos quién más lo lograría.
              en: Let's see who else would manage it.
            next: once-check
          - text: {es: 'No: pudo adivinar.', en: 'No: she may have guessed.'}
            response:
              es: Bien. Hace falta una racha difícil de lograr por suerte.
              en: Good. It takes a streak that luck would seldom give.
            next: surprise
      - id: once-check
        ask:
          es: Cien personas responden sin leer la pregunta. ¿A cuántas aprobarías?
          en: >-
            A hundred people answer without reading the question. How many would you pass?
        replies:
          - text: {es: A unas 25., en: About 25.}
            response:
              es: Demasiadas. Con cuatro aciertos seguidos pasaría una de cada 256.
              en: Too many. With four right in a row, one in 256 would pass.
            next: surprise
          - text: {es: A ninguna., en: None of them.}
            response:
              es: Una de las cuatro opciones es la correcta, se lea o no.
              en: One of the four options is right, read or unread.
            next: once-check
      - id: surprise
        ask:
          es: >-
            Acierta dos pasos. Al primero le dabas un 95 % y al segundo, un 30 %. ¿Cuál te
            informa más?
          en: >-
            She gets two steps right. You gave the first 95% and the second 30%. Which tells
            you more?
        replies:
          - text: {es: El segundo., en: The second.}
            response:
              es: 'Sí: se aprende de la sorpresa, $y - p$.'
              en: 'Yes: one learns from surprise, $y - p$.'
            next: doubt
          - text:
              es: 'Igual: un acierto es un acierto.'
              en: 'Neither: right is right.'
            response: {es: Llévalo al extremo., en: Take it to the extreme.}
            next: surprise-check
      - id: surprise-check
        ask:
          es: >-
            Un desconocido calcula bien $2 + 2$, y luego una integral difícil. ¿Cuándo cambió
            tu opinión de él?
          en: >-
            A stranger gets $2 + 2$ right, and then a hard integral. When did your opinion
            of him change?
        replies:
          - text: {es: Con la suma., en: At the sum.}
            response:
              es: ¿Esperabas que la fallara?
              en: Did you expect him to miss it?
            next: surprise-check
          - text: {es: Con la integral., en: At the integral.}
            response:
              es: Porque no lo esperabas. Lo previsto casi no informa.
              en: Because you did not expect it. What is foreseen says little.
            next: doubt
      - id: doubt
        ask:
          es: >-
            Dos estudiantes tienen el mismo nivel estimado y fallan el mismo paso. De una
            conoces 3 respuestas y del otro, 60. ¿A quién le corriges más la estimación?
          en: >-
            Two students have the same estimated level and miss the same step. You know 3
            answers from one and 60 from the other. Whose estimate do you move more?
        replies:
          - text:
              es: 'Al de 60: debería saberlo.'
              en: 'The one with 60: he should know.'
            response:
              es: No es un castigo, sino una estimación.
              en: It is an estimate, not a punishment.
            next: doubt-check
          - text: {es: A la de 3., en: The one with 3.}
            response:
              es: 'Exacto: cuanta más duda, mayor el paso.'
              en: 'Exactly: the more doubt, the longer the step.'
            next: slip
      - id: doubt-check
        ask:
          es: >-
            Mediste una pieza 60 veces, y otra solo 3. Una lectura nueva sale baja en ambas.
            ¿Qué promedio se mueve más?
          en: >-
            You measured one part 60 times and another only 3. A new reading comes out low
            for both. Which average moves more?
        replies:
          - text: {es: El de 3 lecturas., en: The one of 3 readings.}
            response:
              es: Lo mismo ocurre con una creencia.
              en: So it is with a belief.
            next: slip
          - text: {es: El de 60 lecturas., en: The one of 60 readings.}
            response:
              es: Allí la nueva pesa solo uno entre 61.
              en: There the new one weighs only one in 61.
            next: doubt-check
      - id: slip
        ask:
          es: >-
            Una respuesta errónea es justo la que saldría al olvidar el sesgo. ¿Qué anotas?
          en: >-
            A wrong answer is just what leaving out the bias would give. What do you note
            down?
        replies:
          - text:
              es: Una sospecha, que vigilaré.
              en: A suspicion, to be watched.
            response:
              es: Sí. Si se repite, será una hipótesis y la comprobarás con otro problema.
              en: >-
                Yes. If it recurs it becomes a hypothesis, and you check it with another problem.
            next: style
          - text:
              es: Que no entiende el sesgo.
              en: That she does not understand the bias.
            response:
              es: ¿Con una sola observación?
              en: From a single observation?
            next: slip-check
      - id: slip-check
        ask:
          es: En los cinco problemas siguientes suma bien el sesgo. ¿Qué fue aquello?
          en: >-
            In the next five problems she adds the bias correctly. What was that first one?
        replies:
          - text:
              es: Una idea equivocada y firme.
              en: A firmly held wrong idea.
            response:
              es: Entonces habría vuelto a aparecer.
              en: Then it would have shown again.
            next: slip-check
          - text: {es: Probablemente un descuido., en: Probably a slip.}
            response:
              es: Por eso un diagnóstico debe poder retirarse.
              en: That is why a diagnosis must be able to lapse.
            next: style
      - id: style
        ask:
          es: >-
            La encuesta dice que es «visual», y las figuras le encantan. ¿Le quitas el texto?
          en: >-
            The survey says that she is “visual”, and she loves figures. Do you take the text
            away?
        replies:
          - text:
              es: 'Sí: así aprenderá más.'
              en: 'Yes: she will learn more that way.'
            response: {es: '¿Qué midió la encuesta?', en: 'What did the survey measure?'}
            next: style-check
          - text:
              es: 'No: solo sé qué prefiere.'
              en: 'No: I know only what she prefers.'
            response:
              es: >-
                Eso es. Empieza por lo que prefiere y mide lo que aprende: acabas de diseñar
                este tutor.
              en: >-
                Right. Start from what she prefers and measure what she learns: you have just
                designed this tutor.
      - id: style-check
        ask:
          es: ¿Qué te diría si de verdad aprende más así?
          en: What would tell you whether she really learns more that way?
        replies:
          - text:
              es: Preguntarle si le gustó la lección.
              en: Asking whether she liked the lesson.
            response:
              es: Volverías a medir su preferencia.
              en: You would be measuring her preference again.
            next: style-check
          - text:
              es: Sortear el método y evaluarla.
              en: Drawing the method by lot, and testing.
            response:
              es: >-
                Y repetirlo con muchos estudiantes. Esos ensayos, en su mayoría, han hallado
                poca o ninguna ganancia.
              en: >-
                And repeating that with many students. Such trials have mostly found little
                or no gain.
  - id: lab-belief
    type: lab
    lab: belief
    preset:
      kind: belief
      answers:
        - {right: true}
        - {right: true}
        - {right: true}
        - {right: true}
        - {right: false}
    predict:
      ask:
        es: >-
          El estudiante acierta cuatro pasos de dificultad media y falla el quinto. ¿Qué moverá
          más la media $m$: el cuarto acierto o el error?
        en: >-
          The student gets four middling steps right and misses the fifth. Which will move
          the mean $m$ more: the fourth right answer, or the miss?
      options:
        - text:
            es: El acierto, porque confirma una racha.
            en: The right answer, since it confirms a streak.
          response:
            es: 'Ya se esperaba: sube $m$ solo $0.16$, y el error la baja $0.34$.'
            en: >-
              It was expected: it raises $m$ by only $0.16$, and the miss lowers it by $0.34$.
        - text:
            es: Los dos por igual, en sentidos opuestos.
            en: Both alike, in opposite directions.
          response:
            es: 'El paso depende de la sorpresa: $0.16$ hacia arriba y $0.34$ hacia abajo.'
            en: 'The step depends on the surprise: $0.16$ up, and $0.34$ down.'
        - text:
            es: El error, porque no se esperaba.
            en: The miss, since it was not expected.
          response:
            es: 'Sí: la baja $0.34$, el doble de lo que la subió el último acierto.'
            en: 'Yes: it lowers it by $0.34$, twice what the last right answer added.'
    goal:
      text:
        es: >-
          Con cuatro respuestas como máximo, y al menos un error entre ellas, lleva la probabilidad
          al 75 % o más. Parte de $m = 0$ y $v = 1$.
        en: >-
          With at most four answers, at least one of them wrong, bring the chance to 75% or
          more. Start from $m = 0$ and $v = 1$.
      hint:
        es: Busca los aciertos que más sorprenden y el error que menos.
        en: >-
          Look for the right answers that surprise most, and the miss that surprises least.
      conditions:
        - {value: spec.mean, at_least: 0, at_most: 0}
        - {value: spec.variance, equals: 1}
        - {value: summary.steps, at_most: 4}
        - {value: summary.errors, at_least: 1}
        - {value: summary.chance, at_least: 0.75}
      solution:
        answers:
          - {right: false, item: hard}
          - {right: true, item: hard}
          - {right: true, item: hard}
          - {right: true, item: hard}
    explain:
      es: >-
        ¿Por qué tu secuencia convence más que cuatro aciertos de dificultad media? Abre después
        [lo que el tutor sabe de ti](/model), lee sus últimas decisiones y explica una con
        tus respuestas.
      en: >-
        Why is your sequence more convincing than four middling steps right? Then open [what
        the tutor knows of you](/model), read its latest decisions, and explain one from your
        own answers.
    explanation:
      es: >-
        La media se mueve en proporción a $y - p$. En un paso difícil $p$ es pequeña: acertar
        sorprende mucho y fallar, poco. Por eso tres de cuatro difíciles superan el 75 %,
        y cuatro de cuatro medios se quedan en el 72 %. En tu propio modelo, cada decisión
        viene con su motivo. Si discrepas de una estimación, recuerda que el tutor solo ha
        visto tus respuestas.
      en: >-
        The mean moves in proportion to $y - p$. On a hard step $p$ is small: success is a
        great surprise, and failure a slight one. So three of four hard steps pass 75%, while
        four of four middling ones stop at 72%. In your own model, each decision comes with
        its reason. If you disagree with an estimate, remember that the tutor has seen only
        your answers.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
