id: experiments
number: 17
title:
  es: Comparar métodos con experimentos
  en: Comparing methods by experiment
summary:
  es: >-
    Cómo diseñar una comparación justa, resumir sus resultados y poner a prueba una afirmación
    publicada.
  en: >-
    How to design a fair comparison, sum up its results and test a published claim.
minutes: 60
goals:
  - es: Distinguir variables fijas, independientes y dependientes.
    en: Tell fixed, independent and dependent variables apart.
  - es: Calcular y leer media, desviación, mejor caso e intervalo.
    en: Work out and read a mean, a deviation, a best case and an interval.
  - es: >-
      Poner a prueba una afirmación publicada y decir hasta dónde llega el resultado.
    en: Test a published claim, and say how far the result reaches.
skills:
  - id: experiment-variables
    title:
      es: Diseñar una comparación justa
      en: Design a fair comparison
    requires: [learning-rate]
  - id: summary-statistics
    title: {es: Resumir ejecuciones repetidas, en: Sum up repeated runs}
    requires: []
  - id: testing-claims
    title: {es: Poner a prueba afirmaciones, en: Test a claim}
    requires: [experiment-variables, summary-statistics]
blocks:
  - {id: overview, type: overview}
  - {id: design, type: principle}
  - id: design-figure
    type: figure
    beside: design
    alt:
      es: >-
        Épocas de 20 ejecuciones con cada tasa. Con 0,05 se reparten entre unas 260 y 370;
        con 0,25, entre unas 55 y 75. Los grupos no se tocan.
      en: >-
        The epochs of 20 runs at each rate. At 0.05 they spread from about 260 to 370; at
        0.25, from about 55 to 75. The groups do not touch.
    picture:
      name: strips
      props:
        name: {es: Épocas hasta converger, en: Epochs to converge}
        rows:
          - label: {es: 'η = 0,05', en: η = 0.05}
            dots:
              - {value: '@twenty.scene.configurations.0.each.0.steps'}
              - {value: '@twenty.scene.configurations.0.each.1.steps'}
              - {value: '@twenty.scene.configurations.0.each.2.steps'}
              - {value: '@twenty.scene.configurations.0.each.3.steps'}
              - {value: '@twenty.scene.configurations.0.each.4.steps'}
              - {value: '@twenty.scene.configurations.0.each.5.steps'}
              - {value: '@twenty.scene.configurations.0.each.6.steps'}
              - {value: '@twenty.scene.configurations.0.each.7.steps'}
              - {value: '@twenty.scene.configurations.0.each.8.steps'}
              - {value: '@twenty.scene.configurations.0.each.9.steps'}
              - {value: '@twenty.scene.configurations.0.each.10.steps'}
              - {value: '@twenty.scene.configurations.0.each.11.steps'}
              - {value: '@twenty.scene.configurations.0.each.12.steps'}
              - {value: '@twenty.scene.configurations.0.each.13.steps'}
              - {value: '@twenty.scene.configurations.0.each.14.steps'}
              - {value: '@twenty.scene.configurations.0.each.15.steps'}
              - {value: '@twenty.scene.configurations.0.each.16.steps'}
              - {value: '@twenty.scene.configurations.0.each.17.steps'}
              - {value: '@twenty.scene.configurations.0.each.18.steps'}
              - {value: '@twenty.scene.configurations.0.each.19.steps'}
            mean: '@twenty.scene.configurations.0.figures.steps.mean.value'
          - label: {es: 'η = 0,25', en: η = 0.25}
            dots:
              - {value: '@twenty.scene.configurations.1.each.0.steps'}
              - {value: '@twenty.scene.configurations.1.each.1.steps'}
              - {value: '@twenty.scene.configurations.1.each.2.steps'}
              - {value: '@twenty.scene.configurations.1.each.3.steps'}
              - {value: '@twenty.scene.configurations.1.each.4.steps'}
              - {value: '@twenty.scene.configurations.1.each.5.steps'}
              - {value: '@twenty.scene.configurations.1.each.6.steps'}
              - {value: '@twenty.scene.configurations.1.each.7.steps'}
              - {value: '@twenty.scene.configurations.1.each.8.steps'}
              - {value: '@twenty.scene.configurations.1.each.9.steps'}
              - {value: '@twenty.scene.configurations.1.each.10.steps'}
              - {value: '@twenty.scene.configurations.1.each.11.steps'}
              - {value: '@twenty.scene.configurations.1.each.12.steps'}
              - {value: '@twenty.scene.configurations.1.each.13.steps'}
              - {value: '@twenty.scene.configurations.1.each.14.steps'}
              - {value: '@twenty.scene.configurations.1.each.15.steps'}
              - {value: '@twenty.scene.configurations.1.each.16.steps'}
              - {value: '@twenty.scene.configurations.1.each.17.steps'}
              - {value: '@twenty.scene.configurations.1.each.18.steps'}
              - {value: '@twenty.scene.configurations.1.each.19.steps'}
            mean: '@twenty.scene.configurations.1.figures.steps.mean.value'
    runs:
      twenty: {kind: study, runs: 20}
  - {id: numbers, type: principle}
  - id: numbers-figure
    type: figure
    beside: numbers
    alt:
      es: >-
        Tres intervalos para la media de épocas, todos cerca de 63. El de 5 ejecuciones es
        el más ancho y el de 50, el más angosto.
      en: >-
        Three intervals for the mean epochs, all near 63. The one from 5 runs is the widest,
        and the one from 50 the narrowest.
    picture:
      name: strips
      props:
        name: {es: Media de épocas, en: Mean epochs}
        heading: {es: Ejecuciones, en: Runs}
        rows:
          - label: {es: 5 ejecuciones, en: 5 runs}
            estimates:
              - value: '@five.scene.configurations.1.figures.steps.mean.value'
                low: '@five.scene.configurations.1.figures.steps.mean.low'
                high: '@five.scene.configurations.1.figures.steps.mean.high'
          - label: {es: 20 ejecuciones, en: 20 runs}
            estimates:
              - value: '@twenty.scene.configurations.1.figures.steps.mean.value'
                low: '@twenty.scene.configurations.1.figures.steps.mean.low'
                high: '@twenty.scene.configurations.1.figures.steps.mean.high'
          - label: {es: 50 ejecuciones, en: 50 runs}
            estimates:
              - value: '@fifty.scene.configurations.1.figures.steps.mean.value'
                low: '@fifty.scene.configurations.1.figures.steps.mean.low'
                high: '@fifty.scene.configurations.1.figures.steps.mean.high'
    runs:
      five:
        kind: study
        runs: 5
        learning_rates: [0.5, 0.25]
      twenty:
        kind: study
        runs: 20
        learning_rates: [0.5, 0.25]
      fifty:
        kind: study
        runs: 50
        learning_rates: [0.5, 0.25]
  - {id: report, type: case}
  - id: report-figure
    type: figure
    beside: report
    alt:
      es: >-
        Costo del algoritmo genético dividido entre el de la retropropagación: 0,6 en tiempo
        según el informe, cerca de 4 en tiempo aquí y cerca de 29 en evaluaciones aquí.
      en: >-
        The genetic algorithm's cost over backpropagation's: 0.6 in time by the report, about
        4 in time here, and about 29 in evaluations here.
    picture:
      name: strips
      props:
        name:
          es: Algoritmo genético ÷ retropropagación
          en: Genetic algorithm ÷ backpropagation
        heading: {es: Medida, en: Measure}
        rows:
          - label:
              es: 'Tiempo, según el informe: 0,6'
              en: 'Time, by the report: 0.6'
            estimates:
              - {value: 0.6}
          - label: {es: 'Tiempo, aquí: cerca de 4', en: 'Time, here: about 4'}
            estimates:
              - {value: 4}
          - label:
              es: 'Evaluaciones, aquí: cerca de 29'
              en: 'Evaluations, here: about 29'
            estimates:
              - {value: 29, low: 28, high: 31}
  - {id: five-runs, type: worked}
  - id: vendor
    type: dialogue
    turns:
      - id: once
        ask:
          es: >-
            El folleto muestra una ejecución de cada método: 40 épocas el nuevo y 60 el tuyo.
            ¿Te convence?
          en: >-
            The brochure shows one run of each method: 40 epochs for the new one, 60 for yours.
            Are you convinced?
        replies:
          - text:
              es: 'Sí: 40 es bastante menos que 60.'
              en: 'Yes: 40 is well under 60.'
            response:
              es: Veamos cuánto dice una ejecución.
              en: Let's see how much one run says.
            next: once-check
          - text:
              es: 'Aún no: pudo ser la semilla.'
              en: 'Not yet: it may be the seed.'
            response:
              es: Bien. Primero hay que saber cuánto varía cada método por sí solo.
              en: Good. First we need to know how much each method varies by itself.
            next: best
      - id: once-check
        ask:
          es: >-
            Ejecutas tu método otras tres veces, cambiando solo la semilla: 38, 71 y 52. ¿Qué
            ves?
          en: >-
            You run your own method three more times, changing only the seed: 38, 71 and 52.
            What do you see?
        replies:
          - text:
              es: El azar solo ya da diferencias así.
              en: Chance alone gives gaps like that.
            response:
              es: Tu método «le gana» a tu método por más de 30 épocas.
              en: Your method “beats” your method by over 30 epochs.
            next: best
          - text:
              es: Que mi método mejoró en la de 38.
              en: That my method improved in the 38.
            response:
              es: 'Es el mismo método: solo cambiaron los pesos iniciales y el orden.'
              en: 'It is the same method: only the starting weights and the order changed.'
            next: once-check
      - id: best
        ask:
          es: El vendedor hace 50 ejecuciones de cada uno. ¿Qué número le pides?
          en: The seller makes 50 runs of each. Which number do you ask for?
        replies:
          - text:
              es: La media, con su intervalo.
              en: The mean, with its interval.
            response:
              es: 'Sí: lo que puedes esperar, y con cuánta precisión se conoce.'
              en: 'Yes: what you can expect, and how well it is known.'
            next: fair
          - text:
              es: La mejor, que muestra su potencial.
              en: The best, which shows its potential.
            response:
              es: Piensa en qué premia ese número.
              en: Think about what that number rewards.
            next: best-check
      - id: best-check
        ask:
          es: >-
            A tarda siempre 50 épocas. B tarda 30 una vez de cada cincuenta, y 200 las demás.
            Mañana entrenas una vez. ¿Cuál usas?
          en: >-
            A always takes 50 epochs. B takes 30 once in fifty, and 200 otherwise. Tomorrow
            you train once. Which do you use?
        replies:
          - text: {es: 'B, que tiene el récord.', en: 'B, which holds the record.'}
            response:
              es: Con una probabilidad del 98 %, esperarás 200 épocas.
              en: With a chance of 98%, you will wait 200 epochs.
            next: best-check
          - text: {es: A., en: A.}
            response:
              es: 'Claro: el récord no dice qué suele pasar.'
              en: 'Of course: the record does not say what usually happens.'
            next: fair
      - id: fair
        ask:
          es: >-
            Su media es menor. Pero detuvo su método con un error de $0.1$, y el tuyo con
            $0.05$. ¿Importa?
          en: >-
            His mean is lower. But he stopped his method at an error of $0.1$, and yours at
            $0.05$. Does it matter?
        replies:
          - text:
              es: 'No: con 50 ejecuciones se compensa.'
              en: 'No: over 50 runs it evens out.'
            response:
              es: Veamos qué arregla la repetición.
              en: Let's see what repetition mends.
            next: fair-check
          - text:
              es: 'Sí: cambió dos cosas a la vez.'
              en: 'Yes: he changed two things at once.'
            response:
              es: Exacto. La ventaja puede venir del método o de la meta.
              en: Exactly. The lead may come from the method or from the target.
            next: cut
      - id: fair-check
        ask:
          es: >-
            Dos corredores iguales compiten mil veces; uno corre siempre 80 metros y el otro,
            100. ¿Se igualan sus medias?
          en: >-
            Two equal runners race a thousand times; one always runs 80 metres and the other
            100. Do their means even out?
        replies:
          - text: {es: Nunca., en: Never.}
            response:
              es: Repetir reduce el azar, pero no corrige una ventaja sistemática.
              en: Repeating reduces chance, but does not undo a built-in advantage.
            next: cut
          - text:
              es: Con suficientes carreras, sí.
              en: With enough races, yes.
            response:
              es: Los 20 metros están en todas las carreras.
              en: The 20 metres are there in every race.
            next: fair-check
      - id: cut
        ask:
          es: >-
            Ya con la misma meta, 20 de sus 50 ejecuciones no convergen. Propone promediar
            solo las otras 30. ¿Aceptas?
          en: >-
            With the same target, 20 of his 50 runs do not converge. He offers to average
            only the other 30. Do you agree?
        replies:
          - text:
              es: 'No: quitaría justo las peores.'
              en: 'No: that drops just the worst.'
            response:
              es: Eso es. Hay que decir cuántas convergen, y que las demás necesitaban más.
              en: Right. One must say how many converge, and that the others needed longer.
            next: scope
          - text:
              es: 'Sí: las otras no tienen resultado.'
              en: 'Yes: the others have no result.'
            response: {es: Algo sí dicen., en: They do say something.}
            next: cut-check
      - id: cut-check
        ask:
          es: >-
            Con ese criterio, ¿cómo quedaría un método que acierta por suerte en 5 épocas
            una vez y fracasa las otras 49?
          en: >-
            On that basis, how would a method look that gets lucky in 5 epochs once, and fails
            the other 49 times?
        replies:
          - text: {es: Como el peor., en: The worst.}
            response:
              es: Sus 49 fracasos no entrarían en la media.
              en: Its 49 failures would not enter the mean.
            next: cut-check
          - text: {es: Como el mejor., en: The best.}
            response:
              es: Y sería inútil. Los fracasos son parte del resultado.
              en: And it would be useless. The failures are part of the result.
            next: scope
      - id: scope
        ask:
          es: Al final lo programas tú y no encuentras ninguna ventaja. ¿Qué escribes?
          en: >-
            In the end you program it yourself and find no advantage. What do you write?
        replies:
          - text:
              es: Que el vendedor inventó sus datos.
              en: That the seller made his figures up.
            response:
              es: Es una acusación grave. ¿La sostienen tus datos?
              en: That is a grave charge. Do your data support it?
            next: scope-check
          - text:
              es: Que no se repitió en mis condiciones.
              en: That it did not recur in my conditions.
            response:
              es: Y las detallas, para que otra persona pueda ponerte a prueba a ti.
              en: And you spell them out, so that someone else can test you in turn.
      - id: scope-check
        ask:
          es: >-
            El folleto no daba el tamaño de la red, y tuviste que elegirlo. ¿Pueden ser ciertas
            las dos mediciones?
          en: >-
            The brochure did not give the network's size, and you had to choose one. Can both
            measurements be true?
        replies:
          - text:
              es: Sí, son experimentos distintos.
              en: Yes, they are different experiments.
            response:
              es: Por eso se informa qué se midió y qué se supuso.
              en: That is why one reports what was measured and what was assumed.
          - text:
              es: No, una tiene que ser falsa.
              en: No, one of them must be false.
            response:
              es: Otra red puede dar otro resultado sin que nadie mienta.
              en: Another network can give another result with nobody lying.
            next: scope-check
  - id: lab-study
    type: lab
    lab: study
    preset:
      kind: study
      learning_rates: [0.02, 0.25]
      runs: 5
      max_steps: 100
    predict:
      ask:
        es: >-
          Una tasa es 12,5 veces menor que la otra, y cada ejecución tiene un tope de 100
          épocas. ¿Cuántas veces más evaluaciones mostrará la tabla para la tasa pequeña?
        en: >-
          One rate is 12.5 times smaller than the other, and each run is capped at 100 epochs.
          How many times more evaluations will the table show for the small rate?
      options:
        - text: {es: Unas doce veces más., en: About twelve times as many.}
          response:
            es: >-
              Buena intuición, pero la tabla muestra menos del doble. Mira cuántas convergieron.
            en: >-
              A good instinct, but the table shows under twice as many. Look at how many converged.
        - text: {es: Menos del doble., en: Under twice as many.}
          response:
            es: >-
              Sí, pero no porque sea casi igual de rápida: el tope cortó todas sus ejecuciones.
            en: 'Yes, but not because it is nearly as quick: the cap cut all its runs short.'
        - text:
            es: 'Las mismas: la red es la misma.'
            en: 'The same: it is the same network.'
          response:
            es: Cada época cuesta lo mismo, pero la tasa grande se detiene antes.
            en: Each epoch costs the same, but the large rate stops sooner.
    goal:
      text:
        es: >-
          Alguien concluye que la tasa 0,02 cuesta menos del doble que la 0,25. Arregla el
          estudio para medir el cociente verdadero, con al menos 20 ejecuciones de cada una.
          No cambies las tasas, los datos, la red, el momento ni el error objetivo.
        en: >-
          Someone concludes that the rate 0.02 costs under twice as much as 0.25. Mend the
          study so that it measures the true ratio, with at least 20 runs of each. Do not
          change the rates, the data, the network, the momentum or the target error.
      hint:
        es: >-
          Una de las variables fijas impide ver cuánto tarda la tasa pequeña. Si la grande
          necesita unas 60 épocas, ¿cuántas necesitará la más lenta de las otras?
        en: >-
          One of the fixed variables hides how long the small rate takes. If the large one
          needs about 60 epochs, how many will the slowest of the others need?
      conditions:
        - {value: spec.vary, equals: learning_rate}
        - value: spec.learning_rates
          equals: [0.02, 0.25]
        - {value: spec.dataset, equals: iris}
        - {value: spec.hidden, equals: 10}
        - {value: spec.initial_range, equals: 1}
        - {value: spec.momentum, equals: 0.01}
        - {value: spec.target_mse, equals: 0.03}
        - {value: summary.runs, at_least: 20}
        - {value: summary.censored, at_most: 0}
      solution: {runs: 20, max_steps: 1200}
    explain:
      es: >-
        ¿Qué cociente de evaluaciones obtienes ahora? ¿Por qué el primero engañaba, y por
        qué no bastaba con añadir ejecuciones?
      en: >-
        What ratio of evaluations do you get now? Why did the first one mislead, and why were
        more runs not enough?
    explanation:
      es: >-
        El cociente es de casi 12. Antes, todas las ejecuciones lentas estaban censuradas:
        su media medía el tope y no el método. Más ejecuciones habrían repetido ese mismo
        tope. Antes de leer una media, mira cuántas convergieron. Para seguir, compara aquí
        retropropagación y algoritmo genético, o [diseña tu propio estudio](/studies).
      en: >-
        The ratio is nearly 12. Before, every slow run was censored: their mean measured the
        cap and not the method. More runs would only have repeated that cap. Before you read
        a mean, look at how many converged. To go on, compare backpropagation with a genetic
        algorithm here, or [design a study of your own](/studies).
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
