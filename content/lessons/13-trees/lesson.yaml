id: trees
number: 13
title:
  es: 'Árboles de decisión: ID3 y C4.5'
  en: 'Decision trees: ID3 and C4.5'
summary:
  es: >-
    Aprender qué preguntar, y en qué orden, para clasificar con reglas que cualquiera puede
    leer.
  en: >-
    Learning what to ask, and in what order, to classify by rules that anyone can read.
minutes: 65
goals:
  - es: Calcular la entropía de un grupo de ejemplos.
    en: Work out the entropy of a group of examples.
  - es: Elegir una pregunta por su ganancia y su razón de ganancia.
    en: Choose a question by its gain and its gain ratio.
  - es: Encontrar el umbral de un atributo numérico.
    en: Find the threshold for a numeric attribute.
  - es: Podar un árbol y leerlo como reglas.
    en: Prune a tree and read it as rules.
skills:
  - id: entropy
    title: {es: Calcular la entropía, en: Work out entropy}
    requires: [exp-log]
  - id: information-gain
    title: {es: Elegir la mejor pregunta, en: Choose the best question}
    requires: [entropy]
  - id: tree-rules
    title: {es: Leer y podar un árbol, en: Read and prune a tree}
    requires: [information-gain, overfitting]
blocks:
  - {id: overview, type: overview}
  - {id: gain, type: principle}
  - id: entropy-figure
    type: figure
    beside: gain
    alt:
      es: >-
        Un arco simétrico que vale 0 en las proporciones 0 y 1, y alcanza 1 bit en la proporción
        0,5.
      en: >-
        A symmetric arch that is 0 at the shares 0 and 1, and reaches 1 bit at the share 0.5.
    picture:
      name: curves
      props:
        series:
          - x: [0.0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65,
              0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1.0]
            y: [0.0, 0.286, 0.469, 0.61, 0.722, 0.811, 0.881, 0.934, 0.971, 0.993, 1.0, 0.993,
              0.971, 0.934, 0.881, 0.811, 0.722, 0.61, 0.469, 0.286, 0.0]
        names:
          - {es: Proporción de una clase, en: Share of one class}
          - {es: 'Entropía, en bits', en: 'Entropy, in bits'}
        height: 210
  - id: weather-figure
    type: figure
    beside: gain
    alt:
      es: >-
        La raíz pregunta por el cielo. Si está nublado, se juega. Si está soleado, se juega
        solo con humedad normal. Si está lluvioso, se juega solo sin viento.
      en: >-
        The root asks about the outlook. If overcast, play. If sunny, play only when the humidity
        is normal. If rainy, play only when it is not windy.
    picture:
      name: tree
      props:
        names:
          outlook: {es: cielo, en: outlook}
          sunny: {es: soleado, en: sunny}
          overcast: {es: nublado, en: overcast}
          rainy: {es: lluvioso, en: rainy}
          humidity: {es: humedad, en: humidity}
          high: {es: alta, en: high}
          windy: {es: viento, en: windy}
          'TRUE': {es: sí, en: 'yes'}
          'FALSE': {es: 'no', en: 'no'}
          'yes': {es: jugar, en: play}
          'no': {es: no jugar, en: stay in}
    runs:
      tree: {kind: c45, dataset: weather-nominal, algorithm: id3, train_fraction: 1}
  - {id: c45, type: principle}
  - {id: pruning, type: principle}
  - id: pruning-figure
    type: figure
    beside: pruning
    alt:
      es: >-
        Las siluetas de dos árboles. El de ID3 es una maraña de 302 hojas; el de C4.5, podado,
        tiene 58.
      en: >-
        The shapes of two trees. That of ID3 is a thicket of 302 leaves; that of C4.5, pruned,
        has 58.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: tree
            props:
              run: full
              names:
                good: {es: buen crédito, en: good loan}
                bad: {es: mal crédito, en: bad loan}
            caption: {es: 'ID3, sin poda: 302 hojas', en: 'ID3, unpruned: 302 leaves'}
          - name: tree
            props:
              run: pruned
              names:
                good: {es: buen crédito, en: good loan}
                bad: {es: mal crédito, en: bad loan}
            caption: {es: 'C4.5, con poda: 58 hojas', en: 'C4.5, pruned: 58 leaves'}
    runs:
      full: {kind: c45, dataset: german-credit, seed: 7, algorithm: id3}
      pruned: {kind: c45, dataset: german-credit, seed: 7}
  - {id: pumps, type: case}
  - id: pumps-figure
    type: figure
    beside: pumps
    alt:
      es: >-
        Dos árboles de una pregunta parten de seis bombas sanas y cuatro averiadas. La temperatura
        deja tres y dos en cada rama. La vibración deja una y tres en una rama, y cinco y
        una en la otra.
      en: >-
        Two one-question trees start from six sound pumps and four faulty. Heat leaves three
        and two in each branch. Vibration leaves one and three in one branch, and five and
        one in the other.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: tree
            props:
              model:
                attributes:
                  - name: hot
                    categories: ['yes', 'no']
                target:
                  categories: [sound, faulty]
                nodes:
                  - number: 0
                    counts: [6, 4]
                    attribute: 0
                    branches: [1, 2]
                  - number: 1
                    counts: [3, 2]
                  - number: 2
                    counts: [3, 2]
              names:
                hot: {es: '¿caliente?', en: 'hot?'}
                'yes': {es: sí, en: 'yes'}
                sound: {es: sana, en: sound}
                faulty: {es: averiada, en: faulty}
            caption: {es: No aporta nada, en: It tells nothing}
          - name: tree
            props:
              model:
                attributes:
                  - name: vibrates
                    categories: ['yes', 'no']
                target:
                  categories: [sound, faulty]
                nodes:
                  - number: 0
                    counts: [6, 4]
                    attribute: 0
                    branches: [1, 2]
                  - number: 1
                    counts: [1, 3]
                  - number: 2
                    counts: [5, 1]
              names:
                vibrates: {es: '¿vibra?', en: 'vibrates?'}
                'yes': {es: sí, en: 'yes'}
                sound: {es: sana, en: sound}
                faulty: {es: averiada, en: faulty}
            caption: {es: Reduce la duda, en: It reduces the doubt}
  - {id: split, type: worked}
  - id: boxes
    type: dialogue
    turns:
      - id: doubt
        ask:
          es: >-
            Sacas una pieza al azar de una caja. ¿Con cuál caja dudas más de si será buena?
          en: >-
            You draw a part at random from a box. With which box are you least sure whether
            it will be good?
        replies:
          - text:
              es: Con 5 buenas y 5 defectuosas.
              en: With 5 good and 5 defective.
            response:
              es: Es como lanzar una moneda. A esa duda la llamamos un bit de entropía.
              en: It is like tossing a coin. We call that much doubt one bit of entropy.
            next: question
          - text:
              es: Con 1 buena y 9 defectuosas.
              en: With 1 good and 9 defective.
            response:
              es: Es la peor caja, pero ¿es la más incierta?
              en: It is the worst box, but is it the least certain?
            next: doubt-check
          - text:
              es: Con 90 buenas y 10 defectuosas.
              en: With 90 good and 10 defective.
            response:
              es: Es la más grande, pero ¿es la más incierta?
              en: It is the largest box, but is it the least certain?
            next: doubt-check
      - id: doubt-check
        ask:
          es: >-
            Apuestas siempre por la clase mayoritaria. ¿Con cuál mezcla fallas más a menudo?
          en: >-
            You always bet on the commoner class. With which mix do you lose most often?
        replies:
          - text: {es: Mitad y mitad., en: Half and half.}
            response:
              es: >-
                La duda depende solo de las proporciones, y ahí es máxima: un bit de entropía.
              en: >-
                Doubt depends only on the shares, and there it is greatest: one bit of entropy.
            next: question
          - text: {es: Nueve a uno., en: Nine to one.}
            response:
              es: >-
                Ahí aciertas nueve de cada diez veces, sea cual sea la clase mayoritaria.
              en: There you win nine times in ten, whichever class is commoner.
            next: doubt-check
      - id: question
        ask:
          es: >-
            Al separar por turno quedan 25 buenas y 25 malas en cada grupo. Al separar por
            proveedor, quedan 45 y 5 en uno, y 5 y 45 en el otro. ¿Qué preguntas primero?
          en: >-
            Sorting by shift leaves 25 good and 25 bad in each group. Sorting by supplier
            leaves 45 and 5 in one, and 5 and 45 in the other. Which do you ask first?
        replies:
          - text:
              es: El turno, que deja las clases equilibradas.
              en: The shift, which leaves the classes balanced.
            response:
              es: Veamos de qué te sirve ese equilibrio.
              en: Let us see what good that balance does you.
            next: question-check
          - text:
              es: 'Da igual: ambos dejan dos grupos de 50.'
              en: 'Either: both leave two groups of 50.'
            response:
              es: Los tamaños son iguales, pero el contenido no.
              en: The sizes are the same, but not the contents.
            next: question-check
          - text: {es: El proveedor., en: The supplier.}
            response:
              es: Deja menos duda. Lo que se reduce es la ganancia de información.
              en: It leaves less doubt. The reduction is the information gain.
            next: weight
      - id: question-check
        ask:
          es: >-
            Te dicen que la pieza es del turno de noche. ¿Aciertas ahora más que antes?
          en: >-
            You are told that the part is from the night shift. Can you now guess better than
            before?
        replies:
          - text:
              es: Sí, descarté la mitad de las piezas.
              en: Yes, I have ruled out half the parts.
            response:
              es: 'Descartaste tantas buenas como malas: quedan 25 y 25.'
              en: 'You ruled out as many good as bad: 25 and 25 are left.'
            next: question-check
          - text:
              es: No, sigue siendo una moneda.
              en: No, it is still a coin toss.
            response:
              es: >-
                Esa pregunta no gana nada. Con el proveedor aciertas nueve de cada diez: buscamos
                grupos puros.
              en: >-
                That question gains nothing. With the supplier you are right nine times in
                ten: we want pure groups.
            next: weight
      - id: weight
        ask:
          es: >-
            Otra pregunta aparta 2 piezas, ambas malas, y deja las otras 98 casi mitad y mitad.
            ¿Cuánta duda queda, en promedio?
          en: >-
            Another question sets 2 parts aside, both bad, and leaves the other 98 nearly
            half and half. How much doubt is left, on average?
        replies:
          - text:
              es: 'Medio bit: el promedio de 0 y 1.'
              en: 'Half a bit: the mean of 0 and 1.'
            response:
              es: Eso da la misma importancia a las dos ramas.
              en: That gives the two branches equal importance.
            next: weight-check
          - text: {es: Casi un bit., en: Nearly one bit.}
            response:
              es: Cada rama cuenta según las piezas que recibe.
              en: Each branch counts according to the parts that it gets.
            next: serial
          - text:
              es: 'Ninguna: encontró un grupo puro.'
              en: 'None: it found a pure group.'
            response:
              es: Eso mira solo la mejor rama.
              en: That looks only at the better branch.
            next: weight-check
      - id: weight-check
        ask:
          es: De cada cien piezas nuevas, ¿cuántas caerán en la rama pura?
          en: Of every hundred new parts, how many will fall in the pure branch?
        replies:
          - text: {es: Unas dos., en: About two.}
            response:
              es: >-
                Con las otras 98 dudas como antes. Por eso se pondera cada rama por su tamaño.
              en: >-
                With the other 98 you are as unsure as before. That is why each branch is
                weighted by its size.
            next: serial
          - text: {es: Unas cincuenta., en: About fifty.}
            response:
              es: Hay dos ramas, pero a esa solo llegaron 2 de las 100 conocidas.
              en: >-
                There are two branches, but only 2 of the 100 known parts reached that one.
            next: weight-check
      - id: serial
        ask:
          es: >-
            El número de serie deja cien grupos de una pieza, todos puros. ¿Es la mejor pregunta?
          en: >-
            The serial number leaves a hundred groups of one part, all pure. Is it the best
            question?
        replies:
          - text:
              es: 'Sí: no deja ninguna duda.'
              en: 'Yes: it leaves no doubt at all.'
            response: {es: Ninguna sobre estas cien., en: None about these hundred.}
            next: serial-check
          - text:
              es: 'Sí: resuelve todo con una sola pregunta.'
              en: 'Yes: it settles everything in one question.'
            response:
              es: Probemos ese árbol mañana.
              en: Let us try that tree tomorrow.
            next: serial-check
          - text:
              es: 'No: no sirve con piezas nuevas.'
              en: 'No: it is no use on new parts.'
            response:
              es: >-
                C4.5 frena ese truco dividiendo la ganancia entre lo que la pregunta fragmenta.
              en: >-
                C4.5 curbs that trick by dividing the gain by how much the question fragments.
            next: prune
      - id: serial-check
        ask:
          es: Llega la pieza número 101. ¿Qué sabe el árbol de ella?
          en: Part number 101 arrives. What does the tree know about it?
        replies:
          - text:
              es: Que es como la número 100.
              en: That it is like number 100.
            response:
              es: >-
                Cada número es una categoría aparte; para el árbol, 101 no se parece a ninguna.
              en: >-
                Each number is a category of its own; to the tree, 101 is like none of them.
            next: serial-check
          - text:
              es: 'Nada: no tiene rama.'
              en: 'Nothing: it has no branch.'
            response:
              es: >-
                Solo memorizó. Por eso C4.5 divide la ganancia entre lo que la pregunta fragmenta.
              en: >-
                It only memorised. That is why C4.5 divides the gain by how much the question
                fragments.
            next: prune
      - id: prune
        ask:
          es: >-
            Un grupo tiene 19 buenas y 1 mala. Tres preguntas más aislarían a la mala. ¿Las
            agregas?
          en: >-
            A group has 19 good parts and 1 bad. Three more questions would isolate the bad
            one. Do you add them?
        replies:
          - text:
              es: 'No: puede ser una casualidad.'
              en: 'No: it may be a fluke.'
            response:
              es: Un caso es muy poca evidencia. Quitar ramas así se llama podar.
              en: >-
                One case is very little evidence. Removing such branches is called pruning.
          - text:
              es: 'Sí: un error menos siempre es mejor.'
              en: 'Yes: one error fewer is always better.'
            response:
              es: Un error menos en piezas cuya respuesta ya conoces.
              en: One error fewer on parts whose answer you already know.
            next: prune-check
          - text:
              es: 'Sí: en el peor caso, no hacen daño.'
              en: 'Yes: at worst they do no harm.'
            response:
              es: Veamos si pueden hacerlo.
              en: Let us see whether they can.
            next: prune-check
      - id: prune-check
        ask:
          es: >-
            Supón que esa pieza solo se le cayó a alguien. ¿Qué hará la regla nueva con las
            piezas sanas que cumplan esas tres condiciones?
          en: >-
            Suppose someone simply dropped that part. What will the new rule do with sound
            parts that meet those three conditions?
        replies:
          - text: {es: Rechazarlas., en: Reject them.}
            response:
              es: Un error menos hoy, y varios más mañana. Por eso los árboles se podan.
              en: >-
                One error fewer today, and several more tomorrow. That is why trees are pruned.
          - text:
              es: Aceptarlas, porque están sanas.
              en: Accept them, as they are sound.
            response:
              es: 'El árbol no ve si están sanas: solo ve las tres condiciones.'
              en: >-
                The tree cannot see that they are sound: it sees only the three conditions.
            next: prune-check
  - id: lab-credit
    type: lab
    lab: c45
    preset: {kind: c45, dataset: german-credit, seed: 7, algorithm: id3}
    predict:
      ask:
        es: El árbol acertará los 650 casos de entrenamiento. ¿Y los reservados?
        en: >-
          The tree will get all 650 training cases right. What about those held out?
      options:
        - text: {es: 'Casi todos: más del 90 %.', en: 'Nearly all: over 90%.'}
          response:
            es: Solo el 69 %. Sus 302 hojas describen casualidades de esos 650 casos.
            en: Only 69%. Its 302 leaves describe flukes of those 650 cases.
        - text:
            es: 'Bastantes: alrededor del 80 %.'
            en: 'A good many: about 80%.'
          response:
            es: 'Menos aún: el 69 %, con 302 hojas.'
            en: 'Fewer still: 69%, with 302 leaves.'
        - text:
            es: No más que diciendo siempre «bueno».
            en: No more than by always saying “good”.
          response:
            es: 'Así es: el 69 %, con 302 hojas. Memorizó en vez de generalizar.'
            en: 'Yes: 69%, with 302 leaves. It memorised instead of generalising.'
    goal:
      text:
        es: >-
          Constrúyelo primero sin cambiar nada. Después, consigue un árbol de 15 hojas o menos
          que acierte al menos el 72 % de los casos reservados. Conserva los datos, la proporción
          para entrenar y la semilla.
        en: >-
          First grow it as it stands. Then get a tree of 15 leaves or fewer that is right
          on at least 72% of the held-out cases. Keep the data, the share for training and
          the seed.
      hint:
        es: >-
          Cambiar a C4.5 ayuda, pero no basta, y podar demasiado deja una sola hoja. También
          puedes impedir que nazcan ramas con pocos casos: ¿cuántos exigirías, de 650, para
          creerte una regla?
        en: >-
          Switching to C4.5 helps but is not enough, and too much pruning leaves a single
          leaf. You can also stop branches with few cases from growing at all: how many of
          the 650 would you want behind a rule before believing it?
      conditions:
        - {value: spec.dataset, equals: german-credit}
        - {value: spec.train_fraction, equals: 0.65}
        - {value: spec.seed, equals: 7}
        - {value: summary.leaves, at_most: 15}
        - {value: summary.validation_hits, at_least: 0.72}
      solution: {algorithm: c45, min_leaf: 30}
    explain:
      es: >-
        Tu árbol acierta menos casos de entrenamiento que el primero, y más de los reservados.
        ¿Por qué? Lee su primera regla: ¿cuántos casos la respaldan?
      en: >-
        Your tree gets fewer training cases right than the first, and more of those held out.
        Why? Read its first rule: how many cases stand behind it?
    explanation:
      es: |-
        ID3 reparte 650 casos entre 302 hojas, así que muchas reglas descansan en uno o dos. C4.5, con un mínimo de 30 filas por rama, deja 14 hojas: baja al 78 % en el entrenamiento y sube al 74 % en los reservados. Su primera regla, «sin cuenta corriente, buen crédito», cubre 258 casos con 33 errores.

        No sobrevalores la mejora. Con 350 casos, un porcentaje así varía un par de puntos por puro azar, y elegiste los ajustes mirando esos mismos casos. Lo sólido es que un árbol veinte veces menor no acierta menos, y se puede leer.
      en: |-
        ID3 spreads 650 cases over 302 leaves, so many rules rest on one or two. C4.5, with at least 30 rows in a branch, leaves 14: it drops to 78% in training and rises to 74% on those held out. Its first rule, “no checking account, good loan”, covers 258 cases with 33 errors.

        Do not make too much of the improvement. On 350 cases such a percentage moves a couple of points by sheer chance, and you chose the settings by looking at those same cases. What is solid is that a tree a twentieth of the size does no worse, and can be read.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
