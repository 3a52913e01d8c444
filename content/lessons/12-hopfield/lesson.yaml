id: hopfield
number: 12
title:
  es: Redes de Hopfield, y para qué sirven las redes
  en: Hopfield networks, and what networks are for
summary:
  es: >-
    Una red que reconstruye un recuerdo dañado bajando por una energía, y una guía para elegir
    red según el problema.
  en: >-
    A network that rebuilds a damaged memory by running down an energy, and a guide to choosing
    a network for a problem.
minutes: 55
goals:
  - es: Guardar patrones en los pesos con la regla de Hebb.
    en: Store patterns in the weights by the Hebb rule.
  - es: Recuperar un patrón, unidad por unidad, y calcular su energía.
    en: Recall a pattern unit by unit, and work out its energy.
  - es: Explicar por qué la memoria falla con patrones numerosos o parecidos.
    en: Explain why the memory fails when patterns are many or alike.
  - es: >-
      Distinguir problemas de optimización, de reconocimiento y de generalización.
    en: Tell problems of optimisation, recognition and generalisation apart.
skills:
  - id: hopfield-storage
    title:
      es: Guardar patrones en los pesos
      en: Store patterns in the weights
    requires: [hebb-update]
  - id: hopfield-recall
    title:
      es: Recuperar patrones y calcular energía
      en: Recall patterns and compute energy
    requires: [hopfield-storage, threshold-unit]
  - id: network-uses
    title:
      es: Elegir red según el problema
      en: Match networks to problems
    requires: [hopfield-recall]
blocks:
  - {id: overview, type: overview}
  - {id: memory, type: principle}
  - id: memory-figure
    type: figure
    beside: memory
    alt:
      es: >-
        Las letras A, C y J, y un mapa de pesos de siete por nueve en el que las tres aparecen
        superpuestas, con valores entre −3 y 3.
      en: >-
        The letters A, C and J, and a seven-by-nine weight map in which the three appear overlaid,
        with values from −3 to 3.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: pixels
            props: {size: 70}
            caption: {es: Los patrones, en: The patterns}
          - name: weight-maps
            props:
              maps:
                - {weights: '@net.model.weights.3'}
              size: 126
            caption: {es: Los pesos de una unidad, en: The weights of one unit}
    runs:
      net: {kind: hopfield}
  - {id: energy, type: principle}
  - id: energy-figure
    type: figure
    beside: energy
    alt:
      es: >-
        La energía baja en escalones durante las primeras 63 actualizaciones y se mantiene
        constante durante las 63 siguientes.
      en: >-
        The energy falls in steps over the first 63 updates, and stays level for the next
        63.
    picture:
      name: curves
      props:
        series:
          - {y: energy}
        names:
          - {es: Actualización, en: Update}
          - {es: Energía, en: Energy}
    runs:
      net: {kind: hopfield}
  - id: crowded-figure
    type: figure
    beside: energy
    alt:
      es: >-
        Las letras A, B, C, D y E, y el estado final de la red: una figura parecida a una
        B y a una D, que no coincide con ninguna.
      en: >-
        The letters A, B, C, D and E, and the final state of the network: a shape somewhere
        between a B and a D, which matches none of them.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: pixels
            props: {size: 63}
            caption: {es: Lo que guardó, en: What it stored}
          - name: pixels
            props:
              drawings:
                - {pixels: '@net.frames.-1.pixels'}
              size: 84
            caption: {es: Lo que recuerda, en: What it recalls}
    runs:
      net:
        kind: hopfield
        stored: [A, B, C, D, E]
        noise: 0
  - {id: uses, type: principle}
  - {id: plate, type: case}
  - id: plate-figure
    type: figure
    beside: plate
    alt:
      es: >-
        Cuatro cuadrículas en las que una A muy manchada va perdiendo sus errores hasta quedar
        limpia.
      en: >-
        Four grids in which a badly smudged A loses its errors until it is clean.
    picture:
      name: pixels
      props:
        across: 4
        drawings:
          - {pixels: '@net.frames.0.pixels', original: '@net.scene.original', label: '0'}
          - {pixels: '@net.frames.4.pixels', original: '@net.scene.original', label: '4'}
          - {pixels: '@net.frames.9.pixels', original: '@net.scene.original', label: '9'}
          - {pixels: '@net.frames.13.pixels', original: '@net.scene.original', label: '13'}
    runs:
      net: {kind: hopfield}
  - {id: five, type: worked}
  - id: lamps
    type: dialogue
    turns:
      - id: weight
        ask:
          es: >-
            C y D están normalmente apagadas las dos. ¿Qué peso pondrías entre ellas?
          en: C and D are normally both off. What weight would you put between them?
        replies:
          - text:
              es: Negativo, porque están apagadas.
              en: Negative, because they are off.
            response:
              es: Veamos qué mensaje enviaría.
              en: Let us see what message it would send.
            next: weight-check
          - text:
              es: Positivo, porque coinciden.
              en: Positive, because they agree.
            response:
              es: >-
                Sí: el peso es el producto de sus estados, $(-1)(-1) = 1$. Entre luces opuestas
                será $-1$.
              en: >-
                Yes: the weight is the product of their states, $(-1)(-1) = 1$. Between opposite
                lamps it will be $-1$.
            next: vote
          - text:
              es: Cero, porque ninguna está activa.
              en: Zero, because neither is active.
            response:
              es: Entonces no podrían ayudarse.
              en: Then they could not help each other.
            next: weight-check
      - id: weight-check
        ask:
          es: >-
            D vale $-1$ y le envía a C su estado multiplicado por el peso. ¿Qué peso empuja
            a C hacia $-1$?
          en: >-
            D is $-1$, and sends C its state times the weight. Which weight pushes C towards
            $-1$?
        replies:
          - text:
              es: $+1$
              en: $+1$
            response:
              es: >-
                El peso indica si coinciden, no si están encendidas. Entre luces opuestas
                será $-1$.
              en: >-
                The weight says whether they agree, not whether they are on. Between opposite
                lamps it will be $-1$.
            next: vote
          - text:
              es: $-1$
              en: $-1$
            response:
              es: '$(-1)(-1) = +1$: eso la encendería.'
              en: '$(-1)(-1) = +1$: that would turn it on.'
            next: weight-check
      - id: vote
        ask:
          es: >-
            El ruido apaga A. Sus pesos con B, C y D son $+1$, $-1$ y $-1$, y ellas siguen
            en $+1$, $-1$ y $-1$. ¿Qué suma le llega?
          en: >-
            Noise turns A off. Its weights to B, C and D are $+1$, $-1$ and $-1$, and they
            are still at $+1$, $-1$ and $-1$. What sum reaches it?
        replies:
          - text:
              es: $+3$
              en: $+3$
            response:
              es: Tres votos para encenderse. A toma el signo de la suma y queda reparada.
              en: Three votes to turn on. A takes the sign of the sum, and is mended.
            next: second
          - text:
              es: $+1$
              en: $+1$
            response:
              es: Parece que solo escuchaste a B.
              en: You seem to have listened only to B.
            next: vote-check
          - text:
              es: $-1$
              en: $-1$
            response:
              es: Eso suma los pesos, sin multiplicarlos por los estados.
              en: That adds the weights, without multiplying them by the states.
            next: vote-check
      - id: vote-check
        ask:
          es: C suele estar al revés que A, y ahora está apagada. ¿Qué le sugiere a A?
          en: >-
            C is usually the opposite of A, and now it is off. What does that suggest to A?
        replies:
          - text:
              es: Nada, porque está apagada.
              en: Nothing, as it is off.
            response:
              es: 'Apagada es $-1$, no $0$: también informa.'
              en: 'Off is $-1$, not $0$: it carries news too.'
            next: vote-check
          - text: {es: Que se encienda., en: That it should turn on.}
            response:
              es: Aporta $(-1)(-1) = +1$, igual que D. Con B suman $+3$, y A se enciende.
              en: >-
                It gives $(-1)(-1) = +1$, as does D. With B that makes $+3$, and A turns on.
            next: second
      - id: second
        ask:
          es: >-
            Queremos que el tablero recuerde además un segundo patrón. ¿Qué hacemos con los
            pesos?
          en: >-
            We want the panel to remember a second pattern as well. What do we do with the
            weights?
        replies:
          - text:
              es: Reemplazarlos por los del nuevo.
              en: Replace them with those of the new one.
            response:
              es: Piensa en qué queda del primero.
              en: Think about what is left of the first.
            next: second-check
          - text:
              es: Dejarlos, y cambiar solo las luces.
              en: Leave them, and change only the lamps.
            response:
              es: Piensa en dónde vive un recuerdo.
              en: Think about where a memory lives.
            next: second-check
          - text: {es: Sumarles los del nuevo., en: Add those of the new one.}
            response:
              es: Cada peso lleva la cuenta de acuerdos menos desacuerdos.
              en: Each weight keeps a tally of agreements less disagreements.
            next: stop
      - id: second-check
        ask:
          es: >-
            Las luces cambian con cada lectura. Si los pesos reflejan un solo patrón, ¿dónde
            queda el otro?
          en: >-
            The lamps change with each reading. If the weights reflect just one pattern, where
            is the other?
        replies:
          - text: {es: En ninguna parte., en: Nowhere.}
            response:
              es: >-
                Los pesos son toda la memoria, así que deben sumar lo que aporta cada patrón.
              en: >-
                The weights are all the memory there is, so they must add up what each pattern
                gives.
            next: stop
          - text:
              es: En el estado de las luces.
              en: In the state of the lamps.
            response:
              es: La próxima lectura lo borraría.
              en: The next reading would wipe it out.
            next: second-check
      - id: stop
        ask:
          es: >-
            Llamemos tensión al peso total, sin signo, de los pares que contradicen su peso.
            Las luces se actualizan de una en una, siguiendo el voto. ¿Pueden cambiar para
            siempre?
          en: >-
            Call the tension the total size of the weights whose pairs defy them. The lamps
            update one at a time, following the vote. Can they go on changing for ever?
        replies:
          - text:
              es: 'Sí: arreglar un par estropea otro.'
              en: 'Yes: mending one pair spoils another.'
            response:
              es: Puede estropear alguno. Hagamos el balance.
              en: It may spoil some. Let us draw up the balance.
            next: stop-check
          - text:
              es: 'No: cada cambio baja la tensión.'
              en: 'No: each flip lowers the tension.'
            response:
              es: >-
                Y no puede bajar sin fin. Esa tensión es, en esencia, la energía de la red.
              en: >-
                And it cannot fall without end. That tension is, in essence, the energy of
                the network.
            next: negative
          - text:
              es: Sí, si los turnos se eligen al azar.
              en: Yes, if the turns are taken at random.
            response:
              es: Miremos un cambio cualquiera, en el turno que sea.
              en: Let us look at any one flip, whatever the turn.
            next: stop-check
      - id: stop-check
        ask:
          es: >-
            Una luz solo cambia si sus pares en contra pesan más que sus pares a favor. Al
            cambiar, unos y otros se intercambian. ¿Qué le pasa a la tensión?
          en: >-
            A lamp flips only if its unhappy pairs outweigh its happy ones. When it flips,
            the two kinds swap. What happens to the tension?
        replies:
          - text: {es: A veces sube., en: Sometimes it rises.}
            response:
              es: >-
                Si tenía 3 en contra y 1 a favor, ahora tiene 1 en contra. Los demás pares
                no cambian.
              en: >-
                If it had 3 against and 1 for, it now has 1 against. The other pairs do not
                change.
            next: stop-check
          - text: {es: 'Baja, siempre.', en: 'It falls, every time.'}
            response:
              es: >-
                Así que ningún estado se repite, y los cambios se acaban. Esa tensión es,
                en esencia, la energía.
              en: >-
                So no state recurs, and the flips run out. That tension is, in essence, the
                energy.
            next: negative
      - id: negative
        ask:
          es: >-
            Volvamos a un solo patrón. Una falla invierte las cuatro luces a la vez. ¿Qué
            hace el tablero?
          en: >-
            Go back to a single pattern. A fault inverts all four lamps at once. What does
            the panel do?
        replies:
          - text:
              es: Las corrige una por una.
              en: It corrects them one by one.
            response:
              es: Para eso, alguna tendría que notar algo raro.
              en: For that, one of them would have to notice something odd.
            next: negative-check
          - text: {es: Parpadea sin parar., en: It blinks without end.}
            response:
              es: Vimos que siempre se detiene. ¿Llega siquiera a moverse?
              en: We saw that it always stops. Does it even start?
            next: negative-check
          - text: {es: Se queda invertido., en: It stays inverted.}
            response:
              es: >-
                Todos los pares siguen conformes. Es un estado espurio: estable, aunque nadie
                lo guardó.
              en: >-
                Every pair is still content. It is a spurious state: stable, though nobody
                stored it.
      - id: negative-check
        ask:
          es: >-
            A y B siguen iguales entre sí, y opuestas a C y D. ¿Hay algún par que contradiga
            su peso?
          en: >-
            A and B are still the same as each other, and opposite to C and D. Does any pair
            defy its weight?
        replies:
          - text: {es: Ninguno., en: None.}
            response:
              es: >-
                Por eso nada cambia. La red siempre se detiene, pero no siempre en lo que
                guardaste.
              en: >-
                So nothing changes. The network always stops, but not always on what you stored.
          - text: {es: Todos., en: All of them.}
            response:
              es: Los pesos solo dicen «iguales» u «opuestas», y eso se sigue cumpliendo.
              en: The weights say only “same” or “opposite”, and that still holds.
            next: negative-check
  - id: lab-capacity
    type: lab
    lab: hopfield
    preset:
      kind: hopfield
      stored: [A, B, C, D, E]
      noise: 0
    predict:
      ask:
        es: ¿Qué hará la red con esa A intacta?
        en: What will the network do with that undamaged A?
      options:
        - text:
            es: La dejará igual, porque la tiene guardada.
            en: Leave it alone, since it is stored.
          response:
            es: >-
              Guardarla no garantiza que sea estable: la red le cambia 15 píxeles. Las otras
              cuatro letras votan en su contra.
            en: >-
              Storing it does not make it stable: the network flips 15 of its pixels. The
              other four letters outvote it.
        - text:
            es: La convertirá en una de las otras cuatro.
            en: Turn it into one of the other four.
          response:
            es: >-
              Se parece a la B y a la D, pero compáralas píxel a píxel: es una mezcla que
              nadie guardó.
            en: >-
              It looks like the B and the D, but compare them pixel by pixel: it is a mixture
              that nobody stored.
        - text:
            es: La convertirá en algo que nunca guardó.
            en: Turn it into something it never stored.
          response:
            es: 'Así es: una mezcla de las cinco. Ninguna de ellas es estable.'
            en: 'Yes: a mixture of the five. Not one of them is stable.'
    goal:
      text:
        es: >-
          Pulsa Recordar sin cambiar nada. Después, consigue que la red guarde al menos cinco
          patrones distintos y que todos sean estables. Puedes elegir otras letras o guardar
          dibujos tuyos.
        en: >-
          Press Recall as it stands. Then get the network to store at least five different
          patterns, all of them stable. You may choose other letters, or store drawings of
          your own.
      hint:
        es: >-
          Mira la tabla de píxeles en común. ¿Qué dos pares de letras se parecen más? Quita
          una letra de cada par y pon las dos que no usabas. Hay cuatro maneras: pruébalas.
        en: >-
          Look at the table of pixels in common. Which two pairs of letters are most alike? Drop
          one letter of each pair and add the two unused ones. There are four ways: try them.
      conditions:
        - {value: summary.stable_patterns, at_least: 5}
        - {value: summary.unstable_patterns, at_most: 0}
      solution:
        stored: [A, D, E, J, K]
    explain:
      es: >-
        La primera red y la tuya tienen los mismos 63 píxeles. ¿Por qué solo una conserva
        sus patrones? Prueba también un ruido de $0.8$ y explica lo que aparece.
      en: >-
        The first network and yours have the same 63 pixels. Why does only one keep its patterns?
        Try a noise of $0.8$ as well, and explain what appears.
    explanation:
      es: |-
        Cada patrón guardado vota por sí mismo con una fuerza proporcional a su parecido con el estado actual. La A comparte entre 33 y 48 píxeles con B, C, D y E, que además se parecen entre sí: donde las cuatro coinciden contra ella, ganan. Con A, D, E, J y K en letra gruesa, los parecidos se acercan más a la mitad, esos votos casi se cancelan y las cinco son estables.

        Con un ruido de $0.8$, la imagen está más cerca del negativo de la letra que de la letra. El negativo tiene la misma energía, así que la red suele detenerse allí.
      en: |-
        Each stored pattern votes for itself with a strength in proportion to its likeness to the current state. The A shares between 33 and 48 pixels with B, C, D and E, which are also like each other: where the four agree against it, they win. With A, D, E, J and K in bold, the likenesses are nearer one half, those votes almost cancel, and all five are stable.

        At a noise of $0.8$, the image is nearer to the negative of the letter than to the letter. The negative has the same energy, so that is where the network usually stops.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
