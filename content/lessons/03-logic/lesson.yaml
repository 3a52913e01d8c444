id: logic
number: 3
title: {es: La lógica de McCulloch-Pitts, en: McCulloch-Pitts logic}
summary:
  es: Construye AND y OR con una neurona de umbral, y descubre por qué XOR necesita una red.
  en: Build AND and OR from one threshold neuron, and find out why XOR takes a network.
minutes: 45
goals:
  - es: Decidir si una unidad de umbral dispara ante un patrón de entradas.
    en: Decide whether a threshold unit fires for a pattern of inputs.
  - es: Pasar de los pesos a la tabla de verdad, y diseñar compuertas como AND y OR.
    en: Go from weights to a truth table, and design gates such as AND and OR.
  - es: Explicar por qué una unidad no calcula XOR, y construirla con una capa oculta.
    en: Explain why one unit cannot compute XOR, and build it with a hidden layer.
skills:
  - id: threshold-unit
    title: {es: La unidad de umbral, en: The threshold unit}
    requires: [weighted-sum]
  - id: logic-gates
    title: {es: Compuertas lógicas con una neurona, en: Logic gates from one neuron}
    requires: [threshold-unit]
  - id: xor-network
    title: {es: XOR con una capa oculta, en: XOR with a hidden layer}
    requires: [logic-gates]
blocks:
  - {id: overview, type: overview}
  - {id: unit, type: principle}
  - id: unit-figure
    type: figure
    beside: unit
    alt:
      es: Dos copias de una unidad con umbral 2 y pesos 2, 1 y −1. Con entradas 1, 0 y 1 su salida es 0. Con entradas 1, 1 y 1 su salida es 1.
      en: Two copies of a unit with threshold 2 and weights 2, 1 and −1. With inputs 1, 0 and 1 its output is 0. With inputs 1, 1 and 1 its output is 1.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: network
            caption: {es: No dispara, en: Silent}
            props:
              layers:
                - [{label: x₁, value: 1, lit: true}, {label: x₂, value: 0}, {label: x₃, value: 1, lit: true}]
                - [{label: y, value: 0, threshold: 2}]
              weights: [[[2, 1, -1]]]
          - name: network
            caption: {es: Dispara, en: Fires}
            props:
              layers:
                - [{label: x₁, value: 1, lit: true}, {label: x₂, value: 1, lit: true}, {label: x₃, value: 1, lit: true}]
                - [{label: y, value: 1, threshold: 2, lit: true}]
              weights: [[[2, 1, -1]]]
  - {id: gates, type: principle}
  - id: gates-figure
    type: figure
    beside: gates
    alt:
      es: Tres unidades con umbral 2 reciben las entradas 1 y 0. AND, con pesos 1 y 1, da 0. OR, con pesos 2 y 2, da 1. AND-NOT, con pesos 2 y −1, da 1.
      en: Three units with threshold 2 receive the inputs 1 and 0. AND, with weights 1 and 1, gives 0. OR, with weights 2 and 2, gives 1. AND-NOT, with weights 2 and −1, gives 1.
    picture:
      name: side-by-side
      props:
        least: 180
        pictures:
          - {name: threshold-network, props: {run: and, row: 2}, caption: AND}
          - {name: threshold-network, props: {run: or, row: 2}, caption: OR}
          - {name: threshold-network, props: {run: and-not, row: 2}, caption: AND-NOT}
    runs:
      and: {kind: threshold, gate: and, output: {weights: [1, 1]}}
      or: {kind: threshold, gate: or, output: {weights: [2, 2]}}
      and-not: {kind: threshold, gate: and_not, output: {weights: [2, -1]}}
  - {id: xor, type: principle}
  - id: xor-figure
    type: figure
    beside: xor
    alt:
      es: La red XOR, con unidades ocultas de pesos 2 y −1, y −1 y 2, y una salida de pesos 2 y 2. Con entradas 0 y 1 disparan la segunda unidad oculta y la salida. Con entradas 1 y 1 no dispara ninguna unidad.
      en: The XOR network, with hidden units weighted 2 and −1, and −1 and 2, and an output weighted 2 and 2. With inputs 0 and 1, the second hidden unit and the output fire. With inputs 1 and 1, no unit fires.
    picture:
      name: side-by-side
      props:
        least: 280
        pictures:
          - {name: threshold-network, props: {row: 1}, caption: {es: Una entrada activa, en: One input active}}
          - {name: threshold-network, props: {row: 3}, caption: {es: Las dos activas, en: Both active}}
    runs:
      xor: {kind: threshold, gate: xor, hidden: [{weights: [2, -1]}, {weights: [-1, 2]}], output: {weights: [2, 2]}}
  - {id: boiler, type: case}
  - id: boiler-figure
    type: figure
    beside: boiler
    alt:
      es: Una unidad con umbral 2 y cinco entradas. Los sensores s₁, s₂ y s₃ pesan 1 cada uno, la llave pesa −2 y el botón pesa 4. Están activos s₁ y s₃, y la salida es 1.
      en: A unit with threshold 2 and five inputs. Sensors s₁, s₂ and s₃ weigh 1 each, the key weighs −2 and the button weighs 4. Sensors s₁ and s₃ are active, and the output is 1.
    picture:
      name: network
      props:
        layers:
          - - {label: s₁, value: 1, lit: true}
            - {label: s₂, value: 0}
            - {label: s₃, value: 1, lit: true}
            - {label: {es: llave, en: key}, value: 0}
            - {label: {es: botón, en: button}, value: 0}
          - [{label: y, value: 1, threshold: 2, lit: true}]
        weights: [[[1, 1, 1, -2, 4]]]
  - {id: design, type: worked}
  - {id: worked, type: worked}
  - id: worked-figure
    type: figure
    beside: worked
    alt:
      es: La red del ejemplo con entradas 1 y 0. La primera unidad oculta da 1, la segunda da 0 y la salida da 1.
      en: The example’s network with inputs 1 and 0. The first hidden unit gives 1, the second gives 0, and the output gives 1.
    picture: {name: threshold-network, props: {row: 2}}
    runs:
      xor: {kind: threshold, gate: xor, hidden: [{weights: [2, -1]}, {weights: [-1, 2]}], output: {weights: [2, 2]}}
  - id: dialogue
    type: dialogue
    turns:
      - id: press
        ask:
          es: Primer encargo. Por seguridad, una prensa solo debe bajar si el operario pulsa dos botones a la vez, uno con cada mano. ¿Qué peso le das a cada botón?
          en: First job. For safety, a press must come down only when the operator pushes two buttons at once, one with each hand. What weight do you give each button?
        replies:
          - text: {es: $2$ a cada uno., en: $2$ each.}
            response: {es: Con los dos botones baja. Falta probar otro caso., en: It comes down for both buttons. There is another case to try.}
            next: one-hand
          - text: {es: $1$ a cada uno., en: $1$ each.}
            response:
              es: Un botón suma $1$ y no alcanza; los dos suman $2$, justo el umbral. Construiste una compuerta **AND**.
              en: One button makes $1$ and falls short; both make $2$, just the threshold. You have built an **AND** gate.
            next: siren
      - id: one-hand
        ask:
          es: El operario pulsa un botón mientras acomoda la pieza con la otra mano. ¿Qué hace la prensa con tus pesos?
          en: The operator pushes one button while adjusting the part with the other hand. What does the press do with your weights?
        replies:
          - text: {es: Baja., en: It comes down.}
            response:
              es: Baja, con una mano debajo. Un diseño también tiene que acertar los casos en que *no* debe disparar.
              en: It does, with a hand underneath. A design must also get right the cases where it should *not* fire.
            next: press
          - text: {es: 'Nada, porque la suma no supera el umbral.', en: 'Nothing, since the sum does not pass the threshold.'}
            response: {es: 'La suma es $2$, y la unidad dispara con «2 o más».', en: 'The sum is $2$, and the unit fires at “2 or more”.'}
            next: one-hand
      - id: siren
        ask:
          es: Segundo encargo. Una sirena debe sonar si cualquiera de dos detectores percibe humo. ¿Qué peso le das a cada detector?
          en: Second job. A siren must sound if either of two detectors senses smoke. What weight do you give each detector?
        replies:
          - text: {es: $2$ a cada uno., en: $2$ each.}
            response:
              es: Cada uno basta por sí solo, y con los dos la suma es $4$ y también suena. Es una compuerta **OR**.
              en: Either is enough alone, and with both the sum is $4$, so it sounds then too. That is an **OR** gate.
            next: stairs
          - text: {es: $2$ al primero y $1$ al segundo., en: $2$ for the first and $1$ for the second.}
            response: {es: Hagamos un simulacro., en: Time for a fire drill.}
            next: drill
          - text: {es: $1.5$ a cada uno., en: $1.5$ each.}
            response: {es: Hagamos un simulacro., en: Time for a fire drill.}
            next: drill
      - id: drill
        ask:
          es: Solo el segundo detector percibe humo. ¿Llega a $2$ la suma con tus pesos?
          en: Only the second detector senses smoke. Does the sum reach $2$ with your weights?
        replies:
          - text: {es: 'Sí, contando el peso del primero.', en: 'Yes, counting the weight of the first.'}
            response: {es: 'El primero envía $0$, y su peso multiplicado por $0$ no aporta nada.', en: 'The first sends $0$, and its weight times $0$ adds nothing.'}
            next: drill
          - text: {es: No llega., en: It does not.}
            response: {es: Hay un incendio y la sirena calla. Ningún detector puede depender del otro., en: There is a fire and the siren is silent. Neither detector can afford to rely on the other.}
            next: siren
      - id: stairs
        ask:
          es: Tercer encargo. La luz de una escalera debe encenderse con uno cualquiera de sus dos interruptores, pero apagarse si están activos los dos. ¿Puede hacerlo una sola unidad?
          en: Third job. A staircase light must come on with either of its two switches, but go off when both are on. Can one unit do it?
        replies:
          - text: {es: 'Sí, con un peso positivo y otro negativo.', en: 'Yes, with one positive weight and one negative.'}
            response: {es: Así se cancelan cuando están los dos. Revisemos los otros casos., en: That cancels them when both are on. Let’s check the other cases.}
            next: each-alone
          - text: {es: 'Sí, con pesos decimales bien elegidos.', en: 'Yes, with well-chosen fractional weights.'}
            response: {es: Veamos qué tendrían que cumplir., en: Let’s see what they would have to satisfy.}
            next: each-alone
          - text: {es: 'No, con ningún par de pesos.', en: 'No, not with any pair of weights.'}
            response:
              es: Cada peso tendría que valer al menos $2$, y juntos darían al menos $4$. Esta función, **XOR**, necesita más unidades.
              en: Each weight would have to be at least $2$, and together they would make at least $4$. This function, **XOR**, needs more units.
            next: detector
      - id: each-alone
        ask:
          es: Cada interruptor debe encender la luz por sí solo, así que cada peso vale al menos $2$. ¿Qué sabes de la suma cuando están activos los dos?
          en: Each switch must turn the light on by itself, so each weight is at least $2$. What do you know about the sum when both are on?
        replies:
          - text: {es: Que es $4$ o más., en: That it is $4$ or more.}
            response: {es: 'Y entonces la luz sigue encendida, elijas los números que elijas.', en: 'So the light stays on, whatever numbers you pick.'}
            next: stairs
          - text: {es: Que podría quedar por debajo de $2$., en: That it might come out below $2$.}
            response: {es: 'Busca dos números, ambos de $2$ o más, que sumen menos de $2$.', en: 'Look for two numbers, both $2$ or more, that add up to less than $2$.'}
            next: each-alone
      - id: detector
        ask:
          es: Divide el trabajo. Construye primero una unidad que dispare solo cuando el primer interruptor está activo y el segundo no. ¿Qué pesos usas?
          en: Split the job. First build a unit that fires only when the first switch is on and the second is off. Which weights do you use?
        replies:
          - text: {es: $2$ y $0$., en: $2$ and $0$.}
            response: {es: Dispara con el primero solo. Activemos también el segundo., en: It fires for the first alone. Now turn on the second as well.}
            next: ignoring
          - text: {es: $2$ y $-1$., en: $2$ and $-1$.}
            response:
              es: El primero solo da $2$; los dos juntos, $1$. Su gemela, con $-1$ y $2$, detecta el caso contrario.
              en: The first alone makes $2$; both together make $1$. Its twin, with $-1$ and $2$, detects the opposite case.
            next: gather
      - id: ignoring
        ask:
          es: Con pesos $2$ y $0$ y los dos interruptores activos, ¿dispara la unidad?
          en: With weights $2$ and $0$ and both switches on, does the unit fire?
        replies:
          - text: {es: 'No, el peso cero la bloquea.', en: 'No, the zero weight blocks it.'}
            response: {es: 'El cero solo anula su propia entrada. Calcula $2 \cdot 1 + 0 \cdot 1$.', en: 'The zero cancels only its own input. Work out $2 \cdot 1 + 0 \cdot 1$.'}
            next: ignoring
          - text: {es: 'Sí, la suma sigue siendo $2$.', en: 'Yes, the sum is still $2$.'}
            response: {es: Un peso cero ignora al segundo interruptor. Tú necesitas que se oponga., en: A zero weight ignores the second switch. You need it to object.}
            next: detector
      - id: gather
        ask:
          es: Ya tienes dos detectores, «solo el primero» y «solo el segundo». Una tercera unidad recibe sus salidas y enciende la luz. ¿Qué compuerta debe ser?
          en: You now have two detectors, “first only” and “second only”. A third unit takes their outputs and works the light. Which gate should it be?
        replies:
          - text: {es: 'OR, con pesos $2$ y $2$.', en: 'OR, with weights $2$ and $2$.'}
            response:
              es: Funciona en los cuatro casos. Tus dos detectores forman una **capa oculta**, que convirtió un problema imposible para una unidad en un simple OR.
              en: It works in all four cases. Your two detectors form a **hidden layer**, which has turned a problem that no unit could solve into a plain OR.
          - text: {es: 'AND, con pesos $1$ y $1$.', en: 'AND, with weights $1$ and $1$.'}
            response: {es: Entonces harían falta los dos detectores a la vez., en: Then it would need both detectors at once.}
            next: never-both
      - id: never-both
        ask:
          es: ¿Cuándo son ciertos a la vez «solo el primero» y «solo el segundo»?
          en: When are “first only” and “second only” true at the same time?
        replies:
          - text: {es: Con los dos interruptores activos., en: When both switches are on.}
            response: {es: 'En ese caso cada detector suma $2 - 1 = 1$, y no dispara ninguno.', en: 'In that case each detector sums $2 - 1 = 1$, and neither fires.'}
            next: never-both
          - text: {es: Nunca., en: Never.}
            response: {es: Así que con un AND la luz no se encendería jamás., en: So with an AND the light would never come on.}
            next: gather
  - id: lab
    type: lab
    lab: threshold
    preset:
      kind: threshold
      gate: xor
      hidden: [{weights: [2, 2], threshold: 2}, {weights: [1, 1], threshold: 2}]
      output: {weights: [2, 2], threshold: 2}
    predict:
      ask: {es: '¿En qué casos se equivocará la red tal como está?', en: 'In which cases will the network go wrong as it stands?'}
      options:
        - text: {es: Sin ninguna entrada activa, en: With neither input active}
          response:
            es: Ahí todas las sumas son $0$ y la salida es $0$, como debe ser. Falla con las dos activas, porque disparan $h_1$ y $h_2$ y la salida recibe $4$.
            en: There every sum is $0$ and the output is $0$, as it should be. It fails with both active, because $h_1$ and $h_2$ fire and the output receives $4$.
        - text: {es: Con una sola entrada activa, en: With just one input active}
          response:
            es: Ahí $h_1$ alcanza justo el umbral y hace disparar a la salida, como debe ser. Falla con las dos activas, cuando la salida recibe $4$.
            en: There $h_1$ just reaches its threshold and makes the output fire, as it should. It fails with both active, when the output receives $4$.
        - text: {es: Con las dos entradas activas, en: With both inputs active}
          response:
            es: Así es. Disparan las dos unidades ocultas, la salida recibe $4$ y responde $1$. Por ahora la red es solo un OR.
            en: Yes. Both hidden units fire, so the output receives $4$ and answers $1$. For now the network is only an OR.
    goal:
      text:
        es: Consigue las cuatro filas de XOR cambiando **solo los dos pesos de la unidad de salida**. No toques la capa oculta ni los umbrales.
        en: Get all four rows of XOR right by changing **only the output unit’s two weights**. Leave the hidden layer and the thresholds alone.
      hint:
        es: Mira en qué filas dispara cada unidad oculta. Una de ellas lo hace únicamente en la fila que falla. ¿Debería excitar a la salida?
        en: Look at the rows in which each hidden unit fires. One of them fires only in the row that is wrong. Should it be exciting the output?
      conditions:
        - {value: summary.rows_right, equals: 4}
        - {value: spec.gate, equals: xor}
        - {value: spec.hidden, equals: [{weights: [2, 2], threshold: 2}, {weights: [1, 1], threshold: 2}]}
        - {value: spec.output.threshold, equals: 2}
      solution: {output: {weights: [2, -1], threshold: 2}}
    explain:
      es: ¿Qué compuerta calcula cada unidad oculta? Describe en una frase cómo las combina tu red para obtener XOR.
      en: Which gate does each hidden unit compute? Say in one sentence how your network combines them to get XOR.
    explanation:
      es: La unidad $h_1$ es un OR y $h_2$ es un AND. Tu red dice «al menos una, **pero no** las dos». El peso de $h_1$ debe ser $2$ o más, para que baste solo, y el de $h_2$ debe ser negativo, lo suficiente para dejar la suma por debajo de $2$; sirven, por ejemplo, $2$ y $-1$. Otra red XOR usa un detector para «solo $x_1$» y otro para «solo $x_2$». Una misma función admite capas ocultas muy distintas.
      en: Unit $h_1$ is an OR and $h_2$ is an AND. Your network says “at least one, **but not** both”. The weight on $h_1$ must be $2$ or more, so that it is enough alone, and the weight on $h_2$ must be negative enough to pull the sum below $2$; for instance, $2$ and $-1$. Another XOR network uses one detector for “$x_1$ alone” and one for “$x_2$ alone”. The same function can come from very different hidden layers.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
