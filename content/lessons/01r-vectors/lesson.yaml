id: vectors
title:
  es: Vectores y producto escalar
  en: Vectors and the dot product
summary:
  es: >-
    Multiplicar por parejas y sumar: la operación que hace toda neurona, y lo que significa su
    signo.
  en: >-
    Multiply in pairs and add: the operation inside every neuron, and what its sign means.
minutes: 20
goals:
  - es: Calcular un producto escalar y la longitud de un vector.
    en: Work out a dot product and the length of a vector.
  - es: Deducir del producto escalar si dos vectores apuntan hacia el mismo lado.
    en: Tell from the dot product whether two vectors point the same way.
skills:
  - id: dot-product
    title: {es: Producto escalar, en: The dot product}
blocks:
  - {id: overview, type: overview}
  - {id: product, type: principle}
  - id: product-figure
    type: figure
    beside: product
    alt:
      es: >-
        Una recta por el origen y una flecha w perpendicular a ella. Los puntos del lado de la
        flecha valen 2, 3 y 6; los del otro, −2, −3 y −6.
      en: >-
        A line through the origin, with an arrow w at right angles to it. Points on the arrow’s
        side score 2, 3 and 6; those on the other, −2, −3 and −6.
    picture:
      name: plane
      props:
        x: [-3, 3]
        points:
          - {x: 2, y: 2, label: '6', class: 1}
          - {x: 2, y: -1, label: '3', class: 1}
          - {x: 0, y: 2, label: '2', class: 1}
          - {x: -2, y: 1, label: −3, class: -1}
          - {x: -2, y: -2, label: −6, class: -1}
          - {x: 0, y: -2, label: −2, class: -1}
        lines:
          - weights: [2, 1]
            bias: 0
            shade: true
            arrow: true
        classes: {'1': w · x > 0, '-1': w · x < 0}
  - {id: blend, type: case}
  - id: blend-figure
    type: figure
    beside: blend
    alt:
      es: 'Tres barras: los frentes aportan 8, 5 y 6 gramos de oro.'
      en: 'Three bars: the faces contribute 8, 5 and 6 grams of gold.'
    picture:
      name: bars
      props:
        bars:
          - {label: 2 t × 4 g/t, value: 8}
          - {label: 5 t × 1 g/t, value: 5}
          - {label: 3 t × 2 g/t, value: 6}
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: bill
        ask:
          es: Compras $2$ pernos de precio $3$ y $4$ tuercas de precio $1$. ¿Cuánto pagas?
          en: You buy $2$ bolts priced at $3$ and $4$ nuts priced at $1$. What do you pay?
        replies:
          - text:
              es: Me da $(2 + 4) \cdot (3 + 1)$.
              en: I get $(2 + 4) \cdot (3 + 1)$.
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: bill-test
          - text:
              es: Me da $2 \cdot 3 + 4 \cdot 1$.
              en: I get $2 \cdot 3 + 4 \cdot 1$.
            response:
              es: 'Cada cantidad por su precio, y luego la suma: un **producto escalar**.'
              en: 'Each amount times its own price, then the sum: a **dot product**.'
            next: more
      - id: bill-test
        ask:
          es: Al desarrollar tu cuenta aparece $4 \cdot 3$. ¿Qué es?
          en: Multiply that out and you get a term $4 \cdot 3$. What is it?
        replies:
          - text:
              es: Tuercas a precio de perno.
              en: Nuts at the price of bolts.
            response:
              es: Sí, y nadie debería cobrarte eso.
              en: Yes, and nobody should charge you that.
            next: bill
          - text: {es: Lo que cuestan las tuercas., en: What the nuts cost.}
            response:
              es: Cada tuerca cuesta $1$, no $3$.
              en: A nut costs $1$, not $3$.
            next: bill-test
      - id: more
        ask:
          es: Agregas un perno. ¿Cuánto sube el total?
          en: You add one bolt. By how much does the total rise?
        replies:
          - text: {es: Me da $3$., en: I get $3$.}
            response:
              es: Cada precio dice cuánto influye su cantidad.
              en: Each price says how much its amount counts.
            next: length
          - text: {es: Me da $1$., en: I get $1$.}
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: more-test
      - id: more-test
        ask:
          es: Pagabas $10$. ¿Cuánto es $3 \cdot 3 + 4 \cdot 1$?
          en: You were paying $10$. What is $3 \cdot 3 + 4 \cdot 1$?
        replies:
          - text: {es: Me da $11$., en: I get $11$.}
            response:
              es: Los productos son $9$ y $4$.
              en: The products are $9$ and $4$.
            next: more-test
          - text: {es: Me da $13$., en: I get $13$.}
            response: {es: Compáralo con $10$., en: Compare that with $10$.}
            next: more
      - id: length
        ask:
          es: Ahora $x = (3;\ 4)$ es una flecha, y $x \cdot x = 25$. ¿Cuánto mide?
          en: Now $x = (3,\ 4)$ is an arrow, and $x \cdot x = 25$. How long is it?
        replies:
          - text: {es: Me da $25$., en: I get $25$.}
            response:
              es: Compruébalo con un caso sencillo.
              en: Check it on a simple case.
            next: length-test
          - text: {es: Me da $5$., en: I get $5$.}
            response:
              es: 'Es Pitágoras: la longitud es $\sqrt{x \cdot x}$.'
              en: 'It is Pythagoras: the length is $\sqrt{x \cdot x}$.'
            next: zero
      - id: length-test
        ask:
          es: Caminas $3$ m al este y $4$ m al norte. ¿Puedes quedar a $25$ m del inicio?
          en: You walk $3$ m east and $4$ m north. Can you end up $25$ m from the start?
        replies:
          - text:
              es: Sí, midiendo en diagonal.
              en: Yes, measured along the diagonal.
            response:
              es: 'La diagonal es un atajo: mide menos de $7$.'
              en: 'The diagonal is a short cut: it is under $7$.'
            next: length-test
          - text: {es: 'No, solo caminé $7$.', en: 'No, I only walked $7$.'}
            response:
              es: Entonces $25$ no es la longitud, sino su cuadrado.
              en: So $25$ is not the length, but its square.
            next: length
      - id: zero
        ask:
          es: Un producto escalar da cero. ¿Tiene que ser nulo alguno de los vectores?
          en: A dot product comes to zero. Must one of the vectors be zero?
        replies:
          - text:
              es: Sí, como al multiplicar dos números.
              en: Yes, as when two numbers are multiplied.
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: zero-test
          - text:
              es: No, los productos pueden cancelarse.
              en: No, the products may cancel.
            response:
              es: Y eso ocurre justo cuando las flechas son **perpendiculares**.
              en: And that happens just when the arrows are **perpendicular**.
            next: sign
      - id: zero-test
        ask:
          es: Calcula $(1;\ 1) \cdot (1;\ {-1})$.
          en: Work out $(1,\ 1) \cdot (1,\ {-1})$.
        replies:
          - text: {es: Me da $0$., en: I get $0$.}
            response:
              es: Y ninguno es nulo. Si los dibujas, forman un ángulo recto.
              en: 'And neither is zero. Draw them: they make a right angle.'
            next: zero
          - text: {es: Me da $2$., en: I get $2$.}
            response:
              es: El segundo producto es $-1$.
              en: The second product is $-1$.
            next: zero-test
      - id: sign
        ask:
          es: ¿Y qué indica un resultado negativo?
          en: And what does a negative result tell you?
        replies:
          - text: {es: Que el ángulo es obtuso., en: That the angle is obtuse.}
            response:
              es: Sí. El signo dice si van a favor o en contra, y con él decide una neurona.
              en: Yes. The sign says whether they agree or oppose, and a neuron decides by it.
          - text:
              es: Que los dos vectores son negativos.
              en: That both vectors are negative.
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: sign-test
      - id: sign-test
        ask:
          es: Calcula $(-1;\ {-2}) \cdot (-1;\ {-2})$.
          en: Work out $(-1,\ {-2}) \cdot (-1,\ {-2})$.
        replies:
          - text: {es: Me da $5$., en: I get $5$.}
            response:
              es: Es positivo, porque apuntan igual. Lo que cuenta es el ángulo.
              en: It is positive, because they point the same way. The angle is what counts.
            next: sign
          - text: {es: Me da $-5$., en: I get $-5$.}
            response: {es: Menos por menos da más., en: Minus times minus is plus.}
            next: sign-test
  - id: lab
    type: lab
    lab: neuron
    preset:
      kind: neuron
      inputs: [2, -1, 0.5]
      weights: [1, 1, 2]
      bias: 0
      activation: identity
    predict:
      ask:
        es: Si subes $w_2$ de $1$ a $2$, ¿cuánto valdrá el producto escalar?
        en: If you raise $w_2$ from $1$ to $2$, what will the dot product be?
      options:
        - text: {es: Diría que $3$., en: I’d say $3$.}
          response:
            es: >-
              Un peso mayor no siempre suma más: este multiplica a $-1$, y el total baja a $1$.
            en: >-
              A larger weight does not always add more: this one multiplies $-1$, and the total
              falls to $1$.
        - text: {es: Diría que $1$., en: I’d say $1$.}
          response: {es: 'Así es: $2 - 2 + 1 = 1$.', en: 'Yes: $2 - 2 + 1 = 1$.'}
        - text: {es: Diría que $4$., en: I’d say $4$.}
          response:
            es: Solo se duplica uno de los tres productos, el negativo. Queda $1$.
            en: Only one of the three products doubles, the negative one. That leaves $1$.
    goal:
      text:
        es: >-
          Lleva el producto escalar a $-10.5$ cambiando **solo los pesos**. Hay una manera de
          lograrlo con los tres entre $-3$ y $3$.
        en: >-
          Bring the dot product to $-10.5$ by changing **only the weights**. There is one way
          to do it with all three between $-3$ and $3$.
      hint:
        es: >-
          Bajar todos los pesos no basta. ¿Qué signo necesita cada uno para que su producto reste?
        en: >-
          Lowering every weight is not enough. What sign does each need for its product to subtract?
      conditions:
        - {value: summary.net, at_least: -10.51, at_most: -10.49}
        - value: spec.inputs
          equals: [2, -1, 0.5]
        - {value: spec.bias, equals: 0}
      solution:
        weights: [-3, 3, -3]
    explain:
      es: >-
        Compara los signos de tus pesos con los de $x$. ¿Qué dice el resultado del ángulo entre
        los dos vectores?
      en: >-
        Compare the signs of your weights with those of $x$. What does the result say about the
        angle between the two vectors?
    explanation:
      es: >-
        Un producto resta cuando sus factores tienen signos contrarios. Con $w = (-3;\ 3;\ {-3})$
        restan los tres: $-6 - 3 - 1.5$. Un total negativo indica un ángulo obtuso; aquí, de unos
        $152$ grados.
      en: >-
        A product subtracts when its factors have opposite signs. With $w = (-3,\ 3,\ {-3})$ all
        three do: $-6 - 3 - 1.5$. A negative total means an obtuse angle; here, about $152$ degrees.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
