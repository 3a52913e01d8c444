id: som
number: 11
title:
  es: Mapas autoorganizados y LVQ
  en: Self-organising maps and LVQ
summary:
  es: >-
    Unidades que compiten por los datos y, sin que nadie las corrija, terminan dibujando su
    mapa.
  en: >-
    Units that compete for the data and, with nobody correcting them, end up drawing its map.
minutes: 60
goals:
  - es: Encontrar la unidad ganadora para una entrada.
    en: Find the winning unit for an input.
  - es: Actualizar la ganadora y su vecindad.
    en: Update the winner and its neighbourhood.
  - es: Elegir el tamaño, las iteraciones y el orden, y leer una matriz U.
    en: Choose the size, the iterations and the order, and read a U-matrix.
  - es: Aplicar la regla de LVQ cuando los datos traen su clase.
    en: Apply the LVQ rule when the data come with classes.
skills:
  - id: som-winner
    title:
      es: Encontrar la unidad ganadora
      en: Find the winning unit
    requires: [weighted-sum, learning-paradigms]
  - id: som-update
    title: {es: Entrenar y leer un mapa, en: Train and read a map}
    requires: [som-winner, exp-log]
  - id: lvq-update
    title: {es: Mover prototipos con LVQ, en: Move prototypes with LVQ}
    requires: [som-update]
blocks:
  - {id: overview, type: overview}
  - {id: rule, type: principle}
  - id: rule-figure
    type: figure
    beside: rule
    alt:
      es: >-
        Dos mallas de cinco por cinco con un 1 en el centro. Con radio 2, las casillas contiguas
        tienen 0,88 y las esquinas, 0,37. Con radio 1, tienen 0,61 y 0,02.
      en: >-
        Two five-by-five grids with a 1 in the middle. At radius 2, the adjoining cells have
        0.88 and the corners 0.37. At radius 1, they have 0.61 and 0.02.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: neighbourhood
            props:
              h:
                - [0.37, 0.54, 0.61, 0.54, 0.37]
                - [0.54, 0.78, 0.88, 0.78, 0.54]
                - [0.61, 0.88, 1.0, 0.88, 0.61]
                - [0.54, 0.78, 0.88, 0.78, 0.54]
                - [0.37, 0.54, 0.61, 0.54, 0.37]
            caption: {es: σ = 2, en: σ = 2}
          - name: neighbourhood
            props:
              h:
                - [0.02, 0.08, 0.14, 0.08, 0.02]
                - [0.08, 0.37, 0.61, 0.37, 0.08]
                - [0.14, 0.61, 1.0, 0.61, 0.14]
                - [0.08, 0.37, 0.61, 0.37, 0.08]
                - [0.02, 0.08, 0.14, 0.08, 0.02]
            caption: {es: σ = 1, en: σ = 1}
  - {id: unfolding, type: principle}
  - id: unfolding-figure
    type: figure
    beside: unfolding
    alt:
      es: >-
        Ocho momentos de una malla sobre un triángulo de puntos. Empieza como un parche pequeño
        cerca del centro, crece sin enredarse y, a las cien mil iteraciones, cubre todo el
        triángulo.
      en: >-
        Eight moments of a mesh over a triangle of points. It starts as a small patch near
        the middle, grows without tangling, and after a hundred thousand iterations covers
        the whole triangle.
    picture:
      name: side-by-side
      props:
        least: 125
        pictures:
          - name: som-mesh
            props: {step: 20, bare: true}
            caption: {es: '20', en: '20'}
          - name: som-mesh
            props: {step: 250, bare: true}
            caption: {es: '250', en: '250'}
          - name: som-mesh
            props: {step: 500, bare: true}
            caption: {es: '500', en: '500'}
          - name: som-mesh
            props: {step: 1000, bare: true}
            caption: {es: '1000', en: '1,000'}
          - name: som-mesh
            props: {step: 10000, bare: true}
            caption: {es: 10 000, en: '10,000'}
          - name: som-mesh
            props: {step: 25000, bare: true}
            caption: {es: 25 000, en: '25,000'}
          - name: som-mesh
            props: {step: 50000, bare: true}
            caption: {es: 50 000, en: '50,000'}
          - name: som-mesh
            props: {step: 100000, bare: true}
            caption: {es: 100 000, en: '100,000'}
    runs:
      map: {kind: som}
  - id: u-matrix-figure
    type: figure
    beside: unfolding
    alt:
      es: >-
        Una malla se concentra sobre tres nubes de puntos. En su matriz U, unas crestas separan
        tres zonas, cada una ocupada por una sola clase.
      en: >-
        A mesh gathers on three clouds of points. In its U-matrix, ridges part three areas,
        each taken by a single class.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: som-mesh
            props: {}
            caption:
              es: En el espacio de los datos
              en: In the space of the data
          - name: u-matrix
            props: {size: 264}
            caption: {es: En la malla, en: On the grid}
    runs:
      map:
        kind: som
        dataset: clusters
        grid: [12, 12]
        iterations: 5000
  - {id: lvq, type: principle}
  - id: lvq-figure
    type: figure
    beside: lvq
    alt:
      es: >-
        Un disco de una clase dentro de un anillo de otra. Con dos prototipos por clase, las
        regiones no siguen esa forma. Con seis, la región del disco es un polígono cerrado.
      en: >-
        A disc of one class inside a ring of another. With two prototypes to a class, the
        regions do not follow that shape. With six, the region of the disc is a closed polygon.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: prototypes
            props: {run: two}
            caption: {es: Dos por clase, en: Two to a class}
          - name: prototypes
            props: {run: six}
            caption: {es: Seis por clase, en: Six to a class}
    runs:
      two: {kind: lvq, dataset: circle, prototypes: 2}
      six: {kind: lvq, dataset: circle, prototypes: 6}
  - {id: ore, type: case}
  - id: ore-figure
    type: figure
    beside: ore
    alt:
      es: >-
        Tres fichas y un lote en el plano de ley y dureza. Después del lote, la segunda y
        la tercera están más cerca de él y la primera sigue en su sitio.
      en: >-
        Three cards and a lot on the plane of grade and hardness. Afterwards the second and
        third are nearer to the lot, and the first has not moved.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: plane
            props:
              x: [0, 1]
              y: [0, 1]
              names:
                - {es: ley, en: grade}
                - {es: dureza, en: hardness}
              points:
                - {x: 0.2, y: 0.8, class: card, label: w₁}
                - {x: 0.5, y: 0.5, class: card, label: w₂}
                - {x: 0.9, y: 0.3, class: card, label: w₃}
                - {x: 0.7, y: 0.1, class: lot, label: x}
              classes:
                card: {es: ficha, en: card}
                lot: {es: lote, en: lot}
            caption: {es: Antes, en: Before}
          - name: plane
            props:
              x: [0, 1]
              y: [0, 1]
              names:
                - {es: ley, en: grade}
                - {es: dureza, en: hardness}
              points:
                - {x: 0.2, y: 0.8, class: card, label: w₁}
                - {x: 0.55, y: 0.4, class: card, label: w₂}
                - {x: 0.8, y: 0.2, class: card, label: w₃}
                - {x: 0.7, y: 0.1, class: lot, label: x}
              classes:
                card: {es: ficha, en: card}
                lot: {es: lote, en: lot}
            caption: {es: Después, en: After}
  - {id: iteration, type: worked}
  - id: furnace
    type: dialogue
    turns:
      - id: who
        ask:
          es: Llega una lectura de $260$. ¿Qué unidad debería hacerse cargo de ella?
          en: A reading of $260$ arrives. Which unit should take charge of it?
        replies:
          - text:
              es: La de $200$, que es la más parecida.
              en: The one at $200$, which is most like it.
            response:
              es: Sí. La llamaremos la ganadora.
              en: Yes. We shall call it the winner.
            next: step
          - text:
              es: La de $800$, que es la que más tiene que aprender.
              en: The one at $800$, which has most to learn.
            response:
              es: Con una salida deseada, corregirías el mayor error. Aquí no la hay.
              en: >-
                With a desired output, you would correct the largest error. Here there is
                none.
            next: who-check
          - text: {es: Las tres por igual., en: All three equally.}
            response:
              es: Veamos si así se reparten el trabajo.
              en: Let us see whether they would share out the work.
            next: who-check
      - id: who-check
        ask:
          es: >-
            Si la unidad de $800$ acude a cada lectura baja y la de $200$ acude a cada lectura
            alta, ¿dónde terminan?
          en: >-
            If the unit at $800$ goes after every low reading, and the one at $200$ after
            every high one, where do they end up?
        replies:
          - text:
              es: Juntas, por el medio.
              en: Together, near the middle.
            response:
              es: >-
                Y tendríamos un solo valor repetido. Para especializarse, cada una debe atender
                lo que le queda cerca: gana la más parecida.
              en: >-
                And we would have one value repeated. To specialise, each must look after
                what is near it: the most similar one wins.
            next: step
          - text: {es: Cada una en su extremo., en: Each at its own end.}
            response:
              es: >-
                La de $800$ baja con cada lectura fría, y la de $200$ sube con cada lectura
                caliente.
              en: >-
                The one at $800$ falls with every cold reading, and the one at $200$ rises
                with every hot one.
            next: who-check
      - id: step
        ask:
          es: La ganadora vale $200$ y la lectura, $260$. ¿Qué hacemos con la unidad?
          en: >-
            The winner is at $200$ and the reading at $260$. What do we do with the unit?
        replies:
          - text:
              es: Ponerla en $260$.
              en: Set it to $260$.
            response:
              es: Quedaría perfecta para esta lectura. ¿Y para las otras?
              en: It would be perfect for this reading. What about the others?
            next: step-check
          - text:
              es: Subirla un poco, por ejemplo a $215$.
              en: Raise it a little, say to $215$.
            response:
              es: 'Eso es un cuarto del camino: $\eta\,(x - w)$, con $\eta = 0.25$.'
              en: 'That is a quarter of the way: $\eta\,(x - w)$, with $\eta = 0.25$.'
            next: order
          - text:
              es: Dejarla como está, porque ya ganó.
              en: Leave it as it is, since it won.
            response:
              es: Ganar solo significa que las otras estaban más lejos.
              en: Winning means only that the others were further off.
            next: step-check
      - id: step-check
        ask:
          es: >-
            Esa unidad gana cien lecturas cercanas a $250$ y, al final, una de $330$. ¿Qué
            valor las representa mejor?
          en: >-
            That unit wins a hundred readings near $250$, and last of all one of $330$. Which
            value stands for them best?
        replies:
          - text:
              es: El último, $330$.
              en: The latest, $330$.
            response:
              es: Ese queda a $80$ grados de casi todas.
              en: That is $80$ degrees from nearly all of them.
            next: step-check
          - text:
              es: Uno cercano a $250$.
              en: One near $250$.
            response:
              es: >-
                Ni el inicial ni el último. A él se llega con pasos parciales, $\eta\,(x -
                w)$, que van promediando.
              en: >-
                Neither the starting value nor the latest. Partial steps, $\eta\,(x - w)$,
                get there by averaging.
            next: order
      - id: order
        ask:
          es: >-
            La fila dice $200$, $800$, $500$. Nos gustaría que unidades contiguas tuvieran
            valores parecidos. ¿Cómo lo logramos?
          en: >-
            The row reads $200$, $800$, $500$. We would like adjoining units to hold similar
            values. How do we get that?
        replies:
          - text:
              es: La ganadora arrastra a su vecina de fila.
              en: The winner drags its neighbour in the row.
            response:
              es: 'Sí: las que se mueven juntas terminan pareciéndose.'
              en: 'Yes: units that move together come to be alike.'
            next: radius
          - text:
              es: Con más lecturas, se ordenará sola.
              en: With more readings it will sort itself out.
            response:
              es: Piensa en qué parte de la regla mira la fila.
              en: Think about which part of the rule looks at the row.
            next: order-check
          - text:
              es: La ganadora arrastra a la de valor más parecido.
              en: The winner drags the unit closest in value.
            response:
              es: Esas dos ya se parecen. Piensa en si eso mira la fila.
              en: Those two are alike already. Think about whether that looks at the row.
            next: order-check
      - id: order-check
        ask:
          es: >-
            Si la regla solo mira los valores, ¿cambia algo al colocar las unidades en otro
            orden?
          en: >-
            If the rule looks only at values, does anything change when the units are laid
            out in another order?
        replies:
          - text: {es: 'No, aprenden lo mismo.', en: 'No, they learn the same.'}
            response:
              es: >-
                Entonces nada las ordena. El lugar en la fila tiene que entrar en la regla:
                la ganadora arrastra a sus vecinas de fila.
              en: >-
                Then nothing puts them in order. The place in the row must enter the rule:
                the winner drags its neighbours in the row.
            next: radius
          - text:
              es: Sí, la del medio aprende más.
              en: Yes, the middle one learns more.
            response:
              es: >-
                ¿Cómo sabría la regla cuál está en el medio, si solo compara temperaturas?
              en: >-
                How would the rule know which is in the middle, if it only compares temperatures?
            next: order-check
      - id: radius
        ask:
          es: >-
            Ahora son cincuenta unidades, en completo desorden. ¿A cuántas vecinas conviene
            arrastrar?
          en: >-
            Now there are fifty units, in complete disorder. How many neighbours should be
            dragged?
        replies:
          - text:
              es: A muchas, de principio a fin.
              en: Many, from start to finish.
            response:
              es: Quedarán ordenadas, pero eso tiene un precio.
              en: They will be in order, but at a price.
            next: radius-check
          - text:
              es: A pocas primero, y luego a muchas.
              en: Few at first, and later many.
            response:
              es: Fíjate en cómo terminaría ese entrenamiento.
              en: Look at how that training would end.
            next: radius-check
          - text:
              es: A muchas primero, y luego a pocas.
              en: Many at first, and later few.
            response:
              es: Primero se ordena el conjunto y después se afinan los detalles.
              en: First the whole is put in order, and then the details are tuned.
            next: labels
      - id: radius-check
        ask:
          es: >-
            Si al final cada lectura arrastra a casi toda la fila, ¿puede una unidad quedarse
            en las temperaturas más altas?
          en: >-
            If at the end each reading drags nearly the whole row, can a unit stay at the
            highest temperatures?
        replies:
          - text:
              es: Sí, porque gana esas lecturas.
              en: Yes, because it wins those readings.
            response:
              es: Las gana, pero también la arrastran muchas otras, y todas son más frías.
              en: It does, but many other readings drag it too, and they are all colder.
            next: radius-check
          - text:
              es: No, las demás lecturas la devuelven al centro.
              en: No, the other readings pull it back inwards.
            response:
              es: >-
                Por eso el radio empieza grande, para ordenar, y termina pequeño, para afinar.
              en: >-
                So the radius starts large, to bring order, and ends small, to fine-tune.
            next: labels
      - id: labels
        ask:
          es: >-
            Un técnico etiqueta las lecturas y las unidades como «normal» o «falla». Una lectura
            de falla cae más cerca de una unidad normal. ¿Qué hacemos con esa unidad?
          en: >-
            A technician labels the readings and the units “normal” or “fault”. A fault reading
            falls nearest to a normal unit. What do we do with that unit?
        replies:
          - text: {es: 'Acercarla, como siempre.', en: 'Move it closer, as usual.'}
            response:
              es: Veamos qué pasa cuando la lectura se repita.
              en: Let us see what happens when the reading recurs.
            next: labels-check
          - text:
              es: Alejarla de la lectura.
              en: Move it away from the reading.
            response:
              es: >-
                Así cede ese terreno. Acercar si acierta y alejar si falla es la regla de
                LVQ.
              en: >-
                That way it gives up the ground. Closer when right and away when wrong is
                the LVQ rule.
          - text:
              es: Nada, porque esa lectura no es de su clase.
              en: Nothing, as the reading is not of its class.
            response:
              es: Veamos qué pasa cuando la lectura se repita.
              en: Let us see what happens when the reading recurs.
            next: labels-check
      - id: labels-check
        ask:
          es: >-
            Si no se aleja, y mañana llega la misma lectura, ¿qué responde el sistema?
          en: >-
            If it does not back away, and the same reading comes tomorrow, what does the system
            answer?
        replies:
          - text: {es: '«Normal», otra vez.', en: '“Normal”, again.'}
            response:
              es: >-
                El mismo error. Para perder esa lectura tiene que alejarse: esa es la regla
                de LVQ.
              en: >-
                The same mistake. To lose that reading it has to back away, and that is the
                LVQ rule.
          - text:
              es: «Falla», porque ya la conoce.
              en: “Fault”, as it has seen it before.
            response:
              es: >-
                Las lecturas no se guardan. Responde la unidad más cercana, que sigue siendo
                la normal.
              en: >-
                Readings are not kept. The nearest unit answers, and that is still the normal
                one.
            next: labels-check
  - id: lab-fold
    type: lab
    lab: som
    preset:
      kind: som
      grid: [12, 12]
      iterations: 10000
      radius: 0.5
    predict:
      ask:
        es: Con un radio tan pequeño, ¿cómo quedará la malla?
        en: With so small a radius, how will the grid end up?
      options:
        - text:
            es: Extendida y ordenada, como una red de pesca.
            en: Spread out and orderly, like a fishing net.
          response:
            es: >-
              Se extiende, pero mira los hilos: se cruzan por todas partes. El error topográfico
              supera el 30 %.
            en: >-
              It spreads, but look at the ties: they cross everywhere. The topographic error
              is over 30%.
        - text: {es: 'Extendida, pero enredada.', en: 'Spread out, but tangled.'}
          response:
            es: >-
              Así es. Competir basta para repartir las unidades, pero no para ordenarlas:
              el error topográfico supera el 30 %.
            en: >-
              Yes. Competition is enough to spread the units, but not to order them: the topographic
              error is over 30%.
        - text: {es: Amontonada en el centro., en: In a heap at the centre.}
          response:
            es: >-
              Cada ganadora sale hacia su punto, así que el triángulo se cubre. Lo que falta
              es orden: mira cómo se cruzan los hilos.
            en: >-
              Each winner heads out to its point, so the triangle is covered. What is missing
              is order: see how the ties cross.
    goal:
      text:
        es: >-
          Entrena primero sin cambiar nada. Después, logra a la vez un error topográfico del
          2 % o menos y uno de cuantización de $0.026$ o menos. Conserva el triángulo y la
          malla de 12×12, y no pases de 10 000 iteraciones.
        en: >-
          First train it as it stands. Then get a topographic error of 2% or less together
          with a quantization error of $0.026$ or less. Keep the triangle and the 12×12 grid,
          and use no more than 10,000 iterations.
      hint:
        es: >-
          Hay dos radios, y cada uno controla un error distinto. ¿Cuándo necesita la malla
          moverse en bloque, y cuándo necesita cada unidad moverse sola?
        en: >-
          There are two radii, and each governs a different error. When does the grid need
          to move as one, and when does each unit need to move alone?
      conditions:
        - {value: spec.dataset, equals: triangle}
        - value: spec.grid
          equals: [12, 12]
        - {value: spec.iterations, at_most: 10000}
        - {value: summary.topographic_error, at_most: 0.02}
        - value: summary.quantization_error
          at_most: 0.026
      solution: {radius: 4}
    explain:
      es: >-
        Prueba también con los dos radios en $2$. ¿Por qué ni un radio siempre pequeño ni
        uno siempre grande cumplen las dos metas?
      en: >-
        Try both radii at $2$ as well. Why does neither a radius that stays small nor one
        that stays large meet both targets?
    explanation:
      es: |-
        Con un radio pequeño, cada rincón de la malla se ordena por su cuenta, y nada obliga a los rincones a encajar entre sí. Quedan pliegues que un arrastre corto tarda muchísimo en deshacer.

        Con un radio siempre grande no hay pliegues, pero cada unidad es arrastrada por puntos lejanos y la malla no llega a los bordes: con ambos radios en $2$, el error de cuantización ronda $0.045$. Bajar de $4$ a $0.3$ ordena primero y afina después, y lo deja cerca de $0.024$.
      en: |-
        With a small radius, each corner of the grid sorts itself out alone, and nothing makes the corners fit together. That leaves folds, which a short pull takes very long to undo.

        With a radius that stays large there are no folds, but every unit is dragged by distant points and the grid never reaches the edges: with both radii at $2$, the quantization error is about $0.045$. Going from $4$ down to $0.3$ brings order first and detail later, and leaves it near $0.024$.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
