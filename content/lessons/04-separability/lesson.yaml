id: separability
number: 4
title:
  es: Separabilidad lineal y capas
  en: Linear separability and layers
summary:
  es: >-
    Mira una neurona como una recta en el plano, y entiende qué problemas le quedan grandes y
    cómo los resuelve una capa oculta.
  en: >-
    See a neuron as a line on the plane, and learn which problems are beyond it and how a hidden
    layer solves them.
minutes: 50
goals:
  - es: >-
      Dibujar la frontera de decisión a partir de los pesos, y hallar los pesos a partir de la
      frontera.
    en: Draw the decision boundary from the weights, and find the weights from the boundary.
  - es: Decidir si dos clases son linealmente separables, y demostrar que XOR no lo es.
    en: Decide whether two classes are linearly separable, and show that XOR is not.
  - es: Combinar varias rectas con una capa oculta para delimitar una región.
    en: Combine several lines in a hidden layer to mark out a region.
skills:
  - id: decision-boundary
    title: {es: La frontera de decisión, en: The decision boundary}
    requires: [weighted-sum, threshold-unit, dot-product]
  - id: separability
    title: {es: Separabilidad lineal, en: Linear separability}
    requires: [decision-boundary, logic-gates]
  - id: hidden-layer-need
    title: {es: Para qué sirven las capas, en: What layers are for}
    requires: [separability, xor-network]
blocks:
  - {id: overview, type: overview}
  - {id: boundary, type: principle}
  - id: boundary-figure
    type: figure
    beside: boundary
    alt:
      es: >-
        Un plano con la recta que pasa por 2 en el eje horizontal y por 4 en el vertical. El vector
        de pesos sale perpendicular hacia la zona donde la unidad dispara. Una paralela discontinua
        queda más lejos del origen.
      en: >-
        A plane with the line through 2 on the horizontal axis and 4 on the vertical one. The
        weight vector leaves it at a right angle, into the side where the unit fires. A dashed
        parallel lies farther from the origin.
    picture:
      name: plane
      props:
        x: [-1, 6]
        lines:
          - {weights: [2, 1], bias: -4, shade: true, arrow: true}
          - {weights: [2, 1], bias: -9, dashed: true}
        points:
          - {x: 2, y: 0, label: {es: (2; 0), en: '(2, 0)'}}
          - {x: 0, y: 4, label: {es: (0; 4), en: '(0, 4)'}}
  - {id: separable, type: principle}
  - id: separable-figure
    type: figure
    beside: separable
    alt:
      es: >-
        Las cuatro esquinas de un cuadrado, tres veces. En AND y en OR, una recta aparta una esquina
        de las otras tres. En XOR las clases ocupan esquinas opuestas, y la recta deja un punto
        mal clasificado.
      en: >-
        The four corners of a square, three times. For AND and OR, a line cuts one corner off
        from the other three. For XOR the classes hold opposite corners, and the line leaves one
        point misclassified.
    picture:
      name: side-by-side
      props:
        least: 190
        pictures:
          - name: separation
            caption: {es: AND, en: AND}
            props: {run: and, arrows: false}
          - name: separation
            caption: {es: OR, en: OR}
            props: {run: or, arrows: false}
          - name: separation
            caption: {es: XOR, en: XOR}
            props: {run: xor, arrows: false}
    runs:
      and:
        kind: separability
        layout: and
        lines: [{weights: [1, 1], bias: -1.5}]
      or:
        kind: separability
        layout: or
        lines: [{weights: [1, 1], bias: -0.5}]
      xor:
        kind: separability
        layout: xor
        lines: [{weights: [1, 1], bias: -0.5}]
  - {id: layers, type: principle}
  - id: layers-figure
    type: figure
    beside: layers
    alt:
      es: >-
        A la izquierda, dos rectas paralelas encierran en una franja los dos puntos de clase 1
        de XOR. A la derecha, esos dos puntos caen juntos en la esquina 1, 1, y una sola recta
        los aparta de los otros.
      en: >-
        On the left, two parallel lines hold the two class 1 points of XOR in a band. On the right,
        those two points land together on the corner 1, 1, and one line cuts them off from the
        others.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: separation
            caption: {es: Lo que ve la capa oculta, en: What the hidden layer sees}
            props: {}
          - name: separation
            caption: {es: Lo que ve la salida, en: What the output sees}
            props: {view: hidden}
    runs:
      xor:
        kind: separability
        layout: xor
        lines: [{weights: [1, 1], bias: -0.5}, {weights: [-1, -1], bias: 1.5}]
  - {id: mine, type: case}
  - id: mine-figure
    type: figure
    beside: mine
    alt:
      es: >-
        Doce bloques según sus leyes de cobre y de oro. Una recta descendente deja los seis que
        van a la planta arriba a la derecha, y los seis que van al botadero abajo a la izquierda.
      en: >-
        Twelve blocks by their copper and gold grades. A falling line leaves the six that go to
        the mill at the upper right, and the six that go to the dump at the lower left.
    picture:
      name: plane
      props:
        x: [0, 1.2]
        y: [0, 1.8]
        names:
          - {es: Cobre (%), en: Copper (%)}
          - {es: Oro (g/t), en: Gold (g/t)}
        classes:
          '1': {es: A la planta, en: To the mill}
          '0': {es: Al botadero, en: To the dump}
        lines: [{weights: [60, 40], bias: -48, shade: true}]
        points:
          - {x: 0.6, y: 0.6, class: 1, label: A}
          - {x: 0.2, y: 0.6, class: 0, label: B}
          - {x: 0.1, y: 0.2, class: 0}
          - {x: 0.4, y: 0.3, class: 0}
          - {x: 0.6, y: 0.1, class: 0}
          - {x: 0.1, y: 0.9, class: 0}
          - {x: 0.3, y: 0.1, class: 0}
          - {x: 0.2, y: 1.3, class: 1}
          - {x: 0.5, y: 1.1, class: 1}
          - {x: 0.9, y: 0.2, class: 1}
          - {x: 1, y: 0.7, class: 1}
          - {x: 0.8, y: 1.4, class: 1}
  - {id: worked, type: worked}
  - id: worked-figure
    type: figure
    beside: worked
    alt:
      es: >-
        Dos rectas paralelas limitan una franja. El punto Q está dentro; P queda por debajo y
        R por encima.
      en: Two parallel lines bound a band. Point Q is inside; P lies below it and R above.
    picture:
      name: plane
      props:
        x: [-1, 7]
        y: [-1, 5]
        classes: {'1': y = 1, '0': y = 0}
        lines:
          - {weights: [1, 2], bias: -4, shade: silent, label: h₁}
          - {weights: [-1, -2], bias: 8, shade: silent, label: h₂}
        points:
          - {x: 1, y: 0.5, class: 0, label: P}
          - {x: 3, y: 1.5, class: 1, label: Q}
          - {x: 4, y: 3, class: 0, label: R}
  - id: dialogue
    type: dialogue
    turns:
      - id: edge
        ask:
          es: >-
            Marca todas las lecturas con las que la alarma está justo a punto de sonar, es decir,
            con $x_1 + x_2 - 4 = 0$. ¿Qué figura forman?
          en: >-
            Mark every reading at which the alarm is just about to sound, that is, where $x_1
            + x_2 - 4 = 0$. What shape do they make?
        replies:
          - text: {es: 'Un solo punto, el $(2;\ 2)$.', en: 'A single point, $(2,\ 2)$.'}
            response:
              es: Ese sirve. ¿Será el único?
              en: That one works. Is it the only one?
            next: more
          - text: {es: Una recta., en: A line.}
            response:
              es: >-
                Sí: la que pasa por $(4;\ 0)$ y $(0;\ 4)$. Es la **frontera de decisión**. De
                un lado suena la alarma, y del otro no.
              en: >-
                Yes, the one through $(4,\ 0)$ and $(0,\ 4)$. It is the **decision boundary**:
                the alarm sounds on one side and not on the other.
            next: slide
          - text:
              es: Una esquina, donde alguna lectura llega a $4$.
              en: A corner, where either reading reaches $4$.
            response:
              es: Eso sería vigilar cada sensor por separado. Probemos unos puntos.
              en: That would be watching each sensor on its own. Let’s try some points.
            next: more
      - id: more
        ask:
          es: '¿Cuáles de estos puntos dan exactamente cero: $(1;\ 3)$, $(2;\ 2)$ y $(3;\ 1)$?'
          en: 'Which of these points give exactly zero: $(1,\ 3)$, $(2,\ 2)$ and $(3,\ 1)$?'
        replies:
          - text: {es: Los tres., en: All three.}
            response:
              es: Lo que sube una lectura lo baja la otra. Dibújalos y mira cómo quedan.
              en: What one reading gains, the other loses. Plot them and see how they lie.
            next: edge
          - text: {es: Solo el del medio., en: Only the middle one.}
            response: {es: Calcula $1 + 3 - 4$., en: Work out $1 + 3 - 4$.}
            next: more
      - id: slide
        ask:
          es: >-
            La alarma salta demasiado, así que cambias el sesgo de $-4$ a $-6$. ¿Qué le pasa a
            la recta?
          en: >-
            The alarm goes off too often, so you change the bias from $-4$ to $-6$. What happens
            to the line?
        replies:
          - text: {es: Gira y queda más empinada., en: It turns and gets steeper.}
            response:
              es: Comprobémoslo con los cortes en los ejes.
              en: Let’s check where it cuts the axes.
            next: cuts
          - text:
              es: Se acerca al origen, sin girar.
              en: It moves towards the origin, without turning.
            response:
              es: Comprobémoslo con los cortes en los ejes.
              en: Let’s check where it cuts the axes.
            next: cuts
          - text:
              es: Se aleja del origen, sin girar.
              en: It moves away from the origin, without turning.
            response:
              es: >-
                El sesgo desplaza la recta. Para girarla hay que cambiar la proporción entre los
                pesos.
              en: The bias slides the line. To turn it you must change the ratio of the weights.
            next: pair
      - id: cuts
        ask:
          es: ¿Dónde corta a los ejes la recta $x_1 + x_2 - 6 = 0$?
          en: Where does the line $x_1 + x_2 - 6 = 0$ cut the axes?
        replies:
          - text: {es: 'En $-6$, los dos.', en: Both at $-6$.}
            response:
              es: 'Sustituye: $-6 + 0 - 6$ no da cero.'
              en: 'Put it in: $-6 + 0 - 6$ is not zero.'
            next: cuts
          - text: {es: 'En $6$, los dos.', en: Both at $6$.}
            response:
              es: Antes los cortaba en $4$. Los dos cortes se movieron por igual.
              en: It used to cut them at $4$. Both cuts have moved by the same amount.
            next: slide
      - id: pair
        ask:
          es: >-
            Pasas a otra máquina, con pesos que no conoces. Su alarma suena en $(1;\ 5)$ y en
            $(5;\ 1)$. ¿Qué hace en el punto medio, $(3;\ 3)$?
          en: >-
            You move to another machine, whose weights you do not know. Its alarm sounds at $(1,\
            5)$ and at $(5,\ 1)$. What does it do at the midpoint, $(3,\ 3)$?
        replies:
          - text: {es: 'Suena, seguro.', en: 'It sounds, for certain.'}
            response:
              es: >-
                La entrada neta del punto medio es el promedio de las otras dos. Un lado de una
                recta no tiene huecos.
              en: >-
                The midpoint’s net input is the average of the other two. One side of a line has
                no holes in it.
            next: cross
          - text: {es: Depende de los pesos., en: It depends on the weights.}
            response:
              es: Veamos cuánta libertad tienen los pesos.
              en: Let’s see how much freedom the weights have.
            next: average
      - id: average
        ask:
          es: >-
            En el punto medio, cada entrada es el promedio de las de los extremos, y por tanto
            $v$ también. ¿Puede ser negativo el promedio de dos números que no lo son?
          en: >-
            At the midpoint each input is the average of those at the ends, and so $v$ is too.
            Can the average of two numbers be negative if neither of them is?
        replies:
          - text:
              es: Sí, con un sesgo muy negativo.
              en: Yes, with a very negative bias.
            response:
              es: El sesgo ya está incluido en las dos entradas netas que promedias.
              en: The bias is already inside the two net inputs that you are averaging.
            next: average
          - text: {es: No., en: No.}
            response:
              es: Y eso vale para cualquier elección de pesos.
              en: And that holds for any choice of weights.
            next: pair
      - id: cross
        ask:
          es: >-
            Ahora quieres que suene en $(0;\ 1)$ y $(1;\ 0)$, y que calle en $(0;\ 0)$ y $(1;\
            1)$: es XOR. ¿Qué tendría que hacer en $(0.5;\ 0.5)$?
          en: >-
            Now you want it to sound at $(0,\ 1)$ and $(1,\ 0)$, and be silent at $(0,\ 0)$ and
            $(1,\ 1)$: that is XOR. What would it have to do at $(0.5,\ 0.5)$?
        replies:
          - text:
              es: Sonar, porque está entre dos que suenan.
              en: Sound, since it lies between two that sound.
            response:
              es: Es cierto, pero es solo la mitad de la historia.
              en: True, but that is only half the story.
            next: diagonal
          - text: {es: Sonar y callar a la vez., en: Both sound and be silent.}
            response:
              es: >-
                Es el punto medio de las dos parejas. Como eso es imposible, ninguna recta resuelve
                XOR.
              en: It is the midpoint of both pairs. Since that is impossible, no line solves XOR.
            next: two
      - id: diagonal
        ask:
          es: ¿Cuál es el punto medio de $(0;\ 0)$ y $(1;\ 1)$, donde debe callar?
          en: What is the midpoint of $(0,\ 0)$ and $(1,\ 1)$, where it must be silent?
        replies:
          - text: {es: También $(0.5;\ 0.5)$., en: 'Also $(0.5,\ 0.5)$.'}
            response:
              es: Y el promedio de dos entradas netas negativas es negativo.
              en: And the average of two negative net inputs is negative.
            next: cross
          - text: {es: El punto $(1;\ 0)$., en: 'The point $(1,\ 0)$.'}
            response:
              es: Promedia cada coordenada por separado.
              en: Average each coordinate separately.
            next: diagonal
      - id: two
        ask:
          es: >-
            Te dan dos neuronas. Una dispara si $x_1 + x_2$ llega a $0.5$; la otra, si no pasa
            de $1.5$. ¿Qué debe exigir una tercera, que recibe sus salidas, para obtener XOR?
          en: >-
            You are given two neurons. One fires if $x_1 + x_2$ reaches $0.5$; the other, if it
            does not exceed $1.5$. What must a third, which takes their outputs, require in order
            to give XOR?
        replies:
          - text: {es: Que dispare al menos una., en: That at least one fires.}
            response:
              es: Probemos con un punto en el que debe callar.
              en: Let’s try a point where it should be silent.
            next: either
          - text: {es: Que disparen las dos., en: That both fire.}
            response:
              es: >-
                Así queda solo la franja entre las dos rectas. Cada unidad oculta traza una frontera,
                y la salida las combina.
              en: >-
                That keeps only the band between the two lines. Each hidden unit draws a boundary,
                and the output combines them.
      - id: either
        ask:
          es: En $(0;\ 0)$, ¿dispara alguna de las dos?
          en: At $(0,\ 0)$, does either of the two fire?
        replies:
          - text: {es: Ninguna., en: Neither.}
            response:
              es: La suma es $0$. ¿Pasa de $1.5$?
              en: The sum is $0$. Does that exceed $1.5$?
            next: either
          - text: {es: La segunda., en: The second.}
            response:
              es: >-
                De hecho, en todo el plano dispara al menos una. Con esa regla, la alarma no callaría
                nunca.
              en: >-
                In fact at least one fires everywhere on the plane. With that rule the alarm would
                never stop.
            next: two
  - id: lab
    type: lab
    lab: separability
    preset:
      kind: separability
      layout: band
      lines: [{weights: [1, 0.5], bias: -0.5}]
    predict:
      ask:
        es: >-
          Hay seis mezclas buenas en la franja y tres malas a cada lado. ¿Cuántas de las doce
          podrás acertar, como máximo, con una sola recta?
        en: >-
          There are six good mixes in the band and three bad ones on each side. How many of the
          twelve can you get right, at most, with one line?
      options:
        - text: {es: 'Seis: igual que al azar', en: 'Six: no better than chance'}
          response:
            es: >-
              Se puede más. Una recta en un borde de la franja acierta las seis buenas y las tres
              malas de ese lado: nueve.
            en: >-
              You can do better. A line along one edge of the band gets the six good ones and
              the three bad ones on that side: nine.
        - text: {es: Nueve, en: Nine}
          response:
            es: >-
              Así es. La recta cubre un borde de la franja, y las tres malas del otro lado pasan
              por buenas.
            en: >-
              Yes. The line covers one edge of the band, and the three bad ones on the other side
              pass as good.
        - text:
            es: Las doce, si la coloco con cuidado
            en: All twelve, if I place it with care
          response:
            es: >-
              El máximo es nueve. Las buenas están *entre* las malas, y una recta solo cubre un
              borde de la franja.
            en: >-
              The most is nine. The good ones lie *between* the bad ones, and a line covers only
              one edge of the band.
    goal:
      text:
        es: >-
          Prueba primero con una recta. Después acierta las **doce** mezclas con las rectas que
          necesites, sin mover los puntos. Si mueves alguno, pulsa «Restaurar los puntos».
        en: >-
          Try one line first. Then get all **twelve** mixes right with as many lines as you need,
          without moving the points. If you move one, press “Put the points back”.
      hint:
        es: >-
          Pon una recta en cada borde de la franja. Si la salida exige que disparen las dos unidades,
          ¿hacia dónde deben apuntar sus flechas?
        en: >-
          Put a line along each edge of the band. If the output requires both units to fire, which
          way must their arrows point?
      conditions:
        - {value: summary.wrong, at_most: 0}
        - {value: spec.layout, equals: band}
        - {value: spec.points, equals: []}
      solution:
        lines: [{weights: [1, -1], bias: 0.45}, {weights: [-1, 1], bias: 0.45}]
    explain:
      es: >-
        ¿Qué pregunta responde cada una de tus rectas sobre la mezcla? ¿Por qué a la unidad de
        salida sí le basta una?
      en: >-
        What question about the mix does each of your lines answer? Why is one line enough for
        the output unit?
    explanation:
      es: >-
        Una unidad comprueba que no sobre agua para ese cemento, y la otra, que no falte. Sus
        pesos apuntan en sentidos opuestos, hacia dentro de la franja. Con esas dos rectas, todas
        las mezclas buenas caen en la misma esquina, $h = (1;\ 1)$, y las malas en $(0;\ 1)$ o
        $(1;\ 0)$. La salida ya no ve doce puntos sino tres, y apartar una esquina es un simple
        AND.
      en: >-
        One unit checks that there is not too much water for that cement, and the other that there
        is not too little. Their weights point in opposite directions, into the band. With those
        two lines every good mix lands on the same corner, $h = (1,\ 1)$, and the bad ones on
        $(0,\ 1)$ or $(1,\ 0)$. The output no longer sees twelve points but three, and cutting
        off one corner is a plain AND.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
